import { newAddress, ok, visitor } from '@attestry/service-kit/testing';
import { assessmentsUnderTest, responsesOf } from '../../testing/world';

const world = assessmentsUnderTest();
const { service, company, colleague, create, invited, started, completed, eventsAbout } = world;

const allYes = { responses: responsesOf(() => 'Yes') };
const only = (id, value) => ({ responses: responsesOf((each) => each === id && value) });
const list = async (party, query) => ok(await party.call('GET /api/risk-assessments', { query }));
const ids = (rows) => rows.map(({ id }) => id);
const landing = (call, invitationToken) =>
  call('GET /api/risk-assessments/by-token/:invitationToken', { params: { invitationToken } });

describe('answering', () => {
  test('mixed answers and comments read back exactly, for both parties', async () => {
    const { asBuyer, asSupplier } = await started();
    const responses = responsesOf((id) => ['Yes', 'Mostly', 'Partially', 'No'][id % 4]);
    const comments = { 2: '<b>Zoë’s</b> team; 100% "soon"\nsecond line' };
    ok(await asSupplier.complete({ responses: JSON.stringify(responses), comments }));

    for (const party of [asBuyer, asSupplier]) {
      const result = ok(await party.read());
      expect(JSON.parse(result.responses)).toEqual(responses);
      expect(result).toMatchObject({ finalScore: 23, maturityScore: 55, actions: [] });
      expect(result.answers.slice(0, 4)).toMatchObject([
        { value: 'Mostly', tone: 'neutral', points: 75, comment: null },
        { value: 'Partially', tone: 'neutral', points: 50, comment: comments[2] },
        { value: 'No', tone: 'negative', points: 0 },
        { value: 'Yes', tone: 'positive', points: 100 },
      ]);
    }
  });

  test('all No completes with 0 and F, whatever score the client claims', async () => {
    const { id, asSupplier } = await started();
    const claim = { responses: responsesOf(() => 'No'), finalScore: 100, overallGrade: 'A' };
    const result = { finalScore: 0, overallGrade: 'F' };

    expect(ok(await asSupplier.complete(claim))).toMatchObject({
      ...result,
      status: 'completed',
      riskLevel: 'High',
      progressPercentage: 100,
      expiresAt: null,
    });
    expect(await eventsAbout(id, 'assessment.completed')).toMatchObject([result]);
  });

  test('two tabs that save at once lose nothing, and the buyer sees only how far it is', async () => {
    const { buyer, asBuyer, asSupplier } = await started();
    const saves = [1, 2, 3, 4, 5].map((id) => only(id, 'Partially'));
    (
      await Promise.all(
        [...saves, { comments: { 1: 'A draft' } }].map((body) => asSupplier.save(body)),
      )
    ).forEach(ok);

    const own = ok(await asSupplier.read());
    expect(own.answers.map(({ value }) => value)).toEqual(Array(5).fill('Partially'));
    expect(own.answers[0].comment).toBe('A draft');

    const seen = await asBuyer.read();
    expect(seen.body).toMatchObject({ completedQuestions: 5, progressPercentage: 14 });
    expect(seen.text + JSON.stringify(await list(buyer))).not.toMatch(/Partially|A draft/);
  });

  test('two submissions at once give one result and one event', async () => {
    const { id, asBuyer, asSupplier } = await started();
    const allNo = { responses: responsesOf(() => 'No') };
    const replies = await Promise.all([asSupplier.complete(allYes), asSupplier.complete(allNo)]);

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { finalScore, responses } = replies.find(({ status }) => status === 200).body;
    expect(ok(await asBuyer.read())).toMatchObject({ finalScore, responses });
    expect(await eventsAbout(id, 'assessment.completed')).toMatchObject([{ finalScore }]);
  });

  test('a save that is sent again after the network drops changes nothing more', async () => {
    const { asSupplier } = await started();
    const first = ok(await asSupplier.save(only(7, 'Mostly')));
    expect(ok(await asSupplier.save(only(7, 'Mostly')))).toEqual(first);
    expect(first.completedQuestions).toBe(1);
  });

  test('older words for an answer are read as Yes or No', async () => {
    const { asSupplier } = await started();
    const words = ['Excellent', 'Good', 'Comprehensive', 'Poor', 'None'];
    const { answers } = ok(
      await asSupplier.save({ responses: responsesOf((id) => words[id - 1]) }),
    );
    expect(answers.map(({ value }) => value)).toEqual(['Yes', 'Yes', 'Yes', 'No', 'No']);
  });

  test('N/A with its reason leaves both sides of the fraction', async () => {
    const { asSupplier } = await started();
    ok(await asSupplier.save({ ...only(32, 'N/A'), comments: { 32: 'We write no software.' } }));
    expect((await asSupplier.save({ comments: { 32: '' } })).status).toBe(400);

    const rest = responsesOf((id) => id !== 32 && (id <= 17 ? 'Yes' : 'No'));
    expect(ok(await asSupplier.complete({ responses: rest })).finalScore).toBe(50);
  });

  test.each([
    [
      'an unknown answer',
      { responses: { encryption: { 21: 'Yes', 22: 'Perhaps' } } },
      'responses.22',
    ],
    ['an unknown question', { responses: { encryption: { 21: 'Yes', 99: 'No' } } }, 'responses.99'],
    ['a question of another domain', { responses: { encryption: { 1: 'Yes' } } }, 'responses.1'],
    ['an unknown domain', { responses: { constructor: { 1: 'Yes' } } }, 'responses'],
    ['text that is not JSON', { responses: '{"encryption":' }, 'responses'],
    ['N/A where it is not offered', { ...only(1, 'N/A'), comments: { 1: 'Why' } }, 'responses.1'],
    ['N/A without a reason', only(32, 'N/A'), 'comments.32'],
    ['a comment on no question', { ...only(1, 'Yes'), comments: { 36: 'Hello' } }, 'comments.36'],
  ])('%s is refused, and nothing of that save is kept', async (_, body, field) => {
    const { asSupplier } = await started();
    const reply = await asSupplier.save(body);
    expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, [field]]);
    expect(ok(await asSupplier.read()).answers).toEqual([]);
  });

  test('an incomplete submission names what is missing, and keeps the draft', async () => {
    const { asSupplier } = await started();
    ok(await asSupplier.save({ responses: responsesOf((id) => id < 34 && 'Yes') }));
    const reply = await asSupplier.complete({ responses: '{}' });

    expect(reply.status).toBe(400);
    expect(Object.keys(reply.body.fields)).toEqual(['responses.34', 'responses.35']);
    expect(ok(await asSupplier.read())).toMatchObject({
      status: 'in_progress',
      completedQuestions: 33,
    });
  });

  test('the database itself refuses to change a submitted revision', async () => {
    const { id } = await completed(() => 'No');
    const rows = (table) => service.db(table).where({ assessmentId: id });
    await expect(rows('answers').update({ value: 'Yes' })).rejects.toThrow(/cannot be changed/);
    await expect(rows('revisions').update({ finalScore: 99 })).rejects.toThrow(/cannot be changed/);
  });
});

