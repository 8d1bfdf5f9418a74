import { days, hours, newId } from '@attestry/service-kit';
import { ok, visitor } from '@attestry/service-kit/testing';
import { registerOf } from '../../testing/register';
import { assessmentsUnderTest } from '../../testing/world';

const { service, company, colleague, inDays, completed } = assessmentsUnderTest();

const campaign = '/api/campaigns/:campaignId';
const recipient = `${campaign}/recipients/:supplierId`;
const version = 'Which version do you run?';

async function ask(buyer, suppliers, fields) {
  const rows = [];
  for (const one of suppliers) {
    rows.push(one.id ? one : await registerOf(buyer).add({ name: `Supplier ${newId()}`, ...one }));
  }
  const supplierIds = rows.map(({ id }) => id);
  const body = { title: 'Log4Shell (cve-2021-44228)', dueDate: inDays(1), supplierIds, ...fields };
  const created = ok(await buyer.call('POST /api/campaigns', { body }));
  const call = (route, input, supplierId = supplierIds[0]) =>
    buyer.call(route, { params: { campaignId: created.id, supplierId }, ...input });
  const board = async (query) => ok(await call(`GET ${campaign}/recipients`, { query }));
  const first = async () => ok(await call(`GET ${recipient}`));
  const requestId = (await first()).path?.split('/').at(-1);
  return { ...created, rows, call, board, first, requestId };
}

const answer = (supplier, { requestId }, body) =>
  supplier.call('POST /api/campaign-requests/:requestId/answers', { params: { requestId }, body });
const read = (supplier, { requestId }) =>
  supplier.call('GET /api/campaign-requests/:requestId', { params: { requestId } });
const mailsOf = async (buyer) =>
  (await service.published('campaign.asked')).filter((it) => it.requestorVendorId === buyer.id);

test('a supplier answers and updates, and the board keeps the history', async () => {
  const [buyer, supplier] = [company(), company()];
  const asked = await ask(
    buyer,
    [
      { contactEmail: supplier.email, tier: 'low' },
      { contactEmail: 'quiet@elsewhere.test', tier: 'critical' },
    ],
    { questions: [version] },
  );
  expect(asked).toMatchObject({ cve: 'CVE-2021-44228', mailing: { mailed: 2, skipped: [] } });

  const answers = [{ question: version, answer: '2.14' }];
  ok(await answer(supplier, asked, { status: 'affected', note: 'Patching.', answers }));
  expect((await asked.board()).map(({ status }) => status)).toEqual(['affected', 'no_reply']);
  for (let twice = 0; twice < 2; twice++) ok(await answer(supplier, asked, { status: 'fixed' }));

  expect((await asked.first()).history).toMatchObject([
    { status: 'fixed', note: null, answers, author: supplier.email, enteredByBuyer: false },
    { status: 'affected', note: 'Patching.' },
  ]);
  expect(ok(await asked.call(`GET ${campaign}`)).counts).toEqual(
    expect.arrayContaining([
      { tier: 'low', status: 'fixed', count: 1 },
      { tier: 'critical', status: 'no_reply', count: 1 },
    ]),
  );
  expect(await asked.board({ status: 'no_reply', tier: 'critical' })).toHaveLength(1);
  expect(ok(await read(colleague(supplier, 'viewer'), asked)).latest.status).toBe('fixed');
});

test('the link shows who asks, and opens the question for nobody else', async () => {
  const [supplier, stranger] = [company(), company()];
  const asked = await ask(company(), [{ contactEmail: supplier.email }], { description: 'Hush' });
  const params = { requestId: asked.requestId };
  const landing = (call) => call('GET /api/campaign-requests/:requestId/invitation', { params });

  const open = await landing(service.as(visitor));
  expect(ok(open)).toMatchObject({ party: null, campaignId: null });
  expect(open.text).not.toContain('Hush');
  expect(ok(await landing(supplier.call)).party).toBe('target');
  expect((await read(stranger, asked)).status).toBe(404);
  expect((await answer(stranger, asked, { status: 'fixed' })).status).toBe(404);
});

