// All that the programme report says.
import type {
  DecisionOutcome,
  FindingsQuery,
  ReviewSource,
  Standing,
  Tier,
} from '@attestry/contracts/assessments';
import { rowsOf, type Member } from '@attestry/service-kit';
import { isOverdueSql } from '../../../assessment/lifecycle/sql';
import { lookUpCompanies, presentCompany } from '../../../base/companies';
import { concentrationOf } from '../../../buying/portfolio/concentration';
import { listFindings } from '../../../buying/portfolio/findings';
import { figuresByTier } from '../../../buying/portfolio/tiers';
import { datesAt, isCurrent, tierRank } from '../../../buying/suppliers/sql';
import {
  newestResultFirst,
  ofLatestResult,
  results,
  standingSql,
} from '../../../buying/suppliers/standing';
import type { Assessments } from '../../../service';
import { siteNameOf } from '../site-name';

export interface SupplierFacts {
  name: string;
  tier: Tier | null;
  standing: Standing;
  nextReviewDate: string | null;
  /** Its review date has come, whether or not an assessment is under way. */
  reviewDue: boolean;
  /** The earliest due date that one of its open assessments has missed. */
  answersDue: string | null;
  /** This and the next six are of its latest result. */
  reviewedOn: string | null;
  grade: string | null;
  failedMustPass: number[] | null;
  decision: DecisionOutcome | null;
  source: ReviewSource | null;
  answered: number | null;
  asked: number | null;
  /** Its grade when the period began. */
  gradeBefore: string | null;
}

const suppliersSql = `
  select name, tier, ${standingSql} as standing, next_review_date,
    coalesce(next_review_date <= :today, false) as review_due, latest.*,
    (select min(due_date) from assessments
      where supplier_id = suppliers.id and ${isOverdueSql()}) as answers_due,
    (select overall_grade from ${results} where supplier_id = suppliers.id and submitted_at < :from
      order by ${newestResultFirst} limit 1) as grade_before
  from suppliers left join lateral ${ofLatestResult(
    `(submitted_at at time zone 'UTC')::date as reviewed_on, overall_grade as grade, decision,
      failed_must_pass, recorded ->> 'source' as source, completed_questions as answered, total_questions as asked`,
  )} latest on true
  where buyer_vendor_id = :vendorId and ${isCurrent}
  order by ${tierRank}, search_text, id`;

const offboardedSql = `
  select name, tier, (offboarded_at at time zone 'UTC')::date as date from suppliers
  where buyer_vendor_id = :vendorId and not ${isCurrent} and offboarded_at >= :from
  order by ${tierRank}, search_text, id`;

const countSince = (table: string, condition: string) => `(
  select count(*) from ${table} it join assessments on assessments.id = it.assessment_id
  where requestor_vendor_id = :vendorId and ${condition})`;

const findingsThatWere = (kind: string) =>
  countSince(
    'findings',
    `exists (select from review_messages m where m.assessment_id = it.assessment_id
      and finding_id = it.id and kind = '${kind}' and m.created_at >= :from)`,
  );

const activitySql = `select
  (select count(*) from suppliers where buyer_vendor_id = :vendorId and created_at >= :from
    and (${isCurrent} or offboarded_at is not null)) as added,
  ${countSince('decisions', 'decided_at >= :from')} as decisions,
  ${countSince('findings', 'it.created_at >= :from')} as raised,
  ${findingsThatWere('resolved')} as resolved,
  ${findingsThatWere('accepted')} as accepted`;

const findingsListed = 200;

export async function programmeFacts(service: Assessments, caller: Member, since: string) {
  const { db, call, clock } = service;
  const [vendorId, now] = [caller.company.id, clock.now()];
  const bindings = { vendorId, from: new Date(since), ...datesAt(now) };
  const findings = (status: FindingsQuery['status']) =>
    listFindings(db, vendorId, { status, page: 1, pageSize: findingsListed }, now);
  type Activity = Record<'added' | 'decisions' | 'raised' | 'resolved' | 'accepted', number>;

  return {
    since,
    date: bindings.today,
    exportedAt: now.toISOString(),
    siteName: await siteNameOf(service),
    exportedBy: caller.account.email,
    companyName: presentCompany((await lookUpCompanies(call, [vendorId])).get(vendorId))
      .companyName,
    suppliers: await rowsOf<SupplierFacts>(db, suppliersSql, bindings),
    offboarded: await rowsOf<{ name: string; tier: Tier | null; date: string }>(
      db,
      offboardedSql,
      bindings,
    ),
    tiers: await figuresByTier(db, vendorId, now),
    open: await findings('unsettled'),
    accepted: await findings('accepted'),
    concentration: await concentrationOf(service, vendorId),
    activity: (await rowsOf<Activity>(db, activitySql, bindings))[0],
  };
}

export type ProgrammeFacts = Awaited<ReturnType<typeof programmeFacts>>;