describe('who may do what', () => {
  test('each state offers each party its actions, and refuses the others', async () => {
    const [buyer, supplier] = [company(), company()];
    const { id, actions } = ok(await create(buyer, { targetContactEmail: supplier.email }));
    const [asBuyer, asSupplier] = [buyer.on(id), supplier.on(id)];
    expect(actions).toEqual(['invite', 'extend', 'cancel']);
    expect((await asSupplier.read()).status).toBe(404);
    expect((await asBuyer.link()).status).toBe(409);

    expect(ok(await asBuyer.invite()).actions).toEqual(['resend', 'copy_link', 'extend', 'cancel']);
    expect(ok(await asSupplier.read()).actions).toEqual(['start', 'decline']);
    expect((await asSupplier.save(allYes)).status).toBe(409);
    for (const step of ['start', 'save', 'complete', 'decline']) {
      expect((await asBuyer[step]({ reason: 'No' })).status).toBe(403);
    }
    for (const step of ['invite', 'link', 'extend', 'cancel']) {
      expect((await asSupplier[step]({ dueDate: world.inDays(40) })).status).toBe(403);
    }

    ok(await asSupplier.start());
    expect(ok(await asSupplier.start()).actions).toEqual(['answer', 'decline']);
    expect(await eventsAbout(id, 'assessment.started')).toHaveLength(1);
    expect(ok(await colleague(supplier, 'viewer').on(id).read()).actions).toEqual([]);

    ok(await asSupplier.complete(allYes));
    for (const step of [asSupplier.start, asSupplier.save, asBuyer.invite, asBuyer.cancel]) {
      expect((await step({})).status).toBe(409);
    }
  });

  test('a third company gets 404 from every step', async () => {
    const { id } = await started();
    const { read, ...steps } = company().on(id);
    expect((await read()).status).toBe(404);
    for (const step of Object.values(steps)) {
      expect((await step({ reason: 'No', dueDate: world.inDays(40) })).status).toBe(404);
    }
  });

  test('declining tells the buyer why, and nothing of the draft', async () => {
    const { id, asBuyer, asSupplier } = await started();
    ok(await asSupplier.save(only(1, 'No')));
    expect((await asSupplier.decline({ reason: ' ' })).status).toBe(400);
    ok(await asSupplier.decline({ reason: 'The contract has ended.' }));

    expect(ok(await asBuyer.read())).toMatchObject({
      status: 'declined',
      declineReason: 'The contract has ended.',
      responses: null,
      answers: [],
    });
    expect(await eventsAbout(id, 'assessment.declined')).toMatchObject([
      { reason: 'The contract has ended.' },
    ]);
  });

  test('cancelling stops the answering, and is announced only if it had been sent', async () => {
    const { id, buyer, asBuyer, asSupplier } = await started();
    const unsent = ok(await create(buyer));
    ok(await asBuyer.cancel());
    ok(await buyer.on(unsent.id).cancel());

    expect((await asSupplier.save(allYes)).status).toBe(409);
    expect(await eventsAbout(id, 'assessment.cancelled')).toHaveLength(1);
    expect(await eventsAbout(unsent.id, 'assessment.cancelled')).toEqual([]);
  });

  test('another service is told a person’s side', async () => {
    const { id, buyer, supplier } = await invited();
    const sideOf = async ({ id: vendorId, email }) =>
      ok(
        await service.internal('POST /internal/assessments/:assessmentId/party', {
          params: { assessmentId: id },
          body: { vendorId, email },
        }),
      );
    expect(await sideOf(buyer)).toEqual({ side: 'requestor', status: 'invited' });
    expect(await sideOf(supplier)).toEqual({ side: 'target', status: 'invited' });
    expect(await sideOf(company())).toEqual({ side: null, status: null });
  });
});

