import { customColumnOf, portfolioSorts } from '@attestry/contracts/assessments';
import { figure, interleave, median, ratio } from './support/figures';
import { statementsOf } from './support/statements';

// What My Portfolio asks for as it opens.
const open = ({ client }, query = {}) =>
  Promise.all([
    client.call('GET /api/suppliers', { query }),
    client.call('GET /api/suppliers/today', { query: { pageSize: 1 } }),
    client.call('GET /api/suppliers/fields'),
    client.call('GET /api/supplier-views'),
  ]);

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const valuesByType = {
  text: (n) => `Ref ${n}`,
  number: (n) => n,
  date: (n) => `20${30 + (n % 9)}-0${1 + (n % 9)}-1${n % 10}`,
  list: (n) => `Unit ${n % 12}`,
  yes_no: (n) => (n % 2 ? 'Yes' : 'No'),
};
const types = [...Object.keys(valuesByType), ...Object.keys(valuesByType)];
const customFields = Object.fromEntries(types.map((type, at) => [`Field ${at}`, type]));

/** Three services, an agreement and ten custom fields for each, in no order. */
function sheetOf(count) {
  const header = [
    'Name,Service,Tier,Service owner,Kinds of data,Data location,Email,Website,Owner,Legal name',
    'Country,Registration number,Agreement end,Notice period,DPA signed',
    ...Object.keys(customFields),
  ];
  const rows = Array.from({ length: count }, (_, place) => {
    const n = (place * 7919) % count;
    const service = (name, tier) =>
      `Supplier ${place},${name} ${n},${tier},Team ${n % 20},Kind ${n % 6},Region ${n % 5}`;
    const first = [
      service('Hosting', n % 3 ? 'high' : 'critical'),
      `risk@supplier${n}.test,supplier${n}.test,Team ${n % 30},Company ${n} Ltd,Country ${n % 40},R${n}`,
      `${valuesByType.date(n)},90 days,${valuesByType.yes_no(n)}`,
      ...types.map((type, at) => valuesByType[type](n + at)),
    ];
    return [first.join(), service('Support', 'medium'), service('Training', 'low')];
  });
  return Buffer.from([header.join(), ...rows.flat()].join('\n'));
}

/**
 * Each supplier has completed one assessment. One in ten awaits a decision, one in ten has an open
 * finding, and one in a hundred has written a message.
 */
async function buyerWith({ site, sql }, count) {
  const buyer = await site.newCompany();
  const importTime = await timeOf(async () => {
    const { created, errors, ignoredColumns } = await buyer.client.call(
      'POST /api/suppliers/import',
      {
        file: { name: 'suppliers.csv', bytes: sheetOf(count) },
        body: { customFields: JSON.stringify(customFields) },
      },
    );
    if (created !== count || ignoredColumns.length > 0)
      throw new Error(`The sheet was misread: ${errors[0]?.message ?? ignoredColumns}`);
  });
  const fields = await buyer.client.call('GET /api/suppliers/fields');
  const sorts = [...portfolioSorts, ...fields.slice(0, 5).map(customColumnOf)];

  await sql(
    `with sent as (
      insert into assessments.assessments (id, supplier_id, requestor_vendor_id, target_company_name,
        target_contact_name, target_contact_email, search_text, status, decision, revision, created_by,
        created_at, invited_at)
      select id, id, buyer_vendor_id, name, 'Sam Doe', contact_email, search_text, 'completed',
        case when name not like '%0' then 'approved' end, 1, 'bench', now(), now()
      from assessments.suppliers where buyer_vendor_id = $1
      returning id, target_company_name as name
    ), found as (
      insert into assessments.findings (id, assessment_id, title, severity, owner, due_date, status,
        raised_by, created_at, updated_at)
      select id, id, 'No backups', 'high', 'Sam Doe', current_date + 30, 'open', 'bench', now(), now()
      from sent where name like '%1'
    ), written as (
      insert into assessments.review_messages (id, assessment_id, question_id, kind, side, text, internal, created_at)
      select id, id, 1, 'comment', 'target', 'Is this enough?', false, now() from sent where name like '%22'
    )
    insert into assessments.revisions (assessment_id, revision, questionnaire_id, questionnaire_version,
      total_questions, completed_questions, submitted_at, final_score, overall_grade, risk_level, maturity_score)
    select id, 1, 'security_assessment', 1, 35, 35, now(), 80, 'B', 'Low', 85 from sent`,
    [buyer.id],
  );
  return { ...buyer, importTime, sorts };
}

export async function* portfolio(cluster) {
  const [small, large] = [await buyerWith(cluster, 1000), await buyerWith(cluster, 10_000)];
  const tables = [
    'suppliers',
    'agreements',
    'assessments',
    'revisions',
    'findings',
    'review_messages',
  ];
  await cluster.sql(`vacuum analyze ${tables.map((name) => `assessments.${name}`).join()}`);

  const opened = (buyer, column) => open(buyer, { sort: buyer.sorts[column] });
  const timed = (buyer, column) => async () => {
    const times = [];
    while (times.length < 5) times.push(await timeOf(() => opened(buyer, column)));
    return { time: median(times) };
  };
  // The log may also catch a statement of a job, or of a session that is being renewed.
  async function queries(buyer, column) {
    const count = async () => (await statementsOf(cluster, () => opened(buyer, column))).length;
    return Math.min(await count(), await count(), await count());
  }

  const columns = [];
  for (const [column, name] of [...portfolioSorts, ...types.slice(0, 5)].entries()) {
    const sides = await interleave({ large: timed(large, column), small: timed(small, column) });
    const counts = [await queries(large, column), await queries(small, column)];
    columns.push({ name, times: [sides.large.time, sides.small.time], counts });
  }
  const worstBy = (part) =>
    columns.toSorted((a, b) => b[part][0] / b[part][1] - a[part][0] / a[part][1])[0];
  const slowest = worstBy('times');

  yield ratio('The portfolio page at 10,000 suppliers, against 1,000', columns[0].times, ' ms', {
    most: 3,
  });
  yield ratio(`The same, in the order that grows most (${slowest.name})`, slowest.times, ' ms', {
    most: 3,
  });
  yield ratio('The same: queries, likewise', worstBy('counts').counts, '', { most: 1 });
  yield figure('Importing those 10,000', large.importTime, ' ms');
  for (const [format, words] of [
    ['csv', 'as CSV'],
    ['xlsx', 'as a workbook'],
  ]) {
    const exported = () => large.client.call('GET /api/suppliers/export', { query: { format } });
    yield figure(`Exporting them ${words}`, await timeOf(exported), ' ms');
  }
}
