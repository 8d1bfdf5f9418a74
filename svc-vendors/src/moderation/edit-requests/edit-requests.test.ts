import { accountEndpoints } from '@attestry/contracts/vendors';
import { days } from '@attestry/service-kit';
import { newAddress, ok, vendorsUnderTest } from '../../testing';

const { service, browser, lastEvent, newCompany, listedCompany, addColleague, asAdmin, signIn } =
  vendorsUnderTest();

const signupChoices = accountEndpoints['POST /api/auth/signup'].example;

const form = (requesterEmail) => ({
  requesterName: 'Sam Doe',
  requesterEmail,
  reason: 'I now look after security here.',
});
const ask = ({ params }, email, fields) =>
  browser()('POST /api/vendors/:uniqueId/edit-request', {
    params,
    body: { ...form(email), ...fields },
  });
const requestsBy = async (search) =>
  ok(await asAdmin('GET /api/admin/edit-requests', { query: { search } }));
const adminStep = (step, { id }, body) =>
  asAdmin(`POST /api/admin/edit-requests/:editRequestId/${step}`, {
    params: { editRequestId: id },
    body,
  });
const decide = ({ call }, { id }, outcome) =>
  call('POST /api/edit-requests/:editRequestId/decide', {
    params: { editRequestId: id },
    body: { outcome },
  });
const roles = async ({ call }) =>
  ok(await call('GET /api/auth/companies')).map(({ id, role }) => [id, role]);

async function approvedRequest(company, email) {
  ok(await ask(company, email));
  const [request] = await requestsBy(email);
  ok(await adminStep('respond', request, { status: 'approved' }));
  return request;
}

const obstacleTo = async (email) => (await requestsBy(email))[0].handoverObstacle;

test('asking twice is one request, and only a listed company can be asked', async () => {
  const [company, email] = [await listedCompany(), newAddress()];
  await Promise.all([ask(company, email), ask(company, email)]);

  expect(await requestsBy(email)).toMatchObject([
    { status: 'pending', companyName: company.companyName },
  ]);
  expect((await ask(await newCompany(), email)).status).toBe(404);
});

test('another reason joins the request that waits, until that is too long', async () => {
  const [company, email] = [await listedCompany(), newAddress()];
  const reason = 'The owner has left the company.';
  for (const fields of [{}, { reason }, { reason }, {}]) ok(await ask(company, email, fields));
  expect(await requestsBy(email)).toMatchObject([{ reason: `${form().reason}\n\n${reason}` }]);

  const askAtLength = (letter) => ask(company, email, { reason: letter.repeat(2000) });
  for (const letter of 'ab') ok(await askAtLength(letter));
  expect(await requestsBy(email)).toHaveLength(1);
  ok(await askAtLength('c'));
  expect(await requestsBy(email)).toHaveLength(2);
});

test('a rejection is final until it is reset, and never reaches the owner', async () => {
  const [company, email] = [await listedCompany(), newAddress()];
  ok(await ask(company, email));
  const [request] = await requestsBy(email);
  ok(await adminStep('respond', request, { status: 'rejected' }));

  expect((await adminStep('respond', request, { status: 'approved' })).status).toBe(409);
  expect((await decide(company, request, 'confirmed')).status).toBe(404);
  ok(await adminStep('reset', request));
  ok(await adminStep('respond', request, { status: 'approved' }));
});

test("only the owner's confirmation makes an editor, and a reset ends that at once", async () => {
  const [company, requester] = [await listedCompany(), await newCompany()];
  const request = await approvedRequest(company, requester.email);
  const activate = () => requester.call('POST /api/auth/companies/:vendorId/activate', company);
  const edit = () =>
    requester.call('PATCH /api/vendors/:vendorId', {
      params: company.params,
      body: { location: 'York' },
    });
  expect((await activate()).status).toBe(404);
  expect((await decide(requester, request, 'confirmed')).status).toBe(404);

  expect(ok(await company.call('GET /api/vendors/:vendorId/edit-requests', company))).toMatchObject(
    [{ id: request.id }],
  );
  ok(await decide(company, request, 'confirmed'));
  ok(await activate());
  ok(await edit());
  expect((await requester.call('GET /api/vendors/:vendorId/edit-requests', company)).status).toBe(
    403,
  );

  ok(await adminStep('reset', request));
  expect((await edit()).status).toBe(404);
  expect(await roles(requester)).toEqual([[requester.id, 'owner']]);
});

test('a confirmation waits for an address that joins later, and a refusal does not', async () => {
  const [company, welcome, unwelcome] = [await listedCompany(), newAddress(), newAddress()];
  ok(await decide(company, await approvedRequest(company, welcome), 'confirmed'));
  ok(await decide(company, await approvedRequest(company, unwelcome), 'declined'));

  expect(await roles(await newCompany({ email: welcome }))).toContainEqual([company.id, 'editor']);
  expect(await roles(await newCompany({ email: unwelcome }))).toHaveLength(1);
});

