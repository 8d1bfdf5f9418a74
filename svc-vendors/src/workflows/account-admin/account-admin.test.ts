import { days, hours, newId } from '@attestry/service-kit';
import { adminLogin, newAddress, ok, refusalOf } from '../../testing';
import { signOnUnderTest } from '../sign-on/testing/harness';

const {
  service,
  browser,
  newCompany,
  listedCompany,
  addColleague,
  invite,
  enrol,
  prove,
  signIn,
  lastEvent,
  ...steps
} = signOnUnderTest();

const reason = 'Checked by telephone.';
const grave = { reason, editCode: adminLogin.editCode };

let admin;
beforeEach(async () => ok(await signIn(adminLogin, (admin = browser()))));

const find = async (query) => ok(await admin('GET /api/admin/accounts', { query }));
const isSignedIn = async (call) => (await call('GET /api/auth/session')).status === 200;

async function act(step, { email }, body) {
  const [{ id: accountId }] = await find({ search: email });
  return admin(`POST /api/admin/accounts/:accountId/${step}`, { params: { accountId }, body });
}

async function logOf(call, route, search) {
  await service.settle();
  return ok(await call(route, { query: { search, kind: 'security' } }));
}

test('an account is found by its address, its name or its company', async () => {
  const company = await newCompany({ companyName: '100% Widgets' });
  const colleague = await addColleague(company, 'editor');
  await enrol(colleague);

  expect(await find({ search: colleague.email.toUpperCase() })).toMatchObject([
    {
      name: 'Alex Roe',
      hasSecondFactor: true,
      signIns: 1,
      isAdmin: false,
      companies: [{ id: company.id, role: 'editor', isEmergencyOwner: false }],
    },
  ]);
  const emailsOf = async (query) => (await find(query)).map(({ email }) => email);
  expect(await emailsOf({ search: 'alex roe' })).toEqual([colleague.email]);
  expect(await emailsOf({ search: '%' })).toEqual([colleague.email, company.email]);
  expect(await emailsOf({ status: 'admin' })).toEqual([adminLogin.email]);
  expect(await emailsOf({ status: 'disabled' })).toEqual([]);
});

test("ending its sign-ins ends nobody else's, and is in both logs", async () => {
  const company = await newCompany();
  const colleague = await addColleague(company, 'viewer');
  ok(await act('end-sign-ins', colleague));
  expect([await isSignedIn(colleague.call), await isSignedIn(company.call)]).toEqual([false, true]);

  const entry = {
    description: "End an account's sign-ins",
    target: colleague.email,
    outcome: 'done',
  };
  expect(await logOf(admin, 'GET /api/admin/audit-log', colleague.email)).toMatchObject([
    { ...entry, actor: adminLogin.email },
  ]);
  expect((await logOf(company.call, 'GET /api/audit-log', colleague.email))[0]).toMatchObject({
    ...entry,
    actor: 'An Attestry admin',
  });
  ok(await signIn(colleague));
});

test('a disabled account has no way in and hears nothing, until it is enabled', async () => {
  const company = await steps.companyWithSignOn();
  const { email, editCode } = company;
  const person = company.hire({ email });
  const signedOn = await steps.signOn(company, person);
  const colleague = await addColleague(company, 'viewer');
  const teamToken = await invite(company, newAddress(), 'owner');
  const { token: secret } = ok(
    await company.call('POST /api/tokens', { body: { name: 'Script', scope: 'read' } }),
  );
  const bearer = async () =>
    ok(await service.internal('POST /internal/tokens/resolve', { body: { secret } })).bearer;

  for (let time = 0; time < 2; time++) ok(await act('disable', company, { reason }));
  expect(await service.published('account.disabled')).toEqual([{ email, reason }]);
  expect([await isSignedIn(company.call), await isSignedIn(signedOn.call), await bearer()]).toEqual(
    [false, false, null],
  );
  expect((await browser()('GET /api/team/join/:teamToken', { params: { teamToken } })).status).toBe(
    404,
  );

  const call = browser();
  await prove(call, email, 'sign_in');
  await prove(call, email, 'edit_code_recovery');
  for (const reply of [
    await signIn({ email, editCode }),
    await signIn({ vendorId: company.id, editCode }),
    await call('POST /api/auth/continue', { body: { email } }),
    await call('POST /api/update-edit-code', {
      body: { vendorId: company.id, newEditCode: newId() },
    }),
    (await steps.signOn(company, person)).reply,
  ]) {
    expect([reply.route, refusalOf(reply)]).toEqual([reply.route, '403 account_disabled']);
  }
  expect(refusalOf(await signIn({ email, editCode: 'a wrong guess' }))).toBe(
    '401 invalid_credentials',
  );
  expect(
    ok(await service.internal('GET /internal/companies/:vendorId/members', company)),
  ).toMatchObject([{ email: colleague.email }]);
  expect(ok(await colleague.call('GET /api/team/members'))[0]).toMatchObject({
    email,
    isDisabled: true,
  });

  ok(await act('enable', company));
  ok(await signIn({ email, editCode }));
  expect([await isSignedIn(company.call), await bearer()]).toEqual([false, null]);
});