test('one answer goes to the customers that the supplier chooses, and tells none of another', async () => {
  const supplier = company();
  const to = [{ contactEmail: supplier.email }];
  const [first, second, left] = [
    await ask(company(), to, { questions: [version] }),
    await ask(company(), to, { title: 'Urgent', cve: 'CVE-2021-44228', questions: ['Ours?'] }),
    await ask(company(), to),
  ];
  const unrelated = await ask(company(), to, { title: 'CVE-2024-3094' });
  expect(
    ok(await read(supplier, first))
      .alike.map(({ id }) => id)
      .sort(),
  ).toEqual([second.requestId, left.requestId].sort());

  const answers = [
    { question: version, answer: '2.17' },
    { question: 'Ours?', answer: 'Never touched' },
  ];
  const body = { status: 'not_affected', answers };
  expect((await answer(supplier, first, { ...body, alsoTo: [unrelated.requestId] })).status).toBe(
    400,
  );
  ok(await answer(supplier, first, { ...body, alsoTo: [second.requestId] }));

  expect((await first.first()).latest.answers).toEqual([answers[0]]);
  expect((await second.first()).latest.answers).toEqual([answers[1]]);
  expect((await left.first()).status).toBe('no_reply');
  expect(JSON.stringify(await second.first())).not.toContain(first.requestId);
});

test("an answer by telephone is the buyer's own", async () => {
  const supplier = company();
  const asked = await ask(company(), [{ contactEmail: supplier.email }], { questions: [version] });
  const body = {
    status: 'affected',
    note: 'Evasive',
    answers: [{ question: version, answer: 'Old?' }],
  };
  expect(ok(await asked.call(`PATCH ${recipient}`, { body }))).toMatchObject({
    status: 'affected',
    latest: { enteredByBuyer: true },
  });

  const reply = await answer(supplier, asked, { status: 'investigating' });
  expect(ok(reply).history).toHaveLength(1);
  expect(reply.text).not.toMatch(/Evasive|Old/);
});

test('a reminder reaches those who have not replied, at the contact that they have now', async () => {
  const [buyer, supplier] = [company(), company()];
  const asked = await ask(buyer, [
    { contactEmail: supplier.email },
    { contactEmail: 'slow@elsewhere.test' },
    {},
  ]);
  expect(asked.mailing).toEqual({ mailed: 2, skipped: [{ reason: 'no_contact', count: 1 }] });
  ok(await answer(supplier, asked, { status: 'fixed' }));
  ok(await registerOf(buyer).edit(asked.rows[2].id, { contactEmail: 'found@elsewhere.test' }));

  const remind = async () => ok(await asked.call(`POST ${campaign}/remind`));
  expect(await remind()).toEqual({ mailed: 1, skipped: [{ reason: 'recent', count: 1 }] });
  service.clock.advance(hours(2));
  expect((await Promise.all([remind(), remind()])).reduce((sum, it) => sum + it.mailed, 0)).toBe(2);

  const reminded = (await mailsOf(buyer)).filter(({ isReminder }) => isReminder);
  expect(reminded.map((it) => it.targetContactEmail).sort()).toEqual([
    'found@elsewhere.test',
    'slow@elsewhere.test',
  ]);
});

test('a campaign counts only those whom a reminder would reach', async () => {
  const [buyer, supplier] = [company(), company()];
  const asked = await ask(buyer, [
    { contactEmail: supplier.email },
    { contactEmail: 'slow@elsewhere.test' },
    { contactEmail: 'gone@elsewhere.test' },
    { contactEmail: buyer.email },
    {},
  ]);
  ok(await answer(supplier, asked, { status: 'fixed' }));
  ok(await registerOf(buyer).edit(asked.rows[2].id, { lifecycle: 'offboarded' }));
  const remindable = async () => ok(await asked.call(`GET ${campaign}`)).remindable;
  expect(await remindable()).toBe(1);

  ok(await registerOf(buyer).edit(asked.rows[4].id, { contactEmail: 'found@elsewhere.test' }));
  expect(await remindable()).toBe(2);
  service.clock.advance(hours(2));
  expect(ok(await asked.call(`POST ${campaign}/remind`)).mailed).toBe(2);
});

test('the count of those who can be reminded now is the number that a reminder mails', async () => {
  const buyer = company();
  const asked = await ask(buyer, [
    { contactEmail: 'slow@elsewhere.test' },
    { contactEmail: 'left@elsewhere.test' },
  ]);
  async function countedAndMailed() {
    const { remindableNow } = ok(await asked.call(`GET ${campaign}`));
    return [remindableNow, ok(await asked.call(`POST ${campaign}/remind`)).mailed];
  }
  expect(await countedAndMailed()).toEqual([0, 0]);

  ok(await registerOf(buyer).edit(asked.rows[1].id, { contactEmail: 'new@elsewhere.test' }));
  expect(await countedAndMailed()).toEqual([1, 1]);
  service.clock.advance(hours(2));
  expect(await countedAndMailed()).toEqual([2, 2]);
  expect(await countedAndMailed()).toEqual([0, 0]);
});

