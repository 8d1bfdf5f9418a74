import { riskInWords, sourceLabels, type PortfolioCompany } from '@attestry/contracts/assessments';
import { Card, Facts, formatDate, plural, Row, ScoreRing, Stack, Text } from '@attestry/ui';
import { styled } from 'styled-components';
import { MustPassFailedBadge } from '../../assessments/review/badges';
import { StandingMark } from '../suppliers/StandingMark';

const Standing = styled(Facts)`
  flex: 1 1 280px;
  grid-template-columns: repeat(auto-fill, minmax(max(130px, 17%), 1fr));
`;

export function LatestResult({ supplier }: { supplier: PortfolioCompany }) {
  const { latestScore, latestGrade, latestRiskLevel, latestCompletedAt, evidenceScore } = supplier;
  const { latestSource, openFindings } = supplier;
  return (
    <Card as="section" aria-label="Latest result">
      <Row gap={8}>
        <ScoreRing score={latestScore} grade={latestGrade} size={104} />
        <Standing
          facts={[
            {
              label: 'Controls in place',
              value:
                latestScore === null
                  ? latestCompletedAt
                    ? 'Not scored'
                    : 'Not assessed'
                  : `${latestScore}%, ${latestSource ? sourceLabels[latestSource].toLowerCase() : 'self-assessed'}`,
            },
            {
              label: 'Evidence-backed',
              value: evidenceScore === null ? null : `${evidenceScore}%`,
            },
            {
              label: 'Risk level',
              value: latestRiskLevel && (
                <Stack gap={1}>
                  {riskInWords(latestRiskLevel, supplier.latestFailedMustPass)}
                  {supplier.latestFailedMustPass > 0 && <MustPassFailedBadge />}
                </Stack>
              ),
            },
            { label: 'Last assessed', value: latestCompletedAt && formatDate(latestCompletedAt) },
            {
              label: 'Status',
              value: (
                <Stack gap={0} align="flex-start">
                  <StandingMark supplier={supplier} />
                  {openFindings > 0 && (
                    <Text size="xs" tone="muted">
                      {plural(openFindings, 'open finding')}
                    </Text>
                  )}
                </Stack>
              ),
            },
          ]}
        />
      </Row>
    </Card>
  );
}
