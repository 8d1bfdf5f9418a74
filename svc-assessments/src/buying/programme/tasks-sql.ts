// What awaits a company, as one query.
import type { TaskKind } from '@attestry/contracts/assessments';
import { isLateFindingSql } from '../../assessment/findings/sql';
import { awaitsDecisionSql, isOpenSql, isOverdueSql } from '../../assessment/lifecycle/sql';
import { noticeIsNear } from '../suppliers/agreements/sql';
import { inTier, isCurrent, isOwnedBy, reviewIsDue, tierRank } from '../suppliers/sql';

type Source = {
  /** One of the query's tables, named `a`. */
  from: 'sent' | 'received' | 'raised_findings' | 'received_findings' | 'unanswered';
  where?: string;
} & ({ deadline: string } | { since: string });

const dayOf = (instant: string) => `(${instant} at time zone 'UTC')::date`;

const questionnaireOf = (table: string) =>
  `(select questionnaire_id from revisions where assessment_id = ${table}.id and revision = 1)`;

/** Nothing was decided, the questionnaire was not sent again, and nothing else since it ended. */
const notFollowedUp = (endedAt: string) => `a.decision is null and not exists (
  select from assessments later
  where later.supplier_id = a.supplier_id and later.position > a.position
    and later.status <> 'cancelled' and not later.findings_only
    and (later.created_at >= ${endedAt} or ${questionnaireOf('later')} = ${questionnaireOf('a')}))`;

const lastMail = `(
  select status from invitations where assessment_id = a.id order by position desc limit 1)`;

/** Since when the supplier has waited, in threads that have had neither a reply nor a decision. */
const unanswered = `
  select a.id, a.supplier_id, min(m.created_at) as since
  from sent a join review_messages m on m.assessment_id = a.id
  where a.status in ('in_progress', 'completed') and m.question_id is not null and m.side = 'target'
    and not exists (
      select from review_messages reply
      where reply.assessment_id = a.id and reply.question_id = m.question_id
        and reply.position > m.position and reply.side = 'requestor')
    and not exists (
      select from decisions where assessment_id = a.id and decided_at >= m.created_at)
  group by a.id, a.supplier_id`;

const findingsOf = (assessments: string, party: string) => `
  select a.id, a.${party}, f.id as finding_id, title, f.status, f.due_date, accepted_until
  from ${assessments} a join findings f on f.assessment_id = a.id
  where f.status <> 'resolved'`;

/** The kinds that are about an assessment. */
const sources: Partial<Record<TaskKind, Source>> = {
  answer: { from: 'received', where: isOpenSql('a'), deadline: 'a.due_date' },
  fix: { from: 'received_findings', where: `a.status = 'open'`, deadline: 'a.due_date' },
  review: {
    from: 'sent',
    where: awaitsDecisionSql('a'),
    since: '(select max(submitted_at) from revisions where assessment_id = a.id)',
  },
  message: { from: 'unanswered', since: 'a.since' },
  finding_answered: {
    from: 'raised_findings',
    where: `a.status = 'answered'`,
    deadline: 'a.due_date',
  },
  finding_overdue: {
    from: 'raised_findings',
    where: `a.status = 'open' and ${isLateFindingSql('a')}`,
    deadline: 'a.due_date',
  },
  acceptance_ending: {
    from: 'raised_findings',
    where: `a.status = 'accepted' and a.accepted_until <= :inTwoWeeks`,
    deadline: 'a.accepted_until',
  },
  undelivered: {
    from: 'sent',
    where: `a.status = 'invited' and ${lastMail} = 'failed'`,
    since: 'a.invited_at',
  },
  overdue: { from: 'sent', where: isOverdueSql('a'), deadline: 'a.due_date' },
  expired: {
    from: 'sent',
    where: `a.status = 'expired' and ${notFollowedUp('a.expires_at')}`,
    since: 'a.expires_at',
  },
  // Nothing can be done to a declined assessment, so it leaves the list by itself.
  declined: {
    from: 'sent',
    where: `a.status = 'declined' and ${dayOf('a.closed_at')} >= :aMonthAgo and ${notFollowedUp('a.closed_at')}`,
    since: 'a.closed_at',
  },
  unsent: { from: 'sent', where: `a.status = 'pending_invitation'`, since: 'a.created_at' },
};

