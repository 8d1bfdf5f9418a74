import type { PortfolioInsights as Insights } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  EmptyState,
  Facts,
  gradeColor,
  Grid,
  Heading,
  plural,
  QueryView,
  ScoreBars,
  SectionHeader,
  shades,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
} from '@attestry/ui';
import { Briefcase } from 'lucide-react';
import { styled } from 'styled-components';
import { insightsRead } from '../buying/suppliers/cache';
import { useCompany } from '../company/useCompany';
import { createPath } from '../navigation/assessmentPaths';

const HeatMap = styled.ul`
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-1);
  margin: 0;
  padding: 0;
  list-style: none;
`;

const Cell = styled.li<{ $grade: string | null }>`
  padding: var(--space-4) var(--space-1);
  border-radius: var(--radius-sm);
  background: ${({ $grade }) => shades(gradeColor($grade)).soft};
  color: ${({ $grade }) => shades(gradeColor($grade)).text};
  font-size: var(--text-xs);
  text-align: center;

  strong {
    display: block;
    font-size: var(--text-xl);
  }
`;

function Results({ byGrade, byRiskLevel, byDomain }: Insights) {
  return (
    <Grid min={300} gap={8}>
      <Stack gap={3}>
        <Heading as="h3" size="md">
          Suppliers by latest grade
        </Heading>
        <HeatMap>
          {byGrade.map(({ grade, count }) => (
            <Cell key={grade} $grade={count > 0 ? grade : null}>
              Grade {grade} <strong>{count}</strong>
            </Cell>
          ))}
        </HeatMap>
        <Text size="sm" tone="secondary">
          {byRiskLevel.map(({ riskLevel, count }) => `${count} ${riskLevel} Risk`).join(' · ')}
        </Text>
      </Stack>
      <Stack gap={3}>
        <Heading as="h3" size="md">
          Their weakest domains
        </Heading>
        <ScoreBars
          scores={byDomain
            .slice(0, 4)
            .map(({ name, averageScore }) => ({ label: name, score: averageScore }))}
        />
      </Stack>
    </Grid>
  );
}

const figuresOf = (insights: Insights) => [
  {
    label: 'Assessed',
    value: `${insights.assessedSuppliers} of ${plural(insights.totalSuppliers, 'supplier')}`,
  },
  {
    label: 'Average controls in place',
    value: insights.averageScore === null ? 'No results yet' : `${insights.averageScore}%`,
  },
  ...(insights.averageEvidenceScore === null
    ? []
    : [{ label: 'Average evidence-backed', value: `${insights.averageEvidenceScore}%` }]),
  { label: 'Open assessments', value: String(insights.openAssessments) },
  { label: 'Overdue', value: String(insights.overdueAssessments) },
];

export function PortfolioInsights() {
  const { canEdit, dashboardPath } = useCompany();

  return (
    <Card as="section" gap={5}>
      <SectionHeader
        title="Vendor portfolio insights"
        description="From the latest assessment that each of your suppliers completed."
        actions={<ButtonLink href={`${dashboardPath}/portfolio`}>Open My Portfolio</ButtonLink>}
      />
      <QueryView
        query={useApiQuery(insightsRead)}
        skeleton={<Skeleton height={200} />}
        isEmpty={({ totalSuppliers }) => totalSuppliers === 0}
        empty={
          <EmptyState
            icon={Briefcase}
            title="No suppliers yet"
            description="Send an assessment, and its result will appear here."
          >
            {canEdit && <ButtonLink href={createPath}>New Assessment</ButtonLink>}
          </EmptyState>
        }
      >
        {(insights) => (
          <>
            <Facts facts={figuresOf(insights)} />
            {insights.assessedSuppliers > 0 && <Results {...insights} />}
          </>
        )}
      </QueryView>
    </Card>
  );
}