test('a mail that is not delivered shows on the board, until a later try succeeds', async () => {
  const asked = await ask(company(), [{ contactEmail: 'gone@elsewhere.test' }]);
  const seen = [];
  for (const status of ['failed', 'sent', 'failed']) {
    await service.deliver('campaign.delivery-changed', { ...asked, mailNumber: 1, status });
    seen.push((await asked.first()).mailing);
  }
  expect(seen).toEqual(['failed', 'sent', 'sent']);
});

test("an unlisted company's daily limit holds, and the critical suppliers go first", async () => {
  const buyer = company();
  const register = registerOf(buyer);
  const rows = Array.from({ length: 52 }, (_, i) => `S${i},s${i}@elsewhere.test,Low`);
  ok(await register.import(['Name,Contact email,Tier', ...rows, 'Z,z@elsewhere.test,Critical']));
  const asked = await ask(buyer, await register.list({ pageSize: 100 }));

  expect(asked.mailing).toEqual({ mailed: 50, skipped: [{ reason: 'limit', count: 3 }] });
  expect((await asked.board({ tier: 'critical' }))[0].mailing).toBe('queued');
  service.clock.advance(days(1));
  await asked.call(`POST ${campaign}/remind`);
  const board = await asked.board({ pageSize: 100 });
  expect(board.filter(({ mailing }) => mailing === 'limit')).toEqual([]);
});

test('a repeated start makes one campaign and one mail, and a wrong supplier makes none', async () => {
  const buyer = company();
  const { id } = await registerOf(buyer).add({ name: 'Acme', contactEmail: 'a@elsewhere.test' });
  const start = (supplierIds, headers) =>
    buyer.call('POST /api/campaigns', {
      body: { title: 'Q', dueDate: inDays(1), supplierIds },
      headers,
    });

  expect((await start([id, newId()])).status).toBe(400);
  await Promise.all([1, 2].map(async () => ok(await start([id], { 'idempotency-key': 'k' }))));
  expect(ok(await buyer.call('GET /api/campaigns'))).toHaveLength(1);
  expect(await mailsOf(buyer)).toHaveLength(1);
});

test('a closed campaign takes no answer until it is reopened', async () => {
  const supplier = company();
  const asked = await ask(company(), [{ contactEmail: supplier.email }]);
  const body = { status: 'fixed' };

  ok(await asked.call(`PATCH ${campaign}`, { body: { closed: true } }));
  expect((await answer(supplier, asked, body)).status).toBe(409);
  expect((await asked.call(`PATCH ${recipient}`, { body })).status).toBe(409);
  expect((await asked.call(`POST ${campaign}/remind`)).status).toBe(409);
  ok(await asked.call(`PATCH ${campaign}`, { body: { closed: false } }));
  ok(await answer(supplier, asked, body));
});

test('a finding reaches the supplier, and nothing moves its grade, standing or review date', async () => {
  const { buyer, supplier, id: assessmentId } = await completed(() => 'Yes');
  const register = registerOf(buyer);
  const [{ id }] = await register.list();
  ok(await register.edit(id, { tier: 'high' }));
  ok(
    await buyer.call('POST /api/risk-assessments/:assessmentId/decisions', {
      params: { assessmentId },
      body: { outcome: 'approved', reason: 'Sound.' },
    }),
  );
  const [before] = await register.list();
  service.clock.advance(days(3));

  const asked = await ask(buyer, [{ id }]);
  ok(await answer(supplier, asked, { status: 'affected' }));
  const body = { title: 'Not patched', severity: 'critical', owner: 'Sam', dueDate: inDays(2) };
  const raised = ok(await asked.call(`POST ${recipient}/findings`, { body }));

  expect(await register.list()).toEqual([{ ...before, openFindings: 1 }]);
  expect(ok(await buyer.call('GET /api/risk-assessments'))).toHaveLength(1);
  expect(await register.read('/today')).toMatchObject([{ kind: 'campaign' }]);
  expect(ok(await buyer.call('GET /api/findings'))).toMatchObject([{ id: raised.id }]);
  expect(ok(await read(supplier, asked)).findingsAssessmentId).toBe(raised.assessmentId);
  const review = await supplier.call('POST /api/findings/:findingId/messages', {
    params: { findingId: raised.id },
    body: { text: 'Patched now.' },
  });
  expect(ok(review).findings).toMatchObject([{ status: 'answered' }]);
});

