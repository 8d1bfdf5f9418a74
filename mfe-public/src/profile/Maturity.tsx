import type { VendorProfile } from '@attestry/contracts/vendors';
import { media, ScoreBars, ScoreRing, Stack, Text } from '@attestry/ui';
import { ClaimAndProof } from '@attestry/widgets';
import { styled } from 'styled-components';
import { MaturityExplainer } from '../vendors/MaturityExplainer';
import { domainScores, scoreBasis } from '../vendors/wording';
import { ProfileSection } from './ProfileSection';

const Split = styled.div`
  display: grid;
  grid-template-columns: 180px minmax(0, 1fr);
  align-items: center;
  gap: var(--space-8);
  padding-block: var(--space-2);

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-6);
  }
`;

export function Maturity({ vendor }: { vendor: VendorProfile }) {
  const { overallScore, letterGrade, scoreLabel, riskLevel, assessments } = vendor;
  return (
    <ProfileSection
      title="Assessment Breakdown"
      description="Security maturity, from the company’s own answers."
      actions={<MaturityExplainer />}
    >
      <Split>
        <Stack gap={3} align="center">
          <ScoreRing score={overallScore} grade={letterGrade} size={132} />
          <Stack gap={0} align="center">
            {letterGrade && (
              <Text strong>
                {scoreLabel} · {riskLevel} risk
              </Text>
            )}
            <Text size="sm" tone="muted">
              {scoreBasis(vendor)}
            </Text>
          </Stack>
        </Stack>
        <Stack>
          {assessments.length > 0 && <ScoreBars scores={domainScores(vendor)} />}
          {overallScore === null && (
            <Text tone="muted">
              There is no overall score until the company has answered all six security domains.
            </Text>
          )}
        </Stack>
      </Split>
      <ClaimAndProof claimed={overallScore} backed={vendor.evidenceScore} />
    </ProfileSection>
  );
}
