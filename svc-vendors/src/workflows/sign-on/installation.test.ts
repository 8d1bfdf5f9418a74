import { newId } from '@attestry/service-kit';
import { adminLogin, ok, refusalOf } from '../../testing';
import { signOnUnderTest } from './testing/harness';

const {
  service,
  outside,
  browser,
  newCompany,
  signIn,
  continueAs,
  signOn,
  leaveFor,
  visit,
  ...steps
} = signOnUnderTest(({ issuer, clientId, clientSecret }) => ({
  SIGN_ON_ISSUER: issuer,
  SIGN_ON_CLIENT_ID: clientId,
  SIGN_ON_CLIENT_SECRET: clientSecret,
  SIGN_ON_DOMAINS: 'Operator.test, attestry.test',
  SIGN_ON_NAME: 'Operator ID',
  SIGN_ON_ADMIN_GROUP: 'admins',
}));

const hire = (claims) => outside.provider.add({ email: `${newId()}@operator.test`, ...claims });
const admins = async () =>
  ok(await service.internal('GET /internal/admins')).map(({ email }) => email);

test('it is named, and found by an address at its domains alone', async () => {
  expect(ok(await browser()('GET /api/auth/sign-on'))).toEqual({ name: 'Operator ID' });
  const person = hire();
  const { finish } = await visit(browser(), person, undefined, { email: person.email });
  expect(ok(await finish()).outcome).toBe('signed_in');
  expect((await signOn(null, hire({ email: 'sam@elsewhere.test' }))).reply.status).toBe(403);
});

test("the admins' group gives the role at each sign-in, and to no other way in", async () => {
  const person = hire({ groups: ['admins'] });
  const { call, session } = await signOn(null, person);
  expect(session).toMatchObject({ isAdmin: true, signedOnWith: 'installation' });
  ok(await call('GET /api/admin/stats'));
  expect(await admins()).toContain(person.email);

  const byCode = await continueAs(person.email);
  expect((await byCode.call('GET /api/admin/stats')).status).toBe(403);

  person.groups = [];
  expect((await signOn(null, person)).session.isAdmin).toBe(false);
  expect((await call('GET /api/admin/stats')).status).toBe(403);
  expect(await admins()).not.toContain(person.email);
});

test("asserting an admin's address gives neither the account nor the role", async () => {
  const person = hire({ email: adminLogin.email });
  expect(ok(await (await leaveFor(null, person)).finish()).outcome).toBe('needs_code');
  expect((await signOn(null, person)).session.isAdmin).toBe(false);
});

test("it opens an account's companies, but for one that requires its own provider", async () => {
  const person = hire();
  const own = await newCompany({ email: person.email });
  const strict = await steps.companyWithSignOn();
  await steps.enrol(strict);
  const token = await steps.invite(strict, person.email, 'editor');
  ok(
    await steps.setMode(
      strict,
      'required',
      ok(await strict.call('GET /api/auth/session')).account.id,
    ),
  );

  const { call, session } = await signOn(null, person);
  expect(session.vendor.id).toBe(own.id);
  ok(await call('POST /api/team/join', { body: { token } }));
  expect(refusalOf(await call('GET /api/team/members'))).toBe('403 sign_on_required');
});

test("where it is required of admins, an admin's code no longer gives the role", async () => {
  await service.restart({ REQUIRE_ADMIN_SIGN_ON: 'true' });
  const call = browser();
  ok(await signIn(adminLogin, call));
  expect(refusalOf(await call('GET /api/admin/stats'))).toBe('403 sign_on_required');
  expect((await signOn(null, hire({ groups: ['admins'] }))).session.isAdmin).toBe(true);
});

test('its sign-ins end when the operator removes it', async () => {
  const { call } = await signOn(null, hire({ groups: ['admins'] }));
  await service.restart({
    SIGN_ON_ISSUER: '',
    SIGN_ON_CLIENT_ID: '',
    SIGN_ON_CLIENT_SECRET: '',
    SIGN_ON_DOMAINS: '',
  });
  expect((await call('GET /api/auth/session')).status).toBe(401);
});

test.each([
  [{ SIGN_ON_DOMAINS: '' }, /^SIGN_ON_ISSUER must be set together with/],
  [{ SIGN_ON_DOMAINS: 'gmail.com' }, /^SIGN_ON_DOMAINS must be your own/],
  [{ REQUIRE_ADMIN_SIGN_ON: 'true', SIGN_ON_ADMIN_GROUP: '' }, /^REQUIRE_ADMIN_SIGN_ON needs/],
  [{ DNS_SERVERS: 'dns.test' }, /^DNS_SERVERS must be IP addresses/],
])('it does not start with %j', (changes, message) =>
  expect(service.restart(changes)).rejects.toThrow(message),
);