const timesOf = (source: Source) =>
  'deadline' in source
    ? `${source.deadline} as date, null::timestamptz as since, coalesce(${source.deadline} < :ended, false) as late`
    : `${dayOf(source.since)} as date, ${source.since} as since, false as late`;

const selectOf = ([kind, source]: [string, Source]) => `
  select '${kind}' as kind, a.id as assessment_id,
    ${source.from.startsWith('received') ? 'null as supplier_id, a.requestor_vendor_id' : 'a.supplier_id, null'} as customer_id,
    ${source.from.endsWith('findings') ? 'a.finding_id, a.title' : 'null as finding_id, null as title'},
    ${timesOf(source)}, null as record_id, null as customer_name
  from ${source.from} a
  where ${source.where ?? 'true'}`;

/** A late finding is listed once, and is still overdue when it has been answered. */
const ofKind = `kind = any(cast(:kindsOfSide as text[])) and (cast(:kind as text) is null or kind = :kind
  or (:kind = 'finding_overdue' and kind = 'finding_answered' and late))`;

const inOrder = `order by array_position(cast(:taskKinds as text[]), kind), ${tierRank}, date, name,
  assessment_id, finding_id, supplier_id, record_id, title`;

/** A document that runs longer takes the place of another of its type. */
const lastOfEachKind = `
  select distinct on (supplier_id, category) supplier_id, title, expiry_date
  from supplier_documents where buyer_vendor_id = :vendorId and expiry_date is not null
  order by supplier_id, category, expiry_date desc`;

/** Each row has the total. A page past the end is one row with nothing else. */
export const tasksPageSql = `
  with sent as not materialized (select * from assessments where requestor_vendor_id = :vendorId),
  received as not materialized (:received),
  raised_findings as (${findingsOf('sent', 'supplier_id')}),
  received_findings as (${findingsOf('received', 'requestor_vendor_id')}),
  unanswered as (${unanswered}),
  tasks as (
    ${Object.entries(sources).map(selectOf).join(' union all ')}
    union all
    select 'reassess', null, id, null, null, null, next_review_date, null, next_review_date < :ended, null, null
    from suppliers where buyer_vendor_id = :vendorId and ${reviewIsDue}
    union all
    select 'document_expiring', null, supplier_id, null, null, title, expiry_date, null,
      expiry_date < :ended, null, null
    from (${lastOfEachKind}) documents where expiry_date <= :inAMonth
    union all
    select 'notice_due', null, supplier_id, null, null, title, notice_date, null, false, null, null
    from agreements where buyer_vendor_id = :vendorId and ${noticeIsNear}
    union all
    select 'campaign', null, null, null, null, title, due_date, null, due_date < :ended, id, null
    from campaigns where buyer_vendor_id = :vendorId and closed_at is null
    union all
    select 'campaign_request', null, null, buyer_vendor_id, null, title, due_date, null,
      due_date < :ended, id, null
    from (:requests) requests
    union all
    select 'customer_questionnaire', null, null, null, null, name, due_date, null,
      coalesce(due_date < :ended, false), id, customer_name
    from customer_questionnaires where vendor_id = :vendorId and finished_at is null),
  matches as (
    select tasks.*, coalesce(name, customer_name) as name, tier, owner
    from tasks left join suppliers on suppliers.id = supplier_id and buyer_vendor_id = :vendorId
    where ${ofKind} and ${inTier} and ${isOwnedBy} and coalesce(${isCurrent}, true))
  select * from (select count(*) as total from matches) as counted
  left join (select * from matches ${inOrder} limit :limit offset :offset) as page on true
  ${inOrder}`;
