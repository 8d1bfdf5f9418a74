import { industries } from '@attestry/contracts/catalog';
import { callerHeader, createTokenSigner } from '@attestry/service-kit';
import { startExtra } from './support/extra-process';
import { figure, interleave, ratio } from './support/figures';
import { pgbench, wrk } from './support/load';
import { runSql, statementsOf } from './support/statements';

const array = (words) => `(array['${words.join("','")}'])`;
const pick = (words, salt) =>
  `${array(words)}[1 + abs(hashtext(n || '${salt}') % ${words.length})]`;
const syllables =
  'ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo yu zan ber cor dal'.split(' ');
const trades =
  'Cloud Systems Labs Health Logistics Partners Analytics Payments Security Foods'.split(' ');

/** Listed vendors with made-up names, each with a score, two frameworks, a partner and a document. */
const seed = (count) => [
  'set search_path = vendors, public',
  `set maintenance_work_mem = '512MB'`,
  `set gin_pending_list_limit = '512MB'`,
  `insert into vendors (id, unique_id, company_name, industry, description, location, frameworks, status,
    created_at, updated_at, name_key, search_text, overall_score, letter_grade, risk_level, assessed_at, domain_scores)
  select md5('id' || n), md5('unique' || n), name, industry, 'A fictional company, made for a benchmark.', 'Leeds',
    '{GDPR,ISO27001}', 'listed', now() - n * interval '1 minute', now() - n * interval '1 second', lower(name),
    lower(name || E'\\n' || industry || E'\\ngdpr\\niso 27001\\niso27001'), score, 'B', 'Medium', now(),
    (select jsonb_agg(jsonb_build_object('id', 'domain-' || d, 'domain', 'Domain ' || d, 'domainScore', score))
      from generate_series(1, 6) d)
  from generate_series(1, ${count}) n, lateral (select
    initcap(${['a', 'b', 'c', 'd'].map((salt) => pick(syllables, salt)).join(' || ')}) || ' ' || ${pick(trades, 'e')} as name,
    ${pick(industries, 'f')} as industry, abs(hashtext(n || 'g') % 101) as score) made`,
  `insert into partners (id, vendor_id, partner_name, name_key)
  select id, id, 'Example Hosting', 'example hosting' from vendors where length(id) = 32`,
  `insert into document_copies (id, version, vendor_id, is_on_profile, title, category, file_name, file_size, visibility, uploaded_at)
  select id, 1, id, true, 'Policy', 'security_policy', 'policy.pdf', 1000, 'public', now() from vendors where length(id) = 32`,
  'vacuum analyze',
];

// None, common words, parts of names, whole names, two letters, and what matches nothing.
const terms = [
  ...['', 'cloud', 'healthcare', 'iso 27001', 'security'],
  ...['baceki', 'rosuta', 'dalcor', 'zanber', 'quilo'],
  ...['bacedifo', 'lomunape', 'taverogu labs', 'berdalzanki', 'jekilomu cloud'],
  ...['ba', 'xo', 'qq', 'nothing here', 'acme'],
];
const requests = terms.map((search) => ({
  path: `/api/vendors?${new URLSearchParams({ search, pageSize: 9 })}`,
}));

export async function* search(cluster) {
  const { site, superuserUrl } = cluster;
  const urlOf = (pathname) => Object.assign(new URL(superuserUrl), { pathname }).href;
  await runSql(urlOf('attestry'), ...seed(100_000));

  const scripts = [];
  for (const { path } of requests)
    scripts.push(await statementsOf(cluster, () => fetch(site.origin + path)));
  const sign = createTokenSigner(cluster.settingsOf('gateway').CALLER_PRIVATE_KEY);
  const direct = (origin, clients) => async () => {
    const token = await sign({ account: null, company: null, proofHolder: null }, 'vendors');
    return wrk(cluster, origin, requests, { clients, headers: { [callerHeader]: token } });
  };
  const service = cluster.addressOf('svc-vendors');

  const { ours, theirs, alone } = await interleave({
    ours: direct(service, 8),
    theirs: () => pgbench(cluster, scripts),
    alone: () => wrk(cluster, site.origin, requests, { clients: 1 }),
  });
  yield ratio(
    'Search among 100,000 at svc-vendors, against pgbench',
    [ours.rate, theirs.rate],
    '/s',
    { least: 0.5 },
  );
  yield figure('The same through the gateway: p95 for one client', alone.p95, ' ms', { most: 20 });

  await runSql(superuserUrl, 'create database million');
  const larger = await startExtra(cluster, 'svc-vendors', {
    DATABASE_URL: urlOf('million'),
    AMQP_PREFIX: 'million',
  });
  await runSql(urlOf('million'), ...seed(1_000_000));
  const { many, few } = await interleave({
    many: direct(larger.origin, 1),
    few: direct(service, 1),
  });
  yield ratio('Search among 1,000,000, against 100,000: p95', [many.p95, few.p95], ' ms', {
    most: 5,
  });
  await larger.stop();
}
