import { newId } from '@attestry/service-kit';
import { ok, refusalOf } from '../../testing';
import { signOnUnderTest } from './testing/harness';

const { service, outside, browser, newCompany, asAdmin, lastEvent, ...steps } = signOnUnderTest();
const {
  addDomain,
  proveDomain,
  connect,
  runTest,
  setMode,
  companyWithSignOn,
  signOn,
  leaveFor,
  visit,
} = steps;

const newDomain = () => `${newId()}.test`;
const check = ({ call }, domain) => call('POST /api/sign-on/domains/:signOnDomainId/check', domain);
const confirm = (domain) =>
  asAdmin('POST /api/admin/sign-on-domains/:signOnDomainId/confirm', domain);

test("a domain is proved only by this company's own record", async () => {
  const [company, rival, name] = [await newCompany(), await newCompany(), newDomain()];
  const domain = await addDomain(company, ` @${name.toUpperCase()}`);
  const rivals = await addDomain(rival, name);
  expect(domain.record.name).toBe(`_attestry.${name}`);

  expect((await check(company, domain)).body.message).toMatch(/has no TXT record yet/);
  outside.dns.records.set(domain.record.name, null);
  expect(refusalOf(await check(company, domain))).toBe('409 dns_failed');

  outside.dns.records.set(domain.record.name, ['v=spf1 -all', domain.record.value]);
  expect((await check(rival, rivals)).body.message).toMatch(/not with this value/);
  expect(ok(await check(company, domain)).provedBy).toBe('dns');

  outside.dns.records.set(domain.record.name, [rivals.record.value]);
  expect(refusalOf(await check(rival, rivals))).toBe('409 domain_taken');
  expect(refusalOf(await confirm(rivals))).toBe('409 domain_taken');
});

test.each(['gmail.com', 'https://acme.test', 'sam@acme.test', 'localhost', '10.0.0.1'])(
  '%s is no domain of a company',
  async (domain) => {
    const { call } = await newCompany();
    expect(refusalOf(await call('POST /api/sign-on/domains', { body: { domain } }))).toBe(
      '400 invalid',
    );
  },
);

test("an admin confirms a domain when asked, and the company's log says so", async () => {
  const company = await newCompany();
  const domain = await addDomain(company, newDomain());
  for (let time = 0; time < 2; time++)
    ok(await company.call('POST /api/sign-on/domains/:signOnDomainId/ask', domain));
  const asked = await service.published('sign-on.domain-asked');
  expect(asked.filter(({ vendorId }) => vendorId === company.id)).toHaveLength(1);

  expect(ok(await confirm(domain)).provedBy).toBe('admin');
  await service.settle();
  expect(
    ok(await company.call('GET /api/audit-log', { query: { kind: 'security' } }))[0],
  ).toMatchObject({
    description: "Confirm that a mail domain is a company's",
    target: domain.domain,
  });
});

test('it is turned on only after a test of this very connection has passed', async () => {
  const [company, domain] = [await newCompany(), newDomain()];
  const person = outside.provider.add({ email: `sam@${domain}`, groups: ['risk', 'all'] });
  const turnOn = async () => (await setMode(company, 'optional')).body;
  expect((await turnOn()).message).toBe('Connect a provider first.');

  ok(await connect(company, { editorGroups: ['risk'] }));
  expect((await runTest(company, person)).problem).toMatch(/not at a domain that is proved/);
  expect((await turnOn()).message).toBe('Prove a mail domain first.');
  await proveDomain(company, domain);
  expect((await turnOn()).message).toMatch(/must pass a test/);
  const body = { email: person.email };
  expect(refusalOf(await browser()('POST /api/auth/sign-on/start', { body }))).toBe(
    '404 no_sign_on',
  );

  expect(await runTest(company, person)).toMatchObject({
    problem: null,
    email: person.email,
    groups: ['risk', 'all'],
    role: 'editor',
  });
  expect(await service.db('accounts').where(body)).toEqual([]);

  const begun = await visit(company.call, person, 'POST /api/sign-on/test');
  expect(ok(await connect(company, { clientSecret: 'mistyped' })).test).toBeNull();
  expect(refusalOf(await begun.finish())).toBe('403 sign_on_expired');
  expect((await runTest(company, person)).problem).toMatch(/provider refused/);
  expect((await turnOn()).message).toMatch(/must pass a test/);

  ok(await connect(company));
  await runTest(company, person);
  expect((await turnOn()).mode).toBe('optional');
});

test('the secret is stored encrypted, never shown, and never sent to another issuer', async () => {
  const company = await newCompany();
  const { issuer, clientSecret } = outside.provider;
  const saved = await connect(company, { issuer: `${issuer}/.well-known/openid-configuration` });
  expect(ok(saved).provider.issuer).toBe(issuer);
  await service.settle();
  const stored = [await service.db('signOnProviders'), await service.db('auditLog')];
  expect(saved.text + JSON.stringify(stored)).not.toContain(clientSecret);
  expect(saved.text).not.toMatch(/secret/i);

  ok(await connect(company, { clientSecret: '' }));
  const moved = await connect(company, { issuer: `${issuer}/other`, clientSecret: '' });
  expect(moved.body.fields).toEqual({ clientSecret: 'Client secret is required' });
});

test('while it is on, its issuer, its provider and its last domain stay', async () => {
  const company = await companyWithSignOn();
  expect((await connect(company, { clientId: 'another' })).status).toBe(409);
  expect((await company.call('DELETE /api/sign-on/provider')).status).toBe(409);
  expect(
    (await company.call('DELETE /api/sign-on/domains/:signOnDomainId', company.proved)).status,
  ).toBe(409);

  ok(await connect(company, { clientSecret: '', ownerGroups: ['it'] }));
  expect(
    await lastEvent('sign-on.settings-changed', ({ vendorId }) => vendorId === company.id),
  ).toMatchObject({ by: company.email });
});

test.each([
  ['its owner turns it off', (company) => setMode(company, 'off')],
  [
    'an admin takes its last domain',
    ({ proved }) => asAdmin('DELETE /api/admin/sign-on-domains/:signOnDomainId', proved),
  ],
])("the provider's sign-ins end when %s, those under way too", async (_, end) => {
  const company = await companyWithSignOn();
  const { call } = await signOn(company, company.hire());
  const underWay = await leaveFor(company, company.hire());

  ok(await end(company));
  expect((await call('GET /api/auth/session')).status).toBe(401);
  expect(refusalOf(await underWay.finish())).toBe('403 sign_on_expired');
  expect(ok(await company.call('GET /api/sign-on')).mode).toBe('off');
});
