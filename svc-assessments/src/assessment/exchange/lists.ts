import { earliestToday, type Page, type PageQuery } from '@attestry/contracts';
import type {
  AssessmentSort,
  AssessmentStatus,
  AssessmentSummary,
} from '@attestry/contracts/assessments';
import { containing, countOf, paginate, type Db, type Member } from '@attestry/service-kit';
import type { Knex } from 'knex';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import { searchTextOf } from '../../base/search-text';
import type { Assessments } from '../../service';
import { personOf, type Person } from '../lifecycle/policy';
import { isOpenSql, isOverdueSql, receivedBy } from '../lifecycle/sql';
import { assessments, type Assessment } from '../lifecycle/store';
import { viewerOf, viewSummaries } from './views';

type Condition = (query: Knex.QueryBuilder) => void;

interface Filters extends PageQuery {
  type?: 'all' | 'sent' | 'received' | null;
  status?: AssessmentStatus | 'overdue' | 'all' | null;
  supplierId?: string | null;
  search?: string;
  sort?: AssessmentSort | 'completed';
  direction?: 'asc' | 'desc';
}

const sortColumns = {
  created: 'createdAt',
  completed: 'submittedAt',
  progress: 'completedQuestions',
  score: 'finalScore',
};

const visibleTo =
  (person: Person, type: Filters['type']): Condition =>
  (either) => {
    if (type !== 'received') either.orWhere({ requestorVendorId: person.vendorId });
    if (type !== 'sent') either.orWhere(receivedBy(person));
  };

export const countAwaiting = (db: Db, person: Person) =>
  countOf(db('assessments').where(receivedBy(person)).whereRaw(isOpenSql()));

/** Company names live in svc-vendors, so those of the other parties are matched here. */
async function matching(
  { db, call }: Assessments,
  person: Person,
  search: string,
): Promise<Condition> {
  const text = searchTextOf(search);
  const pairs = await db('assessments')
    .where(visibleTo(person, 'all'))
    .distinct<Pick<Assessment, 'requestorVendorId' | 'targetVendorId'>[]>(
      'requestorVendorId',
      'targetVendorId',
    );
  const others = pairs
    .flatMap(({ requestorVendorId, targetVendorId }) => [requestorVendorId, targetVendorId])
    .filter((id) => id !== person.vendorId);
  const named = [...(await lookUpCompanies(call, others)).values()]
    .filter((one) => searchTextOf(presentCompany(one).companyName, one.mailDomain).includes(text))
    .map(({ id }) => id);

  return (either) =>
    void either
      .where('searchText', 'like', containing(text))
      .orWhereRaw('requestor_vendor_id = any(:named) or target_vendor_id = any(:named)', { named })
      // The buyer may have renamed its supplier since, which is no business of the supplier's.
      .orWhereRaw(
        `supplier_id in (select id from suppliers
          where buyer_vendor_id = ? and split_part(search_text, chr(10), 1) like ?)`,
        [person.vendorId, containing(text)],
      );
}

export async function listAssessments(
  service: Assessments,
  caller: Member,
  { type, status, supplierId, search, sort = 'created', direction = 'desc', ...page }: Filters,
): Promise<Page<AssessmentSummary>> {
  const { db, clock } = service;
  const person = personOf(caller);
  const query = assessments(db)
    .where(visibleTo(person, type))
    .where({ findingsOnly: false })
    .orderBy(sortColumns[sort], direction, 'last')
    .orderBy('position', direction);

  if (status === 'overdue') {
    query.whereRaw(isOverdueSql(), { ended: earliestToday(clock.now()) });
  } else if (status && status !== 'all') {
    query.where({ status });
  }
  if (supplierId) query.where({ supplierId, requestorVendorId: person.vendorId });
  if (search) query.where(await matching(service, person, search));

  const { items, total } = await paginate<Assessment>(query, page);
  return { total, items: await viewSummaries(db, items, await viewerOf(service, caller, items)) };
}
