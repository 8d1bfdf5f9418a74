import { ok, scoreEvent, vendorsUnderTest } from '../testing';

const { service, browser, newCompany, listedCompany } = vendorsUnderTest();

const search = (query) => browser()('GET /api/vendors', { query });
const names = async (query) => ok(await search(query)).map(({ companyName }) => companyName);

beforeAll(async () => {
  const companies = [
    ['Société Générale', 'Finance', ['SOC2'], 95, 'A+'],
    ['Łódź 100% Data', 'Technology', ['ISO27001', 'GDPR'], 72, 'B'],
    ['Жёлтый_Дом', 'Technology', ['Other'], 55, 'D'],
    ['Anew', 'Retail', []],
  ];
  for (const [companyName, industry, selectedFrameworks, score, grade] of companies) {
    const { id, call, params } = await listedCompany({ companyName, industry });
    ok(await call('PATCH /api/vendors/:vendorId', { params, body: { selectedFrameworks } }));
    if (grade) await service.deliver('profile-score.changed', scoreEvent(id, 1, score, grade));
  }
  await newCompany({ companyName: 'Société Pending' });
});

test.each([
  [{ search: '  SOCIETE gén ' }, ['Société Générale']],
  [{ search: 'socie\u0301te\u0301' }, ['Société Générale']],
  [{ search: 'lodz' }, ['Łódź 100% Data']],
  [{ search: 'ЖЁЛТЫЙ' }, ['Жёлтый_Дом']],
  [{ search: '%' }, ['Łódź 100% Data']],
  [{ search: '％' }, ['Łódź 100% Data']],
  [{ search: '_' }, ['Жёлтый_Дом']],
  [{ search: '\\' }, []],
  [{ search: 'techno' }, ['Łódź 100% Data', 'Жёлтый_Дом']],
  [{ search: 'iso 27001' }, ['Łódź 100% Data']],
  [{ search: 'soc2' }, ['Société Générale']],
  [{ search: 'generale finance' }, []],
  [{ industry: 'Finance' }, ['Société Générale']],
  [{ framework: 'GDPR' }, ['Łódź 100% Data']],
  [{ minGrade: 'B' }, ['Société Générale', 'Łódź 100% Data']],
  [{ industry: 'All Industries' }, ['Société Générale', 'Łódź 100% Data', 'Жёлтый_Дом', 'Anew']],
  [{ sort: 'newest', pageSize: 2 }, ['Anew', 'Жёлтый_Дом']],
  [{ sort: 'name', pageSize: 2, page: 1 }, ['Anew', 'Łódź 100% Data']],
  [{ page: 9 }, []],
])('%j finds %j', async (query, found) => {
  expect(await names(query)).toEqual(found);
});

test.each([
  { page: 0 },
  { page: 1.5 },
  { page: 1e21 },
  { pageSize: 201 },
  { sort: 'id' },
  { search: 'a\0' },
])('%j is refused', async (query) => {
  const { status, body } = await search(query);
  expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(query)]);
});

test('counting stops at 1,000, and paging does not', async () => {
  await service.db.raw(`
    insert into vendors (id, unique_id, company_name, name_key, search_text, status, created_at, updated_at)
    select 'v' || n, 'u' || n, name, name, name, 'listed', now(), now()
    from generate_series(1, 1001) as n, format('bulk %s', lpad(n::text, 4, '0')) as name`);
  const counts = async (text) => {
    const { headers } = await search({ search: text, pageSize: 1 });
    return [headers.get('x-total-count'), headers.get('x-total-capped')];
  };

  expect(await counts('bulk 0')).toEqual(['999', null]);
  expect(await counts('bulk')).toEqual(['1000', 'true']);
  expect(await names({ search: 'bulk', sort: 'name', pageSize: 200, page: 6 })).toEqual([
    'bulk 1001',
  ]);
});