test('the export keeps text as text', async () => {
  const supplier = company();
  const asked = await ask(company(), [{ name: 'Acme', contactEmail: supplier.email }], {
    questions: [version],
  });
  const answers = [{ question: version, answer: '2.14' }];
  ok(await answer(supplier, asked, { status: 'affected', note: '=1+1', answers }));

  const { text } = await asked.call(`GET ${campaign}/export`, { query: { format: 'csv' } });
  expect(text).toContain(`Supplier,Tier,Status,Note,${version}`);
  expect(text).toMatch(/Acme,,Affected,"?'=1\+1"?,2\.14/);
});

test('suppliers can be found by a partner that they rely on', async () => {
  const buyer = company();
  const listed = (partners) => company({ status: 'listed', partners });
  const ids = [];
  for (const one of [listed(['Nimbus, Inc.', 'Relay']), listed(['NIMBUS']), listed([])]) {
    ids.push((await registerOf(buyer).add({ targetVendorId: one.id })).id);
  }
  const partners = ok(await buyer.call('GET /api/campaigns/partners'));
  expect(partners.map(({ supplierIds }) => supplierIds.sort())).toEqual([
    ids.slice(0, 2).sort(),
    [ids[0]],
  ]);
});

test('each side has it on Today until it is answered or closed', async () => {
  const [buyer, supplier] = [company(), company()];
  const asked = await ask(buyer, [{ contactEmail: supplier.email }]);
  const today = async (who, side) =>
    ok(await who.call('GET /api/suppliers/today', { query: { side } }));

  expect(await today(buyer, 'buyer')).toMatchObject([{ kind: 'campaign', campaignId: asked.id }]);
  expect(await today(buyer, 'supplier')).toEqual([]);
  expect(await today(supplier, 'buyer')).toEqual([]);
  ok(await answer(supplier, asked, { status: 'investigating' }));
  expect(await today(supplier, 'supplier')).toMatchObject([
    { kind: 'campaign_request', campaignRequestId: asked.requestId, campaignId: null },
  ]);

  ok(await answer(supplier, asked, { status: 'fixed' }));
  expect(await today(supplier)).toEqual([]);
  ok(await asked.call(`PATCH ${campaign}`, { body: { closed: true } }));
  expect(await today(buyer)).toEqual([]);
});

test('two rows that are merged become one line, with the answers of both', async () => {
  const [buyer, supplier] = [company(), company()];
  const asked = await ask(buyer, [{ contactEmail: supplier.email }, {}]);
  const [answering, kept] = asked.rows.map(({ id }) => id);
  ok(await asked.call(`PATCH ${recipient}`, { body: { status: 'investigating' } }, kept));
  ok(await answer(supplier, asked, { status: 'affected' }));

  const body = { duplicateId: answering };
  ok(
    await buyer.call('POST /api/suppliers/:supplierId/merge', {
      params: { supplierId: kept },
      body,
    }),
  );
  expect(await asked.board()).toMatchObject([{ supplierId: kept, status: 'affected' }]);
  expect(ok(await asked.call(`GET ${recipient}`, {}, kept)).history).toHaveLength(2);
  ok(await answer(supplier, asked, { status: 'fixed' }));
});

test("a merge keeps the supplier's own link and the findings, though the buyer wrote last", async () => {
  const [buyer, supplier] = [company(), company()];
  const asked = await ask(buyer, [{ contactEmail: supplier.email }, {}]);
  const [duplicateId, kept] = asked.rows.map(({ id }) => id);
  ok(await answer(supplier, asked, { status: 'investigating' }));
  ok(await asked.call(`PATCH ${recipient}`, { body: { status: 'affected' } }, kept));
  const body = { title: 'Not patched', severity: 'critical', owner: 'Sam', dueDate: inDays(2) };
  ok(await asked.call(`POST ${recipient}/findings`, { body }, kept));

  ok(
    await buyer.call('POST /api/suppliers/:supplierId/merge', {
      params: { supplierId: kept },
      body: { duplicateId },
    }),
  );
  expect(await asked.board()).toMatchObject([
    { supplierId: kept, status: 'affected', findings: 1, seesFindings: false },
  ]);
  expect(ok(await read(supplier, asked))).toMatchObject({
    history: [{ status: 'investigating' }],
    findingsAssessmentId: null,
  });
  ok(await answer(supplier, asked, { status: 'fixed' }));
});

