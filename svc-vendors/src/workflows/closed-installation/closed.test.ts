import { newId } from '@attestry/service-kit';
import { logoFile } from '../../directory/branding/testing/fixture';
import {
  adminLogin,
  companyForm,
  documentEvent,
  newAddress,
  ok,
  refusalOf,
  vendorsUnderTest,
} from '../../testing';

const { service, browser, prove, continueAs, invite, listedCompany, lastEvent } =
  vendorsUnderTest();

const closed = '403 closed_installation';
const open = () => service.restart({ HOST_COMPANY: '' });
const hostNow = async () => ok(await service.internal('GET /internal/host-company')).host;
const factsOf = async ({ id }) =>
  ok(await service.internal('POST /internal/companies/lookup', { body: { ids: [id] } }))[0];
const sessionOf = async (call) => ok(await call('GET /api/auth/session'));

async function close(name = 'Acme Ltd', email = newAddress()) {
  await service.restart({ HOST_COMPANY: `${name} <${email}>` });
  const host = await hostNow();
  const { call } = await continueAs(email);
  return { ...host, email, call, params: { vendorId: host.id, uniqueId: host.uniqueId } };
}

async function publish({ call, params }) {
  const { email, companyName, ...body } = companyForm();
  ok(await call('PATCH /api/vendors/:vendorId', { params, body }));
  return ok(await call('POST /api/vendors/:vendorId/submit', { params }));
}

async function tryToEnter(email = newAddress(), call = browser()) {
  await prove(call, email, 'sign_in');
  return refusalOf(await call('POST /api/auth/continue', { body: { email, name: 'Sam Doe' } }));
}

afterEach(open);

test("an authenticator app shows the host's name, without the colon that would split it", async () => {
  const { call } = await close('Acme: Labs');
  const { uri } = ok(await call('POST /api/auth/second-factor/setup', { body: {} }));
  expect(new URL(uri).searchParams.get('issuer')).toBe('Acme Labs');
  expect(uri).not.toContain('Attestry');
});

describe('the setting', () => {
  test('makes the host and its owner once, and a restart undoes no later change', async () => {
    expect(await hostNow()).toBeNull();
    const host = await close();
    expect((await sessionOf(host.call)).vendor).toMatchObject({ id: host.id, role: 'owner' });
    const { params } = host;
    ok(await host.call('PATCH /api/vendors/:vendorId', { params, body: { companyName: 'Apex' } }));

    await service.restart({ HOST_COMPANY: `Acme Ltd <${host.email.toUpperCase()}>` });
    expect(await hostNow()).toMatchObject({ id: host.id, name: 'Apex', isPublished: false });
  });

  test('with a corrected address gives the same host another owner', async () => {
    const [mistyped, mended] = [await close(), await close()];
    expect((await sessionOf(mended.call)).vendor).toMatchObject({ id: mistyped.id, role: 'owner' });
  });

  test("takes over a trial's company, and hides the others until it is removed", async () => {
    const [own, other] = [await listedCompany(), await listedCompany()];
    const seen = () =>
      Promise.all(
        ['', '/answers', '/updates', '/badge.svg'].map(
          async (part) =>
            (await browser()(`GET /api/vendors/:uniqueId${part}`, { params: other.params })).status,
        ),
      );

    expect(await close('Acme', own.email)).toMatchObject({ id: own.id, isPublished: true });
    expect(await seen()).toEqual([404, 404, 404, 404]);
    expect(await factsOf(other)).toMatchObject({ standing: 'guest', status: 'draft' });
    expect(
      ok(
        await service.internal('POST /internal/listed-profiles', { body: { offset: 0, limit: 9 } }),
      ),
    ).toMatchObject({ profiles: [{ uniqueId: own.uniqueId }] });

    await open();
    expect(await seen()).toEqual([200, 200, 200, 200]);
    const { standing, invitationLimitLifted } = await factsOf(own);
    expect([standing, invitationLimitLifted]).toEqual([undefined, false]);
  });

  test.each(['Acme', '<sam@acme.test>', 'Acme <sam>', `Acme <${adminLogin.email}>`])(
    'is refused as %s',
    (HOST_COMPANY) =>
      expect(service.restart({ HOST_COMPANY })).rejects.toThrow(/^HOST_COMPANY must/),
  );
});

