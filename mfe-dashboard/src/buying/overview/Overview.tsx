import {
  ButtonLink,
  Card,
  EmptyState,
  Grid,
  QueryView,
  Skeleton,
  Stack,
  Stat,
  taggedRead,
  useApiQuery,
} from '@attestry/ui';
import { ChartColumn } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { portfolioPath } from '../../navigation/portfolioPaths';
import { insightsRead, registerTag } from '../suppliers/cache';
import { Concentration } from './Concentration';
import { GradesByTier } from './GradesByTier';
import { HeatMap } from './HeatMap';
import { OverdueWork } from './OverdueWork';

const tiersRead = taggedRead('GET /api/suppliers/tiers', registerTag);

export function Overview() {
  const { dashboardPath } = useCompany();
  const tiers = useApiQuery(tiersRead);
  const insights = useApiQuery(insightsRead);

  return (
    <QueryView
      query={insights}
      skeleton={<Skeleton height={480} />}
      isEmpty={({ totalSuppliers }) => totalSuppliers === 0}
      empty={
        <Card>
          <EmptyState
            icon={ChartColumn}
            title="Nothing to show yet"
            description="Grades, weak domains and shared partners appear once you have suppliers."
          >
            <ButtonLink href={portfolioPath(dashboardPath)}>Go to Your Suppliers</ButtonLink>
          </EmptyState>
        </Card>
      }
    >
      {({ totalSuppliers, assessedSuppliers, averageScore, openAssessments }) => (
        <Stack gap={4}>
          <Grid min={140} gap={3}>
            <Stat label="Companies" value={totalSuppliers} />
            <Stat label="Assessed" value={assessedSuppliers} />
            <Stat label="Average score" value={averageScore === null ? '–' : `${averageScore}%`} />
            <Stat label="Open assessments" value={openAssessments} />
          </Grid>
          <QueryView query={tiers} skeleton={<Skeleton height={320} />}>
            {(all) => {
              const figures = all.filter(({ tier, suppliers }) => tier ?? suppliers > 0);
              return (
                <Grid min={400}>
                  <GradesByTier figures={figures} />
                  <OverdueWork figures={figures} />
                </Grid>
              );
            }}
          </QueryView>
          <HeatMap />
          <Concentration />
        </Stack>
      )}
    </QueryView>
  );
}
