import type { PortfolioCompany, PortfolioInsights } from '@attestry/contracts/assessments';
import type { Companies } from '../companies';
import { roundedMean, sum } from '../scoring/measures';
import { controlsGrades, controlsRisk } from '../scoring/scales';
import type { Figures, LatestResult } from './figures';
import type { Supplier } from './store';

export function presentSupplier(
  supplier: Supplier,
  companies: Companies,
  figures: Figures,
): PortfolioCompany {
  const company = supplier.vendorId ? companies.get(supplier.vendorId) : undefined;
  // Nothing of an unlisted company's profile is the buyer's to see.
  const profile = company?.status === 'listed' ? company : undefined;
  const counts = figures.counts.find(({ supplierId }) => supplierId === supplier.id);
  const latest = figures.results.find(({ supplierId }) => supplierId === supplier.id);

  return {
    id: supplier.id,
    uniqueId: profile?.uniqueId ?? supplier.id,
    listed: profile !== undefined,
    targetVendorId: profile?.id ?? null,
    companyName: supplier.name,
    industry: profile?.industry ?? null,
    contactName: supplier.contactName,
    contactEmail: supplier.contactEmail ?? profile?.contactEmail ?? null,
    totalAssessments: counts?.total ?? 0,
    completedAssessments: counts?.completed ?? 0,
    openAssessments: counts?.open ?? 0,
    overdueAssessments: counts?.overdue ?? 0,
    latestGrade: latest?.overallGrade ?? null,
    latestScore: latest?.finalScore ?? null,
    latestRiskLevel: latest?.riskLevel ?? null,
    latestCompletedAt: latest?.submittedAt.toISOString() ?? null,
    createdAt: supplier.createdAt.toISOString(),
  };
}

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
