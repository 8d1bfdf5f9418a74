import { UserText } from '@attestry/ui';
import { styled } from 'styled-components';

const Scroller = styled.section`
  max-height: min(320px, 40vh);
  padding: var(--space-3) var(--space-4);
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-muted);
`;

export function NdaText({ text }: { text: string }) {
  return (
    <Scroller aria-label="Non-disclosure agreement" tabIndex={0}>
      <UserText>{text}</UserText>
    </Scroller>
  );
}
