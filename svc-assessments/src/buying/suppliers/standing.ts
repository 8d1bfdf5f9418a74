// Where a supplier stands, from all of its assessments. The register, its filters and export, the
// schedule, the overview and the day's list all take it from here.
import {
  awaitsDecisionSql,
  isOverdueSql,
  isUnderWaySql,
  lastSubmittedSql,
} from '../../assessment/lifecycle/sql';
import { countsTowardsGradeSql } from '../../questionnaires/definitions/store';
import { lookedUp } from './sql';

/**
 * Every result that counts for a supplier, with the decision that stands on those very answers.
 * Name it in a `from`, and order by `newestResultFirst`.
 */
export const results = `(
  select requestor_vendor_id, supplier_id, assessment_id, position, it.revision,
    questionnaire_id, questionnaire_version, submitted_at, final_score, overall_grade, risk_level,
    maturity_score, domain_scores, evidence_steps, failed_must_pass, recorded,
    completed_questions, total_questions,
    case when it.revision = ${lastSubmittedSql} then decision end as decision
  from assessments join revisions it on assessment_id = assessments.id
  where submitted_at is not null and not findings_only and ${countsTowardsGradeSql}) results`;

/** By when the answers were given, whenever they were asked for. */
export const newestResultFirst = 'submitted_at desc, position desc, revision desc';

/** This and the rest are expressions about one row of `suppliers`. */
export const ofLatestResult = (columns: string) => `(
  select ${columns} from ${results}
  where supplier_id = suppliers.id
  order by ${newestResultFirst}
  limit 1)`;

/** Whoever is asked this soon after the company has answered has nothing to add by not answering. */
const justAnswered = `interval '30 days'`;

/** What one assessment has to say. Null if it is decided or withdrawn, or has been overtaken. */
const outstanding = `case
    when ${awaitsDecisionSql()} then 'to_review'
    when ${isOverdueSql()} then 'overdue'
    when status = 'pending_invitation' then 'unsent'
    when ${isUnderWaySql()} then 'waiting'
    when status not in ('expired', 'declined') then null
    when assessments.created_at <= ${ofLatestResult('submitted_at')} + ${justAnswered} then null
    else status end`;

const mostPressingFirst = `array_position('{to_review,overdue,waiting,unsent}'::text[], standing),
  position desc nulls last`;

/** The most pressing assessment speaks. With none, the decision on the latest result does. */
const ofStanding = (column: 'standing' | 'assessment_id') => `(
  select ${column} from (
    select id as assessment_id, ${outstanding} as standing, position
    from assessments where supplier_id = suppliers.id
    union all ${ofLatestResult('assessment_id, decision, null::bigint')}) candidates
  where standing is not null
  order by ${mostPressingFirst}
  limit 1)`;

/** This and the next take `:ended`. */
export const standingSql = `coalesce(${ofStanding('standing')}, 'not_assessed')`;

export const currentAssessmentSql = ofStanding('assessment_id');

/** As `ofLatestResult`, as text, for a query over a whole register. Takes `:buyerVendorId`. */
export const ofLatestResultInBulk = (column: string) =>
  lookedUp(`
    select distinct on (supplier_id collate "C") supplier_id, ${column} as value from ${results}
    where requestor_vendor_id = :buyerVendorId
    order by supplier_id collate "C", ${newestResultFirst}`);

const mostPressingInBulk = lookedUp(`
  select distinct on (supplier_id) supplier_id, standing as value from (
    select supplier_id, ${outstanding} as standing, position
    from assessments, lateral (select supplier_id as id) suppliers
    where requestor_vendor_id = :buyerVendorId and (status <> 'completed' or decision is null)
  ) candidates
  where standing is not null
  order by supplier_id, ${mostPressingFirst}`);

/** As `standingSql`, likewise. */
export const standingInBulk = `coalesce(
  ${mostPressingInBulk}, ${ofLatestResultInBulk('decision')}, 'not_assessed')`;
