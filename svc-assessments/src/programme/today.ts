import { addDays, type Page, type PageQuery } from '@attestry/contracts';
import { taskKinds, type Task, type TaskKind } from '@attestry/contracts/assessments';
import { rowsOf, type Member } from '@attestry/service-kit';
import { lookUpCompanies, presentCompany } from '../companies';
import { receivedBy } from '../exchange/lists';
import { personOf } from '../exchange/policy';
import type { Assessments } from '../service';
import { datesAt, inTier, reviewIsDue, tierRank } from '../suppliers/sql';

interface Source {
  /** `sent` and `received` are assessments, named `a`. */
  from: 'sent' | 'received';
  /** Joins their findings, named `f`. */
  findings?: true;
  where: string;
  date: string;
  /** The date is a deadline, and not the day that the wait began. */
  isDeadline?: true;
}

const dayOf = (instant: string) => `(${instant} at time zone 'UTC')::date`;
const isOpen = `a.status in ('invited', 'in_progress')`;
const noLater = (condition: string) => `not exists (
  select from assessments later
  where later.supplier_id = a.supplier_id and later.position > a.position and ${condition})`;
const lastMail = `(
  select status from invitations where assessment_id = a.id order by position desc limit 1)`;

/** When the supplier wrote in a thread that has had neither a reply nor a decision since. */
const unansweredSince = `(
  select min(m.created_at) from review_messages m
  where m.assessment_id = a.id and m.question_id is not null and m.side = 'target'
    and not exists (
      select from review_messages reply
      where reply.assessment_id = a.id and reply.question_id = m.question_id
        and reply.position > m.position and reply.side = 'requestor')
    and not exists (
      select from decisions where assessment_id = a.id and decided_at >= m.created_at))`;

const sources: Record<Exclude<TaskKind, 'reassess'>, Source> = {
  answer: { from: 'received', where: isOpen, date: 'a.due_date', isDeadline: true },
  fix: {
    from: 'received',
    findings: true,
    where: `f.status = 'open'`,
    date: 'f.due_date',
    isDeadline: true,
  },
  review: {
    from: 'sent',
    where: `a.status = 'completed' and a.decision is null and ${noLater('later.decision is not null')}`,
    date: dayOf('(select max(submitted_at) from revisions where assessment_id = a.id)'),
  },
  message: {
    from: 'sent',
    where: `a.status in ('in_progress', 'completed') and ${unansweredSince} is not null`,
    date: dayOf(unansweredSince),
  },
  finding_answered: {
    from: 'sent',
    findings: true,
    where: `f.status = 'answered'`,
    date: 'f.due_date',
    isDeadline: true,
  },
  finding_overdue: {
    from: 'sent',
    findings: true,
    where: `f.status = 'open' and f.due_date < :ended`,
    date: 'f.due_date',
    isDeadline: true,
  },
  acceptance_ending: {
    from: 'sent',
    findings: true,
    where: `f.status = 'accepted' and f.accepted_until <= :inTwoWeeks`,
    date: 'f.accepted_until',
    isDeadline: true,
  },
  undelivered: {
    from: 'sent',
    where: `a.status = 'invited' and ${lastMail} = 'failed'`,
    date: dayOf('a.invited_at'),
  },
  overdue: {
    from: 'sent',
    where: `${isOpen} and a.due_date < :ended`,
    date: 'a.due_date',
    isDeadline: true,
  },
  expired: {
    from: 'sent',
    where: `a.status = 'expired' and ${noLater(`later.status <> 'cancelled'`)}`,
    date: dayOf('a.expires_at'),
  },
  // Nothing can be done to a declined assessment, so it leaves the list by itself.
  declined: {
    from: 'sent',
    where: `a.status = 'declined' and ${dayOf('a.closed_at')} >= :aMonthAgo and ${noLater(`later.status <> 'cancelled'`)}`,
    date: dayOf('a.closed_at'),
  },
  unsent: { from: 'sent', where: `a.status = 'pending_invitation'`, date: dayOf('a.created_at') },
};

const selectOf = ([kind, { from, findings, where, date, isDeadline }]: [string, Source]) => `
  select '${kind}' as kind, a.id as assessment_id,
    ${from === 'sent' ? 'a.supplier_id, null' : 'null as supplier_id, a.requestor_vendor_id'} as customer_id,
    ${findings ? 'f.id as finding_id, f.title' : 'null as finding_id, null as title'},
    ${date} as date, ${isDeadline ? `coalesce(${date} < :ended, false)` : 'false'} as late
  from ${from} a ${findings ? 'join findings f on f.assessment_id = a.id' : ''}
  where ${where}`;

const tasksSql = `
  with sent as (select * from assessments where requestor_vendor_id = :vendorId),
  received as (:received),
  tasks as (
    ${Object.entries(sources).map(selectOf).join(' union all ')}
    union all
    select 'reassess', null, id, null, null, null, next_review_date, next_review_date < :ended
    from suppliers where buyer_vendor_id = :vendorId and ${reviewIsDue}),
  matches as (
    select tasks.*, name, tier, owner
    from tasks left join suppliers on suppliers.id = supplier_id
    where (cast(:kind as text) is null or kind = :kind) and ${inTier})`;

const pageSql = `${tasksSql}
  select * from matches
  order by array_position(cast(:taskKinds as text[]), kind), ${tierRank}, date, name,
    assessment_id, finding_id, supplier_id
  limit :limit offset :offset`;

type TaskRow = Omit<Task, 'key' | 'companyName'> & { name: string; customerId: string | null };

export async function listTasks(
  { db, call, clock }: Assessments,
  caller: Member,
  { page, pageSize, kind, tier }: PageQuery & { kind?: TaskKind | null; tier?: string | null },
): Promise<Page<Task>> {
  const dates = datesAt(clock.now());
  const bindings = {
    ...dates,
    inTwoWeeks: addDays(dates.today, 14),
    aMonthAgo: addDays(dates.today, -30),
    vendorId: caller.company.id,
    received: db('assessments').where(receivedBy(personOf(caller))),
    kind: kind ?? null,
    tier: tier ?? null,
    taskKinds: [...taskKinds],
    limit: pageSize,
    offset: (page - 1) * pageSize,
  };
  const rows = await rowsOf<TaskRow>(db, pageSql, bindings);
  const [counted] = await rowsOf<{ count: number }>(
    db,
    `${tasksSql} select count(*) from matches`,
    bindings,
  );
  const customers = await lookUpCompanies(
    call,
    rows.map(({ customerId }) => customerId),
  );

  return {
    total: counted?.count ?? 0,
    items: rows.map(({ name, customerId, ...row }) => ({
      ...row,
      key: `${row.kind} ${row.findingId ?? row.assessmentId ?? row.supplierId}`,
      companyName: customerId ? presentCompany(customers.get(customerId)).companyName : name,
    })),
  };
}