describe('creating and binding', () => {
  test('two buyers invite one address, typed differently: two requests, answers apart', async () => {
    const supplier = company({ email: 'sam@acme.test' });
    const first = await started({ supplier, targetContactEmail: ' Sam@Acme.test ' });
    const second = await started({ supplier, targetContactEmail: 'SAM@ACME.TEST' });
    ok(await first.asSupplier.complete(allYes));

    expect(await list(supplier)).toMatchObject([
      { id: second.id, side: 'target', completedQuestions: 0, responses: '{}', supplierId: null },
      { id: first.id, side: 'target', finalScore: 100, delivery: null },
    ]);
    expect(ids(await list(second.buyer))).toEqual([second.id]);
  });

  test('an address binds at Start, for good, and a name never does', async () => {
    const { id, supplier, asBuyer, asSupplier } = await invited({ targetCompanyName: 'Globex' });
    const teammate = colleague(supplier, 'editor').on(id);
    const sameAddressElsewhere = company({ email: supplier.email }).on(id);
    expect(await list(company({ companyName: 'Globex', status: 'listed' }))).toEqual([]);
    expect(ok(await asBuyer.read())).toMatchObject({ targetVendorId: null, target: null });
    expect((await teammate.read()).status).toBe(404);
    ok(await sameAddressElsewhere.read());

    ok(await asSupplier.start());
    ok(await teammate.save(only(1, 'Yes')));
    expect((await sameAddressElsewhere.start()).status).toBe(404);
    expect(ok(await asBuyer.read()).target).toEqual({
      companyName: supplier.facts.companyName,
      mailDomain: supplier.facts.mailDomain,
      reviewed: false,
      uniqueId: null,
    });
  });

  test('choosing a listed company binds at once, and needs no address', async () => {
    const supplier = company({ status: 'listed' });
    const { id } = await invited({
      targetVendorId: supplier.facts.uniqueId,
      targetContactEmail: '',
    });
    expect(ids(await list(colleague(supplier, 'viewer')))).toEqual([id]);
    expect(await eventsAbout(id, 'assessment.invited')).toMatchObject([
      { targetVendorId: supplier.id, targetContactEmail: null },
    ]);
  });

  test('a request that could reach nobody is refused', async () => {
    const buyer = company({ status: 'listed' });
    const statusOf = async (fields) => (await create(buyer, fields)).status;
    expect(await statusOf({ targetContactEmail: '' })).toBe(400);
    expect(await statusOf({ targetContactEmail: buyer.email })).toBe(400);
    expect(await statusOf({ targetVendorId: buyer.id })).toBe(400);
    expect(await statusOf({ targetVendorId: company().id })).toBe(404);
    expect(await list(buyer)).toEqual([]);
  });

  test('the second of three contacts fails and the buyer retries: no duplicates', async () => {
    const buyer = company();
    const contacts = [newAddress(), newAddress(), newAddress()];
    async function send(targetContactEmail) {
      const key = { 'idempotency-key': targetContactEmail };
      const { id } = ok(await create(buyer, { targetContactEmail }, key));
      ok(await buyer.on(id).invite(undefined, key));
    }

    await send(contacts[0]);
    const route = 'POST /internal/companies/lookup';
    const lookup = world.neighbours[route];
    world.neighbours[route] = () => Promise.reject(new Error('down'));
    await expect(send(contacts[1])).rejects.toThrow(/503/);
    world.neighbours[route] = lookup;
    await Promise.all([...contacts, ...contacts].map(send));

    const sent = await list(buyer);
    expect(sent.map(({ targetContactEmail }) => targetContactEmail).sort()).toEqual(
      contacts.sort(),
    );
    expect(new Set(sent.map(({ supplierId }) => supplierId)).size).toBe(1);
    for (const { id } of sent) expect(await eventsAbout(id, 'assessment.invited')).toHaveLength(1);
  });
});

