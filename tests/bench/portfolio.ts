import { interleave, median, ratio } from './support/figures';
import { statementsOf } from './support/statements';

// What My Portfolio asks for as it opens.
const routes = ['GET /api/suppliers', 'GET /api/suppliers/today'];

/** Each supplier has completed one assessment, and one in ten awaits a decision. */
async function buyerWith({ site, sql }, count) {
  const buyer = await site.newCompany();
  const rows = Array.from({ length: count }, (_, n) => `Supplier ${n},risk@supplier${n}.test,high`);
  const bytes = Buffer.from(['Name,Email,Tier', ...rows].join('\n'));
  await buyer.client.call('POST /api/suppliers/import', { file: { name: 'suppliers.csv', bytes } });

  await sql(
    `with sent as (
      insert into assessments.assessments (id, supplier_id, requestor_vendor_id, target_company_name,
        target_contact_name, target_contact_email, search_text, status, decision, revision, created_by,
        created_at, invited_at)
      select id, id, buyer_vendor_id, name, 'Sam Doe', contact_email, search_text, 'completed',
        case when name not like '%0' then 'approved' end, 1, 'bench', now(), now()
      from assessments.suppliers where buyer_vendor_id = $1
      returning id
    )
    insert into assessments.revisions (assessment_id, revision, questionnaire_id, questionnaire_version,
      total_questions, completed_questions, submitted_at, final_score, overall_grade, risk_level, maturity_score)
    select id, 1, 'security_assessment', 1, 35, 35, now(), 80, 'B', 'Low', 85 from sent`,
    [buyer.id],
  );
  return () => Promise.all(routes.map((route) => buyer.client.call(route)));
}

export async function* portfolio(cluster) {
  const [small, large] = [await buyerWith(cluster, 1000), await buyerWith(cluster, 10_000)];
  await cluster.sql(
    'analyze assessments.suppliers, assessments.assessments, assessments.revisions',
  );

  const timed = (open) => async () => {
    const times = [];
    while (times.length < 20) {
      const start = performance.now();
      await open();
      times.push(performance.now() - start);
    }
    return { time: median(times) };
  };
  const { ours, theirs } = await interleave({ ours: timed(large), theirs: timed(small) });
  yield ratio(
    'The portfolio page at 10,000 suppliers, against 1,000',
    [ours.time, theirs.time],
    ' ms',
    { most: 3 },
  );

  const queries = async (open) => (await statementsOf(cluster, open)).length;
  yield ratio('The same: queries', [await queries(large), await queries(small)], '', { most: 1 });
}
