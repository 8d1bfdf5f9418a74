import type {
  AssessmentStatus,
  DecisionOutcome,
  Questionnaire,
} from '@attestry/contracts/assessments';
import { keepPlan, newId, type Db, type Trx } from '@attestry/service-kit';
import { searchTextOf } from '../../base/search-text';
import { insertRevision, type Revision } from '../revisions/store';

interface NewAssessment {
  supplierId: string;
  requestorVendorId: string;
  targetVendorId: string | null;
  targetCompanyName: string;
  targetContactName: string;
  targetContactEmail: string | null;
  notes: string | null;
  dueDate: string | null;
  createdBy: string;
  createdAt: Date;
}

export interface AssessmentRow extends NewAssessment {
  id: string;
  status: AssessmentStatus;
  /** Its supplier's company was deleted. */
  targetPurged: boolean;
  /** It asks nothing and has no result: it holds the findings of a campaign. */
  findingsOnly: boolean;
  declineReason: string | null;
  decision: DecisionOutcome | null;
  invitedAt: Date | null;
  startedAt: Date | null;
  closedAt: Date | null;
  expiresAt: Date | null;
  remindAt: Date | null;
  lapseAt: Date | null;
}

/** An assessment with its current revision. */
export type Assessment = AssessmentRow & Revision;

export const assessments = (db: Db) =>
  db('assessments').join('revisions', {
    'revisions.assessmentId': 'assessments.id',
    'revisions.revision': 'assessments.revision',
  });

// Every step reads an assessment at least twice, so the plan is kept, and that rules out `*`.
const columnsSql = `id, position, supplier_id, requestor_vendor_id, target_vendor_id, target_purged,
  target_company_name, target_contact_name, target_contact_email, search_text, notes, status,
  findings_only, due_date, decline_reason, decision, created_by, created_at, invited_at, started_at,
  closed_at, expires_at, remind_at, lapse_at,
  assessment_id, revisions.revision, questionnaire_id, questionnaire_version, total_questions,
  completed_questions, submitted_at, submitted_by, recorded, final_score, overall_grade, risk_level,
  maturity_score, domain_scores, failed_must_pass, evidence_steps, returned_at, returned_by,
  return_message, return_question_ids`;

/** `alsoSql` is a list of further columns to read with it. */
export async function findAssessment<Also = unknown>(db: Db, id: string, alsoSql?: string) {
  const columns = db.raw(alsoSql ? `${columnsSql}, ${alsoSql}` : columnsSql);
  const [found] = (await assessments(db)
    .where({ id })
    .select(columns)
    .options(keepPlan)) as (Assessment & Also)[];
  return found;
}

/** Every change to an assessment, its revisions or its answers takes this lock first. */
export async function lockAssessment<Also = unknown>(trx: Trx, id: string, alsoSql?: string) {
  // Read in a second statement: one that waited for the lock would see the revision from before.
  await trx('assessments').where({ id }).forUpdate().select('id').options(keepPlan);
  return findAssessment<Also>(trx, id, alsoSql);
}

export async function insertAssessment(trx: Trx, row: NewAssessment, questionnaire: Questionnaire) {
  const id = newId();
  await trx('assessments').insert({
    ...row,
    id,
    status: 'pending_invitation',
    revision: 1,
    searchText: searchTextOf(row.targetCompanyName, row.targetContactName, row.targetContactEmail),
  });
  await insertRevision(trx, { assessmentId: id, revision: 1 }, questionnaire);
  return id;
}

/** The status is left out: only `applyTransition` changes it. */
export type AssessmentChanges = Partial<Omit<AssessmentRow, 'status'> & Pick<Revision, 'revision'>>;

export async function updateAssessment(
  trx: Trx,
  assessment: Assessment,
  changes: AssessmentChanges,
): Promise<Assessment> {
  await trx('assessments').where({ id: assessment.id }).update(changes);
  return { ...assessment, ...changes };
}
