import type {
  AssessmentStatus,
  PortfolioCompany,
  ReviewSource,
  Standing,
} from '@attestry/contracts/assessments';
import { rowsOf } from '@attestry/service-kit';
import { isUnsettledSql } from '../../assessment/findings/sql';
import type { Assessments } from '../../service';
import { agreementFigures, ofAgreements } from './agreements/sql';
import { supplierFigures } from './figures';
import { profilesOf } from './profiles';
import { servicesOf } from './services';
import { datesAt, reviewIsDue } from './sql';
import { currentAssessmentSql, ofLatestResult, standingSql } from './standing';
import type { Supplier } from './store';

interface State {
  id: string;
  standing: Standing;
  currentAssessmentId: string | null;
  currentAssessmentStatus: AssessmentStatus | null;
  latestSource: ReviewSource | null;
  reviewDue: boolean;
  openFindings: number;
  noticeDate: string | null;
  dpaSigned: boolean | null;
}

const statesSql = `
  select id, ${standingSql} as standing, ${reviewIsDue} as review_due,
    ${ofLatestResult(`recorded ->> 'source'`)} as latest_source,
    ${ofAgreements(agreementFigures.notice)} as notice_date,
    ${ofAgreements(agreementFigures.dpa)} as dpa_signed,
    current_assessment_id,
    (select status from assessments where id = current_assessment_id) as current_assessment_status, (
    select count(*) from assessments join findings on assessment_id = assessments.id
    where supplier_id = suppliers.id and ${isUnsettledSql('findings')}) as open_findings
  from suppliers left join lateral ${currentAssessmentSql} as pressing (current_assessment_id) on true
  where id = any(:supplierIds)`;

/** Loads all that these suppliers' rows need, in one call and three queries. */
export async function presenterFor(
  { db, call, clock }: Assessments,
  buyerVendorId: string,
  suppliers: Supplier[],
) {
  const supplierIds = suppliers.map(({ id }) => id);
  const profiles = await profilesOf(call, suppliers);
  const figures = await supplierFigures(db, buyerVendorId, clock.now(), supplierIds);
  const states = await rowsOf<State>(db, statesSql, { supplierIds, ...datesAt(clock.now()) });

  return (supplier: Supplier): PortfolioCompany => {
    const profile = profiles.get(supplier.id);
    const counts = figures.counts.find(({ supplierId }) => supplierId === supplier.id);
    const latest = figures.results.find(({ supplierId }) => supplierId === supplier.id);
    const state = states.find(({ id }) => id === supplier.id);

    return {
      ...supplier,
      uniqueId: profile?.uniqueId ?? supplier.id,
      listed: profile !== undefined,
      linkedByWebsite: profile !== undefined && supplier.vendorId === null,
      targetVendorId: profile?.id ?? null,
      companyName: supplier.name,
      services: servicesOf(supplier),
      noticeDate: state?.noticeDate ?? null,
      dpaSigned: state?.dpaSigned ?? null,
      nextReviewDate: supplier.lifecycle === 'offboarded' ? null : supplier.nextReviewDate,
      industry: profile?.industry ?? null,
      contactEmail: supplier.contactEmail ?? profile?.contactEmail ?? null,
      contactIsFromProfile: !supplier.contactEmail && Boolean(profile?.contactEmail),
      standing: state?.standing ?? 'not_assessed',
      currentAssessmentId: state?.currentAssessmentId ?? null,
      currentAssessmentStatus: state?.currentAssessmentStatus ?? null,
      reviewDue: state?.reviewDue ?? false,
      openFindings: state?.openFindings ?? 0,
      totalAssessments: counts?.total ?? 0,
      completedAssessments: counts?.completed ?? 0,
      openAssessments: counts?.open ?? 0,
      overdueAssessments: counts?.overdue ?? 0,
      latestGrade: latest?.overallGrade ?? null,
      latestScore: latest?.finalScore ?? null,
      evidenceScore: latest?.evidenceScore ?? null,
      latestFailedMustPass: latest?.failedMustPass.length ?? 0,
      latestRiskLevel: latest?.riskLevel ?? null,
      latestSource: state?.latestSource ?? null,
      latestCompletedAt: latest?.submittedAt.toISOString() ?? null,
      createdAt: supplier.createdAt.toISOString(),
    };
  };
}