describe('invitations', () => {
  test('with mail down the buyer sees the failure, and a copied link works', async () => {
    const { id, buyer, supplier, asBuyer } = await invited();
    const [{ invitationId }] = await eventsAbout(id, 'assessment.invited');
    const report = (version, status) =>
      service.deliver('invitation.delivery-changed', {
        assessmentId: id,
        invitationId,
        version,
        status,
        at: new Date().toISOString(),
      });
    expect(ok(await asBuyer.read()).delivery.status).toBe('queued');

    await report(1, 'failed');
    expect(await list(buyer)).toMatchObject([{ delivery: { status: 'failed' } }]);
    const { token, path } = ok(await asBuyer.link());
    expect(path).toBe(`/assessment/${token}`);
    expect(ok(await landing(supplier.call, token)).party).toEqual({
      assessmentId: id,
      side: 'target',
    });

    await report(2, 'sent');
    await report(1, 'failed');
    const { invitations } = ok(await asBuyer.invite());
    expect(invitations.map(({ status }) => status)).toEqual(['queued', 'sent']);
  });

  test('every link is new, stays valid, is stored hashed and shows no answers', async () => {
    const { id, buyer, asBuyer, asSupplier } = await started({
      buyer: company({ companyName: '' }),
    });
    ok(await asBuyer.invite());
    ok(await asSupplier.complete({ responses: responsesOf(() => 'Partially') }));
    const tokens = (await eventsAbout(id, 'assessment.invited')).map(({ token }) => token);
    const stored = JSON.stringify([await service.db('links'), await service.db('outbox')]);
    const { mailDomain } = buyer.facts;

    expect(new Set(tokens).size).toBe(2);
    for (const token of tokens) {
      expect(stored).not.toContain(token);
      const reply = await landing(company().call, token);
      expect(reply.text).not.toMatch(/Partially|Score/);
      expect(reply.body).toMatchObject({
        requestor: { companyName: mailDomain, mailDomain, reviewed: false },
        targetContactName: 'Sam Doe',
        boundTo: { uniqueId: null },
        party: null,
      });
    }
  });

  test('the completed list and its references are for the two parties alone', async () => {
    const { id, buyer, supplier } = await completed(() => 'Yes');
    await invited({ buyer });
    const completedFor = async (call) => ok(await call('GET /api/risk-assessments/completed'));

    for (const { call } of [buyer, supplier]) {
      const rows = await completedFor(call);
      expect(ids(rows)).toEqual([id]);
      expect(ok(await landing(call, rows[0].invitationToken)).party.assessmentId).toBe(id);
    }
    const [{ invitationToken }] = await completedFor(buyer.call);
    for (const call of [service.as(visitor), company().call]) {
      expect(await completedFor(call)).toEqual([]);
      expect((await landing(call, invitationToken)).status).toBe(404);
    }
  });

  test('an unlisted company sends 50 a day, unless it is listed or an admin lifts that', async () => {
    const buyer = company();
    for (let count = 0; count < 5; count++) {
      const { asBuyer } = await invited({ buyer });
      for (let resent = 0; resent < 9; resent++) ok(await asBuyer.invite());
    }
    const next = buyer.on(ok(await create(buyer)).id);
    const refused = await next.invite();
    expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true]);
    expect(ok(await next.read()).status).toBe('pending_invitation');

    buyer.facts.invitationLimitLifted = true;
    ok(await next.invite());
    Object.assign(buyer.facts, { invitationLimitLifted: false, status: 'listed' });
    for (let resent = 0; resent < 9; resent++) ok(await next.invite());
    expect((await next.invite()).body.message).toMatch(/mailed often today/);
  });

  test('on a closed installation the host is trusted and lets its suppliers in, and a guest asks nobody', async () => {
    const buyer = company({ standing: 'host' });
    const { supplier, asBuyer: linked } = await invited({ buyer });
    const { token } = ok(await linked.link());
    expect(ok(await landing(service.as(visitor), token)).requestor).toMatchObject({
      reviewed: true,
      uniqueId: null,
    });
    const admitted = { vendorId: buyer.id, email: supplier.email };
    expect(await service.published('guest.invited')).toEqual([admitted, admitted]);

    buyer.facts.standing = 'guest';
    for (const reply of [await create(buyer), await linked.invite(), await linked.link()]) {
      expect(reply.body.code).toBe('closed_installation');
    }
  });
});

