import { formatDate, Row, ScoreBars, ScoreRing } from '@attestry/ui';
import { styled } from 'styled-components';
import { Section, type ReviewProps } from './Section';

const Bars = styled(ScoreBars)`
  flex: 1 1 280px;
`;

function summaryOf({ vendor }: ReviewProps): string {
  const { assessments, overallScore, lastAssessmentDate, riskLevel } = vendor;
  if (assessments.length === 0) return 'No questions have been answered.';
  if (overallScore === null || !lastAssessmentDate) return 'Not every domain has been answered.';
  return `Self-assessed on ${formatDate(lastAssessmentDate)} · ${riskLevel} risk`;
}

export function ScoresCard({ vendor }: ReviewProps) {
  const scores = vendor.assessments.map((each) => ({
    label: each.domain,
    score: each.domainScore,
  }));

  return (
    <Section title="Security maturity" description={summaryOf({ vendor })}>
      {scores.length > 0 && (
        <Row gap={8} justify="center">
          <ScoreRing score={vendor.overallScore} grade={vendor.letterGrade} />
          <Bars scores={scores} />
        </Row>
      )}
    </Section>
  );
}
