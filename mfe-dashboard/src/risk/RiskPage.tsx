// Sets a company's own score beside its suppliers', which is why it sits above both areas.
import type { SelfAssessment } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  GradeBadge,
  Grid,
  Notice,
  Page,
  PageHeader,
  plural,
  ProgressBar,
  QueryView,
  ScoreBars,
  SectionHeader,
  Stack,
  Text,
  usePage,
  useReadAhead,
} from '@attestry/ui';
import { useSelfAssessment, useVendorParams } from '../company/profile';
import { useCompany } from '../company/useCompany';
import { PaneSkeleton } from '../supplying/profile/PaneSkeleton';
import { ScoreCard } from '../supplying/profile/ScoreCard';
import { sectionPath } from '../supplying/profile/sections';
import { FixFirst } from './FixFirst';
import { PortfolioInsights } from './PortfolioInsights';
import { Recommendations } from './Recommendations';
import { ScoreHistory } from './ScoreHistory';

function describeGap(pointsNeeded: number | null): string {
  if (pointsNeeded === null) return 'Complete the assessment to see how far it is.';
  return pointsNeeded === 0 ? 'You have reached it.' : `${plural(pointsNeeded, 'point')} needed.`;
}

function ScoreGoalCard({ score: { target, overallScore } }: { score: SelfAssessment }) {
  return (
    <Card as="section" aria-label="Target">
      <SectionHeader
        title="Target"
        actions={<GradeBadge grade={target.letterGrade} score={target.score} />}
      />
      <ProgressBar
        label="Progress to the target"
        value={Math.min(overallScore ?? 0, target.score)}
        max={target.score}
      />
      <Text tone="secondary">{describeGap(target.pointsNeeded)}</Text>
    </Card>
  );
}

function Prompt({ score }: { score: SelfAssessment }) {
  const { canEdit, dashboardPath } = useCompany();
  const isScored = score.overallScore !== null;
  const start = (
    <ButtonLink size="sm" variant="primary" href={sectionPath(dashboardPath, 'assessment')}>
      {isScored ? 'Update Answers' : 'Answer Questions'}
    </ButtonLink>
  );

  return (
    <Notice tone="brand" action={canEdit && start}>
      {isScored
        ? 'None of the controls is in place yet. Start with the improvements below.'
        : 'Complete your security assessment to get a score and a grade.'}
    </Notice>
  );
}

export default function RiskPage() {
  usePage('Cyber Risk Dashboard');
  useReadAhead('GET /api/vendors/:vendorId/assessment/fix-first', { params: useVendorParams() });

  return (
    <Page>
      <PageHeader
        title="Cyber Risk Dashboard"
        description="Your own security maturity, and that of your suppliers."
      />
      <Stack gap={4}>
        <QueryView
          query={useSelfAssessment()}
          skeleton={<PaneSkeleton figures={2} cards={[280, 360]} />}
        >
          {(score) => (
            <>
              {!score.overallScore && <Prompt score={score} />}
              <Grid min={300}>
                <ScoreCard title="Current score" score={score} />
                <ScoreGoalCard score={score} />
              </Grid>
              {score.assessments.length > 0 && (
                <Grid min={300}>
                  <Card as="section">
                    <SectionHeader title="By domain" />
                    <ScoreBars
                      scores={score.assessments.map(({ domain, domainScore }) => ({
                        label: domain,
                        score: domainScore,
                      }))}
                    />
                  </Card>
                  <ScoreHistory history={score.history} />
                </Grid>
              )}
              {score.overallScore !== null && <FixFirst />}
              <Recommendations recommendations={score.recommendations} />
            </>
          )}
        </QueryView>
        <PortfolioInsights />
      </Stack>
    </Page>
  );
}
