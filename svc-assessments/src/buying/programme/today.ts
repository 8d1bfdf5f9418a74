import { addDays, type Page, type PageQuery } from '@attestry/contracts';
import {
  supplierTaskKinds,
  taskKinds,
  type Task,
  type TaskKind,
  type TaskSide,
} from '@attestry/contracts/assessments';
import { rowsOf, type Db, type Member } from '@attestry/service-kit';
import { requestsTo } from '../../assessment/campaign-requests';
import { personOf } from '../../assessment/lifecycle/policy';
import { receivedBy } from '../../assessment/lifecycle/sql';
import { assessments, type Assessment } from '../../assessment/lifecycle/store';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import { questionnairesOf } from '../../questionnaires/definitions/versions';
import type { Assessments } from '../../service';
import { countAssigned } from '../../supplying/customer-questionnaires/store';
import { datesAt } from '../suppliers/sql';
import { tasksPageSql } from './tasks-sql';

interface TaskRow extends Pick<
  Task,
  | 'kind'
  | 'supplierId'
  | 'tier'
  | 'owner'
  | 'assessmentId'
  | 'findingId'
  | 'title'
  | 'date'
  | 'late'
> {
  name: string | null;
  /** Of the customer's file, campaign or request that it is about. */
  recordId: string | null;
  customerId: string | null;
  since: Date | null;
}

interface TaskQuery extends PageQuery {
  kind?: TaskKind | null;
  side?: TaskSide | null;
  tier?: string | null;
  owner?: string | null;
}

const sideOf = (kind: TaskKind): TaskSide =>
  supplierTaskKinds.some((one) => one === kind) ? 'supplier' : 'buyer';

/** What tells two assessments of one company apart, by assessment id. */
async function particularsOf(db: Db, rows: TaskRow[]) {
  const ids = rows.flatMap(({ assessmentId }) => assessmentId ?? []);
  const found = (await assessments(db).whereIn('id', ids)) as Assessment[];
  const questionnaireOf = await questionnairesOf(db, found);
  return new Map(
    found.map((one) => [
      one.id,
      { questionnaireName: questionnaireOf(one).name, contactName: one.targetContactName },
    ]),
  );
}

export async function listTasks(
  { db, call, clock }: Assessments,
  caller: Member,
  { page, pageSize, kind, side, tier, owner }: TaskQuery,
): Promise<Page<Task>> {
  const dates = datesAt(clock.now());
  const bindings = {
    ...dates,
    inTwoWeeks: addDays(dates.today, 14),
    inAMonth: addDays(dates.today, 30),
    aMonthAgo: addDays(dates.today, -30),
    vendorId: caller.company.id,
    received: db('assessments').where(receivedBy(personOf(caller))),
    requests: requestsTo(db, personOf(caller))
      .clearSelect()
      .whereNull('closedAt')
      .whereIn('line.status', ['no_reply', 'investigating'])
      .select('r.id', 'buyerVendorId', 'title', 'dueDate'),
    kind: kind ?? null,
    kindsOfSide: taskKinds.filter((one) => !side || sideOf(one) === side),
    tier: tier ?? null,
    owner: owner ?? null,
    taskKinds: [...taskKinds],
    limit: pageSize,
    offset: (page - 1) * pageSize,
  };
  const found = await rowsOf<TaskRow & { total: number }>(db, tasksPageSql, bindings);
  const rows = found.filter((row) => row.kind);
  const customers = await lookUpCompanies(
    call,
    rows.map(({ customerId }) => customerId),
  );
  const particulars = await particularsOf(db, rows);
  const files = rows.filter((row) => row.kind === 'customer_questionnaire');
  const assigned = await countAssigned(
    db,
    files.flatMap(({ recordId }) => recordId ?? []),
    caller.account.id,
  );

  return {
    total: found[0]?.total ?? 0,
    items: rows.map(({ name, customerId, recordId, total, ...row }, place) => ({
      ...row,
      customerQuestionnaireId: row.kind === 'customer_questionnaire' ? recordId : null,
      ownQuestions: assigned.get(recordId ?? '') ?? 0,
      campaignId: row.kind === 'campaign' ? recordId : null,
      campaignRequestId: row.kind === 'campaign_request' ? recordId : null,
      ...(particulars.get(row.assessmentId ?? '') ?? {
        questionnaireName: null,
        contactName: null,
      }),
      since: row.since?.toISOString() ?? null,
      key: `${row.kind} ${row.findingId ?? row.assessmentId ?? row.supplierId ?? recordId}${row.kind === 'document_expiring' ? ` ${row.date} ${row.title}` : ''}${row.kind === 'notice_due' ? ` ${bindings.offset + place}` : ''}`,
      companyName: customerId
        ? presentCompany(customers.get(customerId)).companyName
        : (name ?? ''),
    })),
  };
}