test('merged suppliers keep every link that was mailed, and all of their findings', async () => {
  const [buyer, ...contacts] = [company(), company(), company(), company()];
  const asked = await ask(
    buyer,
    contacts.map(({ email }) => ({ contactEmail: email })),
  );
  const ids = asked.rows.map(({ id }) => id);
  const links = (await mailsOf(buyer)).map(({ requestId, targetContactEmail }) => ({
    requestId,
    contact: contacts.find(({ email }) => email === targetContactEmail),
  }));
  const body = { title: 'Not patched', severity: 'critical', owner: 'Sam', dueDate: inDays(2) };
  for (const link of links) ok(await answer(link.contact, link, { status: 'investigating' }));
  for (const id of ids) ok(await asked.call(`POST ${recipient}/findings`, { body }, id));

  for (const id of ids.slice(1)) ok(await registerOf(buyer).merge(ids[0], id));
  expect(await asked.board()).toMatchObject([{ supplierId: ids[0], findings: 3 }]);

  for (const link of links) {
    const note = `From ${link.contact.email}`;
    expect(ok(await answer(link.contact, link, { status: 'fixed', note }))).toMatchObject({
      history: [{ note }, { status: 'investigating' }],
      findingsAssessmentId: expect.any(String),
    });
    expect(await asked.board()).toMatchObject([{ status: 'fixed', latest: { note } }]);
  }
  expect((await read(links[0].contact, links[1])).status).toBe(404);
});

test('the board stops saying that a supplier has no contact once it has one', async () => {
  const buyer = company();
  const asked = await ask(buyer, [{}]);
  const seen = [(await asked.first()).mailing];
  for (const contactEmail of [buyer.email, 'found@elsewhere.test']) {
    ok(await registerOf(buyer).edit(asked.rows[0].id, { contactEmail }));
    seen.push((await asked.board())[0].mailing);
  }
  expect(seen).toEqual(['no_contact', 'own_address', 'limit']);
});

test('a supplier that a campaign asked cannot be removed, and the refusal says why', async () => {
  const asked = await ask(company(), [{}]);
  const refusal = await asked.call('DELETE /api/suppliers/:supplierId');
  expect(refusal.status).toBe(409);
  expect(refusal.text).toContain('campaign');
});

test("on a closed installation the host's campaign lets its suppliers in, and a guest has none", async () => {
  const [host, email] = [company({ standing: 'host' }), 'new@elsewhere.test'];
  await ask(host, [{ contactEmail: email }]);
  expect(await service.published('guest.invited')).toEqual([{ vendorId: host.id, email }]);

  const guest = company({ standing: 'guest' });
  await expect(ask(guest, [{ contactEmail: email }])).rejects.toThrow('closed_installation');
  expect(ok(await guest.call('GET /api/campaigns'))).toEqual([]);
});

test('an offboarded supplier is marked on the board, and is not reminded', async () => {
  const buyer = company();
  const asked = await ask(buyer, [
    { contactEmail: 'a@gone.test' },
    { contactEmail: 'b@here.test' },
  ]);
  const params = { supplierId: asked.rows[0].id };
  ok(
    await buyer.call('PATCH /api/suppliers/:supplierId', {
      params,
      body: { lifecycle: 'offboarded' },
    }),
  );

  service.clock.advance(hours(2));
  ok(await asked.call(`POST ${campaign}/remind`));
  const reminders = (await mailsOf(buyer)).filter(({ isReminder }) => isReminder);
  expect(reminders.map((it) => it.targetContactEmail)).toEqual(['b@here.test']);
  const marked = (await asked.board()).filter(({ offboarded }) => offboarded);
  expect(marked).toMatchObject([params]);
});

test("a company's own campaigns are found by title or CVE", async () => {
  const [buyer, other] = [company(), company()];
  await ask(buyer, [{}], { title: 'Log4Shell', cve: 'CVE-2021-44228' });
  await ask(other, [{}], { title: 'Theirs', cve: 'CVE-2021-44228' });
  const titles = async (search) =>
    ok(await buyer.call('GET /api/campaigns', { query: { search } })).map(({ title }) => title);

  expect(await titles('shell')).toEqual(['Log4Shell']);
  expect(await titles('44228')).toEqual(['Log4Shell']);
  expect(await titles('%')).toEqual([]);
});
