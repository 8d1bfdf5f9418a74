import { newId } from '@attestry/service-kit';
import { ok, vendorsUnderTest } from '../../../testing';
import { startDns } from '../../../testing/dns';
import { providerRange, startProvider } from '../../../testing/provider';

/** svc-vendors beside a provider and a DNS server, with the steps of single sign-on. */
export function signOnUnderTest(moreSettings = () => ({})) {
  const outside = {};
  const vendors = vendorsUnderTest(async () => {
    outside.dns = await startDns();
    outside.provider = await startProvider('http://attestry.test');
    const { dns, provider } = outside;
    return { DNS_SERVERS: dns.address, OUTBOUND_ALLOW: providerRange, ...moreSettings(provider) };
  });
  afterEach(() => Object.assign(outside.provider, { forgery: undefined, outage: undefined }));
  afterAll(() => Promise.all([outside.provider.stop(), outside.dns.stop()]));

  async function addDomain({ call }, domain) {
    const added = ok(await call('POST /api/sign-on/domains', { body: { domain } }));
    return { ...added, params: { signOnDomainId: added.id } };
  }

  async function proveDomain(company, domain) {
    const added = await addDomain(company, domain);
    outside.dns.records.set(added.record.name, [added.record.value]);
    ok(await company.call('POST /api/sign-on/domains/:signOnDomainId/check', added));
    return added;
  }

  function connect({ call }, fields = {}) {
    const { issuer, clientId, clientSecret } = outside.provider;
    return call('PUT /api/sign-on/provider', {
      body: { issuer, clientId, clientSecret, ...fields },
    });
  }

  /** Goes to the provider as `person`. `finish` hands in its answer, and can be called again. */
  async function visit(call, person, route = 'POST /api/auth/sign-on/start', body = undefined) {
    const { url, key } = ok(await call(route, { body }));
    const answer = await outside.provider.logIn(url, person);
    const finish = (more, by = call) =>
      by('POST /api/auth/sign-on/finish', { body: { key, answer, ...more } });
    return { url: new URL(url), key, answer, finish };
  }

  async function runTest({ call }, person) {
    ok(await (await visit(call, person, 'POST /api/sign-on/test')).finish());
    return ok(await call('GET /api/sign-on')).test;
  }

  const setMode = ({ call }, mode, emergencyOwnerId) =>
    call('PUT /api/sign-on/policy', { body: { mode, emergencyOwnerId } });

  /** A company with optional sign-on. `hire` adds someone at its domain to the provider. */
  async function companyWithSignOn(fields) {
    const domain = `${newId()}.test`;
    const company = await vendors.newCompany({ email: `owner@${domain}` });
    const hire = (claims) => outside.provider.add({ email: `${newId()}@${domain}`, ...claims });
    const proved = await proveDomain(company, domain);
    ok(await connect(company, fields));
    await runTest(company, hire());
    ok(await setMode(company, 'optional'));
    return { ...company, email: `owner@${domain}`, domain, proved, hire };
  }

  /** For a company's provider or, with null, the installation's. */
  const leaveFor = (company, person, call = vendors.browser()) =>
    visit(call, person, undefined, { companyId: company?.id }).then((it) => ({ ...it, call }));

  /** Signs in, with the mailed code if it is asked for. */
  async function signOn(company, person) {
    const { call, finish } = await leaveFor(company, person);
    let reply = await finish();
    if (reply.body.outcome === 'needs_code') {
      vendors.service.clock.advance(60_000);
      await vendors.prove(call, person.email, 'sign_in');
      reply = await finish();
    }
    return { call, reply, session: (await call('GET /api/auth/session')).body };
  }

  return {
    ...vendors,
    outside,
    addDomain,
    proveDomain,
    connect,
    visit,
    runTest,
    setMode,
    companyWithSignOn,
    leaveFor,
    signOn,
  };
}
