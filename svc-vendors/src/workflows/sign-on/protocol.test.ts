import { hours, minutes } from '@attestry/service-kit';
import { ok, refusalOf } from '../../testing';
import { newSigningKey } from '../../testing/provider';
import { signOnUnderTest } from './testing/harness';

const { service, outside, browser, companyWithSignOn, leaveFor, signOn, visit, connect, signIn } =
  signOnUnderTest();

let company;
beforeAll(async () => (company = await companyWithSignOn()));

const isSignedIn = async (call) => (await call('GET /api/auth/session')).status === 200;

test('an address leads to its provider, with PKCE, a state and a nonce of its own', async () => {
  const person = company.hire();
  const [first, second] = [
    await visit(browser(), person, undefined, { email: person.email }),
    await visit(browser(), person, undefined, { email: person.email }),
  ].map(({ url }) => Object.fromEntries(url.searchParams));

  expect(first).toMatchObject({
    response_type: 'code',
    code_challenge_method: 'S256',
    scope: 'openid email profile groups',
    login_hint: person.email,
    redirect_uri: 'http://attestry.test/signin/sso/return',
  });
  const secrets = [first, second].flatMap((it) => [it.state, it.nonce, it.code_challenge]);
  expect(new Set(secrets).size).toBe(6);

  const body = { email: 'sam@elsewhere.test' };
  expect(refusalOf(await browser()('POST /api/auth/sign-on/start', { body }))).toBe(
    '404 no_sign_on',
  );
});

test('a token that is signed again but not changed is taken, so the forgeries below fail for their fault', async () => {
  outside.provider.forgery = {};
  expect((await signOn(company, company.hire())).session.vendor.id).toBe(company.id);
});

test.each([
  ['another issuer', { claims: { iss: 'https://other.test' } }, /"iss"/],
  ['another audience', { claims: { aud: 'another-client' } }, /"aud"/],
  ['another nonce', { claims: { nonce: 'another' } }, /"nonce"/],
  ['no nonce', { claims: { nonce: undefined } }, /"nonce"/],
  ['a past expiry', { claims: { exp: 1_000_000 } }, /"exp"/],
  ['another key', { key: newSigningKey() }, /signature/],
  ['a subject that UserInfo does not share', { claims: { sub: 'another' } }, /"sub"/],
])('an ID token with %s signs nobody in', async (_, forgery, reason) => {
  const person = company.hire();
  outside.provider.forgery = forgery;
  const { reply, call } = await signOn(company, person);

  expect(refusalOf(reply)).toBe('403 sign_on_refused');
  expect(reply.body.message).toMatch(reason);
  expect(await isSignedIn(call)).toBe(false);
  expect(await service.db('accounts').where({ email: person.email })).toEqual([]);
});

test('an answer works once, and only with the key of the tab that asked', async () => {
  const person = company.hire();
  const [victim, other] = [await leaveFor(company, person), await leaveFor(company, person)];
  const withOwnState = new URLSearchParams(victim.answer);
  withOwnState.set('state', other.url.searchParams.get('state'));

  expect((await other.finish({ answer: victim.answer })).body.message).toMatch(/"state"/);
  // The stolen code, under the thief's own state: PKCE refuses it.
  expect(refusalOf(await other.finish({ answer: `${withOwnState}` }))).toBe('403 sign_on_refused');
  expect(await isSignedIn(other.call)).toBe(false);

  const { finish } = await leaveFor(company, person);
  expect(ok(await finish()).outcome).toBe('signed_in');
  const replayer = browser();
  expect(refusalOf(await finish({}, replayer))).toBe('403 sign_on_expired');
  expect(await isSignedIn(replayer)).toBe(false);
});

test('an attempt lapses after half an hour, and a sign-in after ten hours of use', async () => {
  const late = await leaveFor(company, company.hire());
  const { call, reply } = await signOn(company, company.hire());
  expect(reply.headers.get('set-cookie')).toContain('Max-Age=36000;');

  service.clock.advance(minutes(31));
  expect(refusalOf(await late.finish())).toBe('403 sign_on_expired');
  service.clock.advance(hours(9));
  expect(await isSignedIn(call)).toBe(true);
  service.clock.advance(minutes(30));
  expect(await isSignedIn(call)).toBe(false);
});

test("the provider's own refusal is passed on", async () => {
  const { reply } = await signOn(company, { sub: 'unassigned' });
  expect(reply.body.message).toBe('The provider refused: This person is not assigned.');
});

test.each(['refusing', 'failing'])(
  'a provider that is %s is named as the cause, and ends no sign-in',
  async (outage) => {
    const { call } = await signOn(company, company.hire());
    const underWay = await leaveFor(company, company.hire());
    outside.provider.outage = outage;

    const body = { companyId: company.id };
    expect(refusalOf(await browser()('POST /api/auth/sign-on/start', { body }))).toBe(
      '424 provider_unavailable',
    );
    expect(refusalOf(await underWay.finish())).toBe('424 provider_unavailable');
    expect(await isSignedIn(call)).toBe(true);
    ok(await signIn(company));

    outside.provider.outage = undefined;
    expect(ok(await underWay.finish()).outcome).toBe('signed_in');
  },
);

test('a provider that calls itself by another issuer is not used', async () => {
  const { call } = await companyWithSignOn();
  ok(await call('PUT /api/sign-on/policy', { body: { mode: 'off' } }));
  ok(
    await connect(
      { call },
      { issuer: `${outside.provider.issuer}/.well-known/openid-configuration?tenant=any` },
    ),
  );
  expect((await call('POST /api/sign-on/test')).body.message).toMatch(/not the issuer that is set/);
});

test('a provider is called only where the operator allows', async () => {
  await service.restart({ OUTBOUND_ALLOW: '' });
  const reply = await browser()('POST /api/auth/sign-on/start', {
    body: { companyId: company.id },
  });
  expect(reply.body.message).toBe(
    'The sign-on provider did not answer. The address must start with https://.',
  );
  const issuer = outside.provider.issuer.replace('http', 'https');
  expect((await connect(company, { issuer })).body.fields.issuer).toMatch(/private network/);
});
