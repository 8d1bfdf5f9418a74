import type { VendorCard } from '@attestry/contracts/vendors';
import {
  ButtonLink,
  Card,
  Divider,
  EvidenceBadge,
  Heading,
  QueryView,
  Row,
  ScoreBars,
  ScoreRing,
  Skeleton,
  Stack,
  Text,
} from '@attestry/ui';
import { styled } from 'styled-components';
import { FrameworkBadge } from '../vendors/FrameworkBadge';
import { VendorIdentity } from '../vendors/VendorIdentity';
import { domainScores, scoreBasis } from '../vendors/wording';
import { useLandingSearch } from './useLandingSearch';

const Frame = styled(Card)`
  justify-content: center;
  min-height: 452px;
  border-color: var(--border-strong);
  border-radius: 16px;
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
`;

const Invitation = styled(Stack)`
  text-align: center;
`;

function Profile({ vendor }: { vendor: VendorCard }) {
  const { overallScore, letterGrade, scoreLabel, riskLevel, frameworks } = vendor;
  return (
    <>
      <VendorIdentity vendor={vendor} nameAs="h2" />
      <Divider />
      <Row gap={5} wrap={false}>
        <ScoreRing score={overallScore} grade={letterGrade} size={92} />
        <Stack gap={0}>
          <Text size="sm" tone="muted">
            Security maturity
          </Text>
          <Text size="xl" strong>
            {scoreLabel}
          </Text>
          <Text size="sm" tone="muted">
            {riskLevel} risk · {scoreBasis(vendor)}
          </Text>
          <EvidenceBadge score={vendor.evidenceScore} />
        </Stack>
      </Row>
      <Text as="div" size="sm">
        <ScoreBars scores={domainScores(vendor)} />
      </Text>
      {frameworks.length > 0 && (
        <Row gap={1}>
          {frameworks.map((framework) => (
            <FrameworkBadge key={framework.id} framework={framework} />
          ))}
        </Row>
      )}
    </>
  );
}

const noneScored = (
  <Invitation gap={4} align="center">
    <ScoreRing score={null} grade={null} size={104} />
    <Stack gap={1}>
      <Heading size="xl">Your profile could be the first</Heading>
      <Text tone="secondary">
        Answer 24 questions across six security domains, add your documents, and your score appears
        here once it is approved.
      </Text>
    </Stack>
    <ButtonLink href="/create">Create a Profile</ButtonLink>
  </Invitation>
);

const skeleton = (
  <Stack gap={5}>
    <Skeleton width="60%" height={40} />
    <Skeleton width={92} height={92} round />
    {Array.from({ length: 7 }, (_, index) => (
      <Skeleton key={index} height={12} />
    ))}
  </Stack>
);

/** The listed profile with the best score. */
export function FeaturedProfile() {
  return (
    <Frame>
      <QueryView query={useLandingSearch()} skeleton={skeleton}>
        {({ items: [best] }) => (best?.letterGrade ? <Profile vendor={best} /> : noneScored)}
      </QueryView>
    </Frame>
  );
}