test('an admin does none of this to their own account', async () => {
  for (const step of ['end-sign-ins', 'disable', 'reset-second-factor']) {
    expect(refusalOf(await act(step, adminLogin, grave))).toBe('409 own_account');
  }
});

test("removing a second factor takes the admin's code, and leaves the password", async () => {
  const company = await newCompany();
  await enrol(company);
  const credentials = { email: company.email, editCode: company.editCode };
  for (const editCode of [undefined, company.editCode]) {
    expect(
      (await act('reset-second-factor', company, { reason, editCode })).body.fields,
    ).toHaveProperty('editCode');
  }
  expect(refusalOf(await signIn(credentials))).toBe('401 second_factor_required');

  ok(await act('reset-second-factor', company, grave));
  expect(await isSignedIn(company.call)).toBe(false);
  ok(await signIn(credentials, company.call));
  expect(ok(await company.call('GET /api/auth/second-factor'))).toMatchObject({
    enabled: false,
    recoveryCodesLeft: 0,
  });
  expect(await lastEvent('second-factor.reset', () => true)).toEqual({
    email: company.email,
    reason,
    emergencyOwnerOf: [],
  });
  const log = await logOf(admin, 'GET /api/admin/audit-log', company.email);
  expect(log.map(({ outcome }) => outcome)).toEqual(['done', 'refused', 'refused']);
  expect(JSON.stringify(log)).not.toContain(adminLogin.editCode);
  expect((await act('reset-second-factor', company, grave)).status).toBe(409);
});

test('an emergency owner is marked for the admin, and a reset says whose way in it ends', async () => {
  const company = await steps.companyWithSignOn();
  await enrol(company);
  const [{ id, companies }] = await find({ search: company.email });
  ok(await steps.setMode(company, 'required', id));
  expect((await find({ search: company.email }))[0].companies).toMatchObject([
    { isEmergencyOwner: true },
  ]);

  ok(await act('reset-second-factor', company, grave));
  const reset = await lastEvent('second-factor.reset', ({ email }) => email === company.email);
  expect(reset.emergencyOwnerOf).toEqual([companies[0].companyName]);
});

describe("an admin's deletion of a company", () => {
  const remove = ({ params }, body = grave) =>
    admin('POST /api/admin/vendors/:vendorId/deletion', { params, body });
  const undo = ({ params }) => admin('DELETE /api/admin/vendors/:vendorId/deletion', { params });
  const isListed = async ({ params }) =>
    (await browser()('GET /api/vendors/:uniqueId', { params })).status === 200;

  test('unlists it at once, and is for an admin alone to undo', async () => {
    const company = await listedCompany();
    expect((await remove(company, { reason })).status).toBe(400);
    expect(await isListed(company)).toBe(true);

    const { deletionAt } = ok(await remove(company));
    expect(await isListed(company)).toBe(false);
    expect(ok(await company.call('GET /api/auth/session')).vendor).toMatchObject({
      deletionAt,
      deletionByAdmin: true,
    });
    ok(await company.call('POST /api/company/deletion', { body: { editCode: company.editCode } }));
    expect((await company.call('DELETE /api/company/deletion')).status).toBe(409);

    ok(await undo(company));
    expect(await isListed(company)).toBe(true);
  });

  test("takes over an owner's request, which an admin cannot undo", async () => {
    const company = await listedCompany();
    const asked = ok(
      await company.call('POST /api/company/deletion', { body: { editCode: company.editCode } }),
    );
    expect((await undo(company)).status).toBe(409);
    expect(ok(await remove(company))).toEqual(asked);
    expect((await company.call('DELETE /api/company/deletion')).status).toBe(409);
    ok(await undo(company));
    expect(await isListed(company)).toBe(true);
  });

  test('purges it after a week, and leaves one entry that says who did it and why', async () => {
    const company = await newCompany();
    ok(await remove(company));
    for (const wait of [days(7), hours(2)]) {
      await service.settle();
      service.clock.advance(wait);
    }
    await service.settle();

    ok(await signIn(adminLogin, admin));
    expect((await admin('GET /api/admin/vendors/:vendorId', company)).status).toBe(404);
    expect(await find({ search: company.email })).toEqual([]);
    expect(await logOf(admin, 'GET /api/admin/audit-log', company.companyName)).toMatchObject([
      { actor: adminLogin.email, description: 'Have a company purged', details: { reason } },
    ]);
  });

  test('is refused for the host of a closed installation', async () => {
    await service.restart({ HOST_COMPANY: `Acme <${newAddress()}>` });
    const { host } = ok(await service.internal('GET /internal/host-company'));
    expect(refusalOf(await remove({ params: { vendorId: host.id } }))).toBe('409 host_company');
  });
});