test('the combined list is searched, filtered and paged on the server', async () => {
  const me = company();
  const sent = await invited({ buyer: me, targetCompanyName: 'Société 100% Sûre' });
  const received = await started({ supplier: me, buyer: company({ companyName: 'Northwind' }) });
  const unsent = ok(await create(me, { targetCompanyName: 'Initech 1000' }));
  const found = async (query) => ids(await list(me, query));

  expect(await found({ type: 'all', status: 'all' })).toEqual([unsent.id, received.id, sent.id]);
  expect(await found({ type: 'sent' })).toEqual([unsent.id, sent.id]);
  expect(await found({ type: 'received' })).toEqual([received.id]);
  expect(await found({ status: 'invited' })).toEqual([sent.id]);
  expect(await found({ search: ' SOCIETE ' })).toEqual([sent.id]);
  expect(await found({ search: '100%' })).toEqual([sent.id]);
  expect(await found({ search: 'northw' })).toEqual([received.id]);
  expect(await found({ search: 'northw', type: 'sent' })).toEqual([]);

  const page = await me.call('GET /api/risk-assessments', { query: { page: 2, pageSize: 2 } });
  expect([ids(page.body), page.headers.get('x-total-count')]).toEqual([[sent.id], '3']);

  const specified = async (side) =>
    ids(
      ok(
        await me.call(`GET /api/risk-assessments/${side}/:vendorId`, {
          params: { vendorId: me.id },
        }),
      ),
    );
  expect(await specified('requestor')).toEqual([unsent.id, sent.id]);
  expect(await specified('target')).toEqual([received.id]);
});

test('the combined list sorts by score, with the unscored last either way', async () => {
  const buyer = company();
  const low = await completed(() => 'No', { buyer });
  const open = await invited({ buyer });
  const high = await completed(() => 'Yes', { buyer });
  const sorted = async (sort, direction) => ids(await list(buyer, { sort, direction }));

  expect(await sorted('score', 'asc')).toEqual([low.id, high.id, open.id]);
  expect(await sorted('score', 'desc')).toEqual([high.id, low.id, open.id]);
  expect(await sorted('progress', 'asc')).toEqual([open.id, low.id, high.id]);
  expect(await sorted('created', 'asc')).toEqual([low.id, open.id, high.id]);
});