test('there is no signup, directory or edit request, even by a link from before', async () => {
  const [call, form] = [browser(), companyForm()];
  const person = {
    email: form.email,
    firstName: 'Sam',
    lastName: 'Doe',
    country: 'United Kingdom',
    referralSource: 'Other',
  };
  ok(await call('POST /api/auth/signup', { body: person }));
  const { token } = await lastEvent('signup.requested', ({ email }) => email === form.email);
  await prove(call, form.email);
  const host = await close();
  await publish(host);

  const password = `Aa1!${newId()}`;
  const request = { requesterName: 'Sam', requesterEmail: form.email, requesterCompany: 'Acme' };
  for (const [route, input] of [
    ['POST /api/auth/signup', { body: person }],
    ['POST /api/auth/confirm-email', { body: { token, password } }],
    ['POST /api/vendors', { body: form }],
    ['GET /api/vendors'],
    ['GET /api/stats'],
    [
      'POST /api/vendors/:uniqueId/edit-request',
      { params: host.params, body: { ...request, reason: 'I work there now.' } },
    ],
  ]) {
    expect([route, refusalOf(await call(route, input))]).toEqual([route, closed]);
  }
});

test('a newcomer gets in if invited, or while the host has documents to ask for', async () => {
  const [host, supplier, colleague] = [await close(), newAddress(), newAddress()];
  await service.deliver('guest.invited', { vendorId: host.id, email: supplier });
  await invite(host, colleague, 'viewer');
  expect([await tryToEnter(supplier), await tryToEnter(colleague)]).toEqual(['200', '200']);

  const report = documentEvent(host.id, { visibility: 'on_request' });
  await service.deliver('document.changed', report);
  expect(await tryToEnter()).toBe(closed);
  await publish(host);
  expect(await tryToEnter()).toBe('200');
  await service.deliver('document.changed', { ...report, version: 2, visibility: 'public' });
  expect(await tryToEnter()).toBe(closed);
});

test('a guest has one company, which cannot be listed', async () => {
  const [host, email] = [await close(), newAddress()];
  await service.deliver('guest.invited', { vendorId: host.id, email });
  const { call } = await continueAs(email);
  const start = () => call('POST /api/auth/companies', { body: { companyName: 'Supplier' } });
  const params = { vendorId: ok(await start()).id };

  expect(refusalOf(await start())).toBe(closed);
  expect(refusalOf(await call('POST /api/vendors/:vendorId/submit', { params }))).toBe(closed);
});

test('the host waits for no admin, has no daily limits, and cannot be deleted', async () => {
  const host = await close();
  const { call, params } = host;
  const rawBody = new FormData();
  rawBody.set('file', new Blob([logoFile.bytes]), 'logo.png');
  const { logoId } = ok(await call('PUT /api/trust-page/logo', { rawBody }));
  expect((await browser()('GET /api/logos/:logoId', { params: { logoId } })).status).toBe(200);
  expect((await browser()('GET /api/vendors/:uniqueId', { params })).status).toBe(404);
  expect(await factsOf(host)).toMatchObject({ standing: 'host', invitationLimitLifted: true });

  expect((await publish(host)).status).toBe('listed');
  ok(await call('PATCH /api/vendors/:vendorId', { params, body: { companyName: 'Apex' } }));
  expect(await hostNow()).toMatchObject({ name: 'Apex', logoId, isPublished: true });

  for (let sent = 0; sent < 51; sent++) {
    ok(await call('POST /api/team/invitations', { body: { email: newAddress(), role: 'viewer' } }));
  }
  expect(refusalOf(await call('POST /api/company/deletion', { body: {} }))).toBe(
    '409 host_company',
  );
});
