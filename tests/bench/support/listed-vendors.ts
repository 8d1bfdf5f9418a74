import { industries } from '@attestry/contracts/catalog';

const array = (words) => `(array['${words.join("','")}'])`;
const pick = (words, salt) =>
  `${array(words)}[1 + abs(hashtext(n || '${salt}') % ${words.length})]`;
const syllables =
  'ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo yu zan ber cor dal'.split(' ');
const trades =
  'Cloud Systems Labs Health Logistics Partners Analytics Payments Security Foods'.split(' ');

const forEachIndex = (sql) =>
  `do $$ declare it record; begin for it in select * from set_aside loop execute ${sql}; end loop; end $$`;

/** Listed vendors with made-up names, each with a score, two frameworks, a partner and a document. */
export const listedVendors = (count) => [
  'set search_path = vendors, public',
  `set maintenance_work_mem = '512MB'`,
  // Building an index afterwards is much quicker than keeping it up row by row.
  `create temporary table set_aside as select indexname, indexdef from pg_indexes
  where schemaname = 'vendors' and tablename = 'vendors' and indexdef not like '% UNIQUE %'`,
  forEachIndex(`'drop index ' || it.indexname`),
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
  forEachIndex('it.indexdef'),
  'vacuum analyze',
];
