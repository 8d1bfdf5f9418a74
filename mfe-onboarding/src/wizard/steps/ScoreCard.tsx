import {
  Badge,
  Card,
  QueryView,
  Row,
  ScoreBars,
  ScoreRing,
  SectionHeader,
  Skeleton,
  useApiQuery,
} from '@attestry/ui';
import { Award } from 'lucide-react';
import { styled } from 'styled-components';

const Bars = styled(ScoreBars)`
  flex: 1 1 280px;
`;

export function ScoreCard({ vendorId }: { vendorId: string }) {
  const result = useApiQuery(
    'GET /api/vendors/:vendorId/assessment',
    { params: { vendorId } },
    { gcTime: 0 },
  );

  return (
    <Card as="section" aria-labelledby="score">
      <SectionHeader
        id="score"
        title="Your security maturity"
        description="Self-assessed. Your dashboard shows what would raise it most."
      />
      <QueryView query={result} skeleton={<Skeleton height={224} />}>
        {({ overallScore, letterGrade, assessments, achievements }) => (
          <>
            <Row gap={8} justify="center">
              <ScoreRing score={overallScore} grade={letterGrade} size={132} />
              <Bars
                scores={assessments.map((each) => ({
                  label: each.domain,
                  score: each.domainScore,
                }))}
              />
            </Row>
            <Row as="ul" aria-label="Badges earned">
              {achievements.map(({ id, achievementName }) => (
                <li key={id}>
                  <Badge tone="brand" icon={Award}>
                    {achievementName}
                  </Badge>
                </li>
              ))}
            </Row>
          </>
        )}
      </QueryView>
    </Card>
  );
}
