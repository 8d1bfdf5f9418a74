import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { media } from '../theme/media';
import { toneColors, type Tone } from '../theme/tones';

const icons: Record<Tone, LucideIcon> = {
  neutral: Info,
  brand: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

const Frame = styled.div<{ $tone: Tone }>`
  --tone: ${({ $tone }) => toneColors[$tone].text};
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: 10px;
  padding: var(--space-3) 14px;
  border: 1px solid color-mix(in srgb, var(--tone) 18%, transparent);
  border-radius: var(--radius);
  background: ${({ $tone }) => toneColors[$tone].soft};

  > svg {
    margin-top: 2.5px;
    color: var(--tone);
  }

  /* Level with the first line of text. */
  > :is(a, button) {
    margin-block: -3px;

    /* Under the text, and in line with it. */
    ${media.phone} {
      margin: 0 0 0 26px;
    }
  }
`;

const Body = styled.div`
  flex: 1 1 180px;
  min-width: 0;
  color: var(--text-secondary);

  ${media.phone} {
    flex-basis: calc(100% - 32px);
  }

  > strong:first-child {
    color: var(--text);
  }
`;

const Title = styled.strong`
  display: block;
`;

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A message in the page. With neither title nor children it draws nothing. */
export function Notice({ tone = 'neutral', icon, title, action, children }: NoticeProps) {
  if (!title && !children) return null;
  const Icon = icon ?? icons[tone];
  return (
    <Frame $tone={tone} role={tone === 'danger' ? 'alert' : tone === 'success' ? 'status' : 'note'}>
      <Icon />
      <Body>
        {title && <Title>{title}</Title>}
        {children}
      </Body>
      {action}
    </Frame>
  );
}