test('confirming a viewer makes them an editor, and a reset makes them a viewer and says so', async () => {
  const company = await listedCompany();
  const viewer = await addColleague(company, 'viewer');
  const request = await approvedRequest(company, viewer.email);

  expect(ok(await decide(company, request, 'confirmed')).couldEdit).toBe(false);
  expect(await roles(viewer)).toEqual([[company.id, 'editor']]);

  ok(await adminStep('reset', request));
  expect(await roles(viewer)).toEqual([[company.id, 'viewer']]);
  expect(await service.published('edit-request.withdrawn')).toContainEqual(
    expect.objectContaining({ editRequestId: request.id }),
  );
});

test('access that waits for an account is listed, can be withdrawn, and lasts a week', async () => {
  const [company, prompt, withdrawn, late] = [
    await listedCompany(),
    newAddress(),
    newAddress(),
    newAddress(),
  ];
  const requests = [];
  for (const email of [prompt, withdrawn, late]) {
    requests.push(ok(await decide(company, await approvedRequest(company, email), 'confirmed')));
  }
  const waiting = async () =>
    ok(
      await company.call('GET /api/vendors/:vendorId/edit-requests', {
        params: company.params,
        query: { waitingFor: 'account' },
      }),
    ).map(({ requesterEmail }) => requesterEmail);

  const call = browser();
  const person = { ...signupChoices, email: prompt };
  ok(await call('POST /api/auth/signup', { body: person }));
  const { token } = await lastEvent('signup.requested', ({ email }) => email === prompt);
  const body = { token, password: 'Nine tall herons at 6!' };
  expect(ok(await call('POST /api/auth/confirm-email', { body })).vendorId).toBe(company.id);
  expect(await roles({ call })).toEqual([[company.id, 'editor']]);

  ok(await decide(company, requests[1], 'declined'));
  expect(await roles(await newCompany({ email: withdrawn }))).toHaveLength(1);
  expect(await waiting()).toEqual([late]);

  service.clock.advance(days(4));
  expect(await waiting()).toEqual([late]);
  service.clock.advance(days(3));
  expect(await waiting()).toEqual([]);
  expect(await roles(await newCompany({ email: late }))).toHaveLength(1);
});

test("after 14 days' silence a proved colleague can be made the owner, and nobody else", async () => {
  const company = await listedCompany({ email: 'gone@silent.test' });
  const [colleague, outsider] = [
    await newCompany({ email: 'new@silent.test' }),
    await newCompany(),
  ];
  const request = await approvedRequest(company, colleague.email);
  const refused = [
    await approvedRequest(company, outsider.email),
    await approvedRequest(company, 'unproved@silent.test'),
  ];

  service.clock.advance(days(13));
  expect((await adminStep('hand-over', request)).status).toBe(409);
  expect(await obstacleTo(colleague.email)).toBe('the owner has 14 days to answer');
  service.clock.advance(days(1));
  for (const other of refused) expect((await adminStep('hand-over', other)).status).toBe(409);
  expect(await obstacleTo(outsider.email)).toBe("the requester is not on the owner's mail domain");
  expect(await obstacleTo('unproved@silent.test')).toBe('the requester has no account yet');
  expect(await requestsBy(colleague.email)).toMatchObject([
    { canHandOver: true, handoverObstacle: null },
  ]);
  ok(await adminStep('hand-over', request));

  expect(
    ok(await signIn({ uniqueId: company.uniqueId, editCode: colleague.editCode })).vendor.id,
  ).toBe(company.id);
  expect(ok(await signIn({ email: company.email, editCode: company.editCode })).vendor).toBeNull();
  expect((await lastEvent('edit-request.granted', () => true)).formerOwnerEmails).toEqual([
    company.email,
  ]);
  expect((await adminStep('reset', request)).status).toBe(409);
  expect((await adminStep('hand-over', request)).status).toBe(409);
  // Buyers are no longer sent to the owner who has gone.
  expect(ok(await asAdmin('GET /api/vendors/:uniqueId', company)).contactEmail).toBeNull();
});

test.each(['gmail.com', 'yahoo.co.uk'])(
  'an address at %s makes nobody a colleague',
  async (domain) => {
    const company = await listedCompany({
      email: `owner@${domain}`,
      companyName: domain,
      website: `https://own.${domain}.test`,
    });
    const stranger = await newCompany({ email: `stranger@${domain}` });
    const request = await approvedRequest(company, stranger.email);
    service.clock.advance(days(14));

    expect(await requestsBy(stranger.email)).toMatchObject([
      { canHandOver: false, handoverObstacle: 'the owner uses a public mail provider' },
    ]);
    expect((await adminStep('hand-over', request)).status).toBe(409);
    const { likelyDuplicates } = ok(await asAdmin('GET /api/admin/vendors/:vendorId', company));
    expect(likelyDuplicates.map(({ because }) => because)).not.toContain('mail_domain');
  },
);

test('requests sort by company and by status', async () => {
  const email = newAddress();
  await approvedRequest(await listedCompany({ companyName: 'Alder' }), email);
  ok(await ask(await listedCompany({ companyName: 'Birch' }), email));
  const companies = async (order) =>
    ok(await asAdmin('GET /api/admin/edit-requests', { query: { search: email, ...order } })).map(
      ({ companyName }) => companyName,
    );

  expect(await companies({ sort: 'company' })).toEqual(['Alder', 'Birch']);
  expect(await companies({ sort: 'status' })).toEqual(['Birch', 'Alder']);
  expect(await companies({ sort: 'status', direction: 'desc' })).toEqual(['Alder', 'Birch']);
});
