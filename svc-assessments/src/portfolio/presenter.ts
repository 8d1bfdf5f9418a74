import type { PortfolioInsights } from '@attestry/contracts/assessments';
import { roundedMean, sum } from '../scoring/measures';
import { controlsGrades, controlsRisk } from '../scoring/scales';
import type { Figures, LatestResult } from './figures';

const averageOf = (scored: { finalScore: number | null }[]) =>
  roundedMean(scored.flatMap(({ finalScore }) => finalScore ?? []));

function weakestDomainsFirst(results: LatestResult[]) {
  const scores = results.flatMap(({ domainScores }) => domainScores);
  const names = new Map(scores.map(({ id, name }) => [id, name]));
  return [...names]
    .flatMap(([id, name]) => {
      const averageScore = averageOf(scores.filter((score) => score.id === id));
      return averageScore === null ? [] : { id, name, averageScore };
    })
    .sort((a, b) => a.averageScore - b.averageScore);
}

export const presentInsights = (
  { counts, results }: Figures,
  totals: Pick<PortfolioInsights, 'totalSuppliers' | 'awaitingResponse'>,
): PortfolioInsights => ({
  ...totals,
  assessedSuppliers: results.length,
  averageScore: averageOf(results),
  averageEvidenceScore: roundedMean(results.flatMap(({ evidenceScore }) => evidenceScore ?? [])),
  openAssessments: sum(counts.map(({ open }) => open)),
  overdueAssessments: sum(counts.map(({ overdue }) => overdue)),
  byGrade: controlsGrades.map(({ label }) => ({
    grade: label,
    count: results.filter(({ overallGrade }) => overallGrade === label).length,
  })),
  byRiskLevel: controlsRisk.map(({ label }) => ({
    riskLevel: label,
    count: results.filter(({ riskLevel }) => riskLevel === label).length,
  })),
  byDomain: weakestDomainsFirst(results),
});
