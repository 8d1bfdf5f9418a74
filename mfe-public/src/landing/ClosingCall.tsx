import { ButtonLink, media, Row, Stack } from '@attestry/ui';
import { ArrowRight } from 'lucide-react';
import { styled } from 'styled-components';
import { Lead, Section, SectionTitle } from './sections';

const Panel = styled(Row)`
  margin-bottom: var(--space-16);
  padding: var(--space-12);
  border: 1px solid var(--brand-border);
  border-radius: 16px;
  background: var(--brand-soft);

  ${media.phone} {
    margin-bottom: var(--space-12);
    padding: var(--space-6);
  }
`;

export function ClosingCall() {
  return (
    <Section aria-labelledby="get-started">
      <Panel gap={6} justify="space-between">
        <Stack gap={2}>
          <SectionTitle id="get-started">Answer once, and send a link</SectionTitle>
          <Lead>
            Publish your security profile before the next spreadsheet of questions arrives.
          </Lead>
        </Stack>
        <ButtonLink href="/signup" variant="primary" size="lg" iconAfter={ArrowRight}>
          Sign Up
        </ButtonLink>
      </Panel>
    </Section>
  );
}
