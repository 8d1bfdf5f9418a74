// The rules of statuses.ts and of `sideOf`, as conditions on a row of `assessments`.
import type { AssessmentStatus } from '@attestry/contracts/assessments';
import type { Knex } from 'knex';
import type { Person } from './policy';
import { openStatuses, underWayStatuses } from './statuses';

const hasStatus =
  (statuses: AssessmentStatus[]) =>
  (table = 'assessments') =>
    `${table}.status in (${statuses.map((status) => `'${status}'`).join(', ')})`;

export const isOpenSql = hasStatus(openStatuses);

export const isUnderWaySql = hasStatus(underWayStatuses);

/** Takes `:ended`, the earliest date that has not yet ended everywhere. */
export const isOverdueSql = (table = 'assessments') =>
  `(${isOpenSql(table)} and ${table}.due_date < :ended)`;

/** The number of its last submitted revision, or 0. */
export const lastSubmittedSql = `(assessments.revision - (status <> 'completed')::integer)`;

/** Answers were submitted and no decision covers them, also if a return has come to nothing. */
export const awaitsDecisionSql = (table = 'assessments') =>
  `(${table}.decision is null and not ${table}.findings_only and (${table}.status = 'completed'
    or (${table}.revision > 1 and ${table}.status in ('expired', 'declined', 'cancelled'))))`;

/** A supplier knows nothing of an assessment until it is sent. */
export const isSentSql = 'invited_at is not null';

/** This and the next two take `:vendorId`. */
export const isSentToCompanySql = `(${isSentSql} and target_vendor_id = :vendorId)`;

export const isBuyerSql = 'requestor_vendor_id = :vendorId';

export const isPartySql = `(${isBuyerSql} or ${isSentToCompanySql})`;

/** For a table with an `assessment_id`, so that the conditions above apply to its rows. */
export const joinAssessmentSql = 'join assessments on assessments.id = assessment_id';

/** Sent to the person's company, or to their own address while no company has started it. */
export const receivedBy = (person: Person) => (query: Knex.QueryBuilder) =>
  void query.whereRaw(
    `(requestor_vendor_id <> :vendorId and (${isSentToCompanySql}
      or (${isSentSql} and target_vendor_id is null and target_contact_email = :email)))`,
    { ...person },
  );
