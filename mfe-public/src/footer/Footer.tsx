import { Button, Container, Logo, Row, Stack, Text, useShell } from '@attestry/ui';
import { MessageSquare } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';

const FeedbackDialog = lazy(() => import(/* webpackChunkName: "feedback" */ './FeedbackDialog'));

const Band = styled.footer`
  padding-block: var(--space-8);
  border-top: 1px solid var(--border);
  background: var(--surface);

  a {
    color: var(--text-secondary);
    line-height: 24px;
    text-decoration: none;

    &:hover {
      color: var(--text);
      text-decoration: underline;
    }
  }
`;

export function Footer() {
  const { operatorName, supportEmail, contactEmail, socialUrl, host } = useShell().site;
  const [givingFeedback, setGivingFeedback] = useState(false);

  return (
    <Band data-print="hide">
      <Container>
        <Row gap={6} justify="space-between">
          <Stack gap={2}>
            <Logo />
            <Text size="sm" tone="muted">
              {host
                ? 'This site runs on Attestry.'
                : 'Security profiles and assessments for third-party due diligence.'}
              {operatorName && ` Operated by ${operatorName}.`}
            </Text>
          </Stack>
          <Row as="nav" aria-label="About this site" gap={5}>
            <Link href="/privacy">Privacy Policy</Link>
            {supportEmail && <a href={`mailto:${supportEmail}`}>Support</a>}
            {contactEmail && <a href={`mailto:${contactEmail}`}>Contact</a>}
            {socialUrl && (
              <a href={socialUrl} target="_blank" rel="noreferrer">
                Follow us
              </a>
            )}
            <Button icon={MessageSquare} onClick={() => setGivingFeedback(true)}>
              Provide Feedback
            </Button>
          </Row>
        </Row>
      </Container>
      <Suspense>
        {givingFeedback && <FeedbackDialog onClose={() => setGivingFeedback(false)} />}
      </Suspense>
    </Band>
  );
}
