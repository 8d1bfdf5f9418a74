import { figure, interleave, median, ratio } from './support/figures';
import { statementsOf } from './support/statements';

// What My Portfolio asks for as it opens.
const open = ({ client }, query = {}) =>
  Promise.all([
    client.call('GET /api/suppliers', { query }),
    client.call('GET /api/suppliers/today', { query: { pageSize: 1 } }),
  ]);

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Each supplier has completed one assessment. One in ten awaits a decision, one in ten has an open
 * finding, and one in a hundred has written a message.
 */
async function buyerWith({ site, sql }, count) {
  const buyer = await site.newCompany();
  const rows = Array.from({ length: count }, (_, n) => `Supplier ${n},risk@supplier${n}.test,high`);
  const bytes = Buffer.from(['Name,Email,Tier', ...rows].join('\n'));
  const importTime = await timeOf(() =>
    buyer.client.call('POST /api/suppliers/import', { file: { name: 'suppliers.csv', bytes } }),
  );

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
  return { ...buyer, importTime };
}

export async function* portfolio(cluster) {
  const [small, large] = [await buyerWith(cluster, 1000), await buyerWith(cluster, 10_000)];
  const tables = ['suppliers', 'assessments', 'revisions', 'findings', 'review_messages'];
  await cluster.sql(`vacuum analyze ${tables.map((name) => `assessments.${name}`).join()}`);

  const timed =
    (buyer, query = {}) =>
    async () => {
      const times = [];
      while (times.length < 20) times.push(await timeOf(() => open(buyer, query)));
      return { time: median(times) };
    };
  const compare = async (query = {}) => {
    const sides = await interleave({ large: timed(large, query), small: timed(small, query) });
    return [sides.large.time, sides.small.time];
  };
  const queries = async (buyer) => (await statementsOf(cluster, () => open(buyer))).length;

  yield ratio('The portfolio page at 10,000 suppliers, against 1,000', await compare(), ' ms', {
    most: 3,
  });
  yield ratio('The same: queries', [await queries(large), await queries(small)], '', { most: 1 });
  yield ratio('The same, sorted by score', await compare({ sort: 'score' }), ' ms');
  yield figure('Importing those 10,000', large.importTime, ' ms');
  const exported = () =>
    large.client.call('GET /api/suppliers/export', { query: { format: 'xlsx' } });
  yield figure('Exporting them as a workbook', await timeOf(exported), ' ms');
}
