import { monthOf } from '@attestry/contracts';
import { askToRepublish, days, hours, newId } from '@attestry/service-kit';
import { admin, member, ok, visitor } from '@attestry/service-kit/testing';
import { pdf } from '../testing/fixtures';
import { documentsUnderTest } from '../testing/harness';

const { service, world, upload, download, edit, remove, ask, list, newDocument, cite, after } =
  documentsUnderTest();

const statusesFor = (id, ...callers) =>
  Promise.all(callers.map(async (caller) => (await download(caller, id)).status));

const colleagueOf = ({ company }) => member({ vendorId: company.id, role: 'viewer' });

const publishedFor = async (type, id) =>
  (await service.published(type)).filter((event) => (event.subject ?? event).documentId === id);

describe('who may download', () => {
  it.each([
    // Visitor, another company, the company's own viewer, admin.
    ['listed', 'public', [200, 200, 200, 200]],
    ['listed', 'on_request', [403, 403, 200, 200]],
    ['listed', 'private', [404, 404, 200, 200]],
    ['pending', 'public', [404, 404, 200, 200]],
    ['pending', 'on_request', [404, 404, 200, 200]],
    ['draft', 'public', [404, 404, 200, 200]],
  ])("a %s company's %s document", async (status, visibility, expected) => {
    const { owner, id, vendorId } = await newDocument({ visibility });
    world.statuses.set(vendorId, status);
    expect(await statusesFor(id, visitor, member(), colleagueOf(owner), admin())).toEqual(expected);
  });

  it('refuses when it cannot tell whether the company is listed', async () => {
    const { owner, id } = await newDocument();
    ok(await download(visitor, id));
    world.down = true;
    expect(await statusesFor(id, visitor, member(), owner)).toEqual([503, 503, 200]);
  });

  it('counts outsiders by month, and logs each reading', async () => {
    const [{ owner, id, vendorId }, reviewer] = [await newDocument(), admin()];
    await statusesFor(id, visitor, member(), owner, reviewer);
    await service.as(visitor)('HEAD /api/documents/:id/download', { params: { id } }).then(ok);

    expect(ok(await list(owner))[0].downloadCount).toBe(2);
    expect(await publishedFor('document.downloaded', id)).toHaveLength(2);
    const logged = await publishedFor('audit.recorded', id);
    expect(logged).toHaveLength(4);
    expect(logged.filter(({ byAdmin }) => byAdmin)).toMatchObject([
      { accountId: reviewer.account.id, otherVendorIds: [vendorId] },
    ]);
    await after(days(32));
    expect(ok(await list(owner))[0].downloadCount).toBe(0);
  });

  it("sends each month's counts again for a rebuild", async () => {
    const { id, vendorId } = await newDocument();
    await statusesFor(id, visitor, visitor);
    const month = monthOf(service.clock.now());

    await askToRepublish(service.db, service.clock.now());
    const sent = await service.published('document.downloads-counted');
    expect(sent.filter((event) => event.vendorId === vendorId)).toEqual([
      { vendorId, month, counts: [{ documentId: id, count: 2 }] },
    ]);
  });
});

describe('evidence', () => {
  it('reaches the buyer on completion, and never an admin', async () => {
    const [assessmentId, supplier, buyer] = [newId(), member(), member()];
    world.assessments.set(assessmentId, { status: 'in_progress', target: supplier.company.id });
    const document = ok(await upload(supplier, { assessmentId }));
    const callers = [supplier, buyer, member(), visitor, admin()];

    expect(await statusesFor(document.id, ...callers)).toEqual([200, 404, 404, 404, 404]);
    cite(document, buyer);
    expect(await statusesFor(document.id, ...callers)).toEqual([200, 200, 404, 404, 404]);
  });

  it('stays readable for its two parties after delisting and deletion', async () => {
    const [document, buyer] = [await newDocument(), member()];
    cite(document, buyer);
    world.statuses.set(document.vendorId, 'pending');
    ok(await remove(document.owner, document.id));

    world.down = true;
    await after(hours(2));
    world.down = false;
    await after(hours(2));
    await after(days(90));

    expect((await download(buyer, document.id)).bytes.equals(pdf())).toBe(true);
    expect(await statusesFor(document.id, document.owner, member(), admin())).toEqual([
      200, 404, 404,
    ]);
  });

  it("is not opened by an answer that cites another company's document", async () => {
    const [document, buyer, other] = [
      await newDocument({ visibility: 'private' }),
      member(),
      member(),
    ];
    cite(document, buyer, other.company.id);
    expect(await statusesFor(document.id, buyer, other)).toEqual([404, 404]);
  });
});

describe('access on request', () => {
  const decide = (caller, verb, { id }, body) =>
    service.as(caller)(`POST /api/document-requests/:id/${verb}`, { params: { id }, body });
  const received = (caller, query) => service.as(caller)('GET /api/document-requests', { query });
  const sent = (caller, query) => service.as(caller)('GET /api/document-requests/sent', { query });

  async function newRequest() {
    const [document, buyer] = [await newDocument({ visibility: 'on_request' }), member()];
    const request = ok(await ask(buyer, document.id, { message: 'For our review' }));
    return { ...document, buyer, request };
  }

  it('tells the owner who asks, once however often they click', async () => {
    const [{ owner, id }, buyer] = [await newDocument({ visibility: 'on_request' }), member()];
    world.statuses.set(buyer.company.id, 'draft');
    await Promise.all([ask(buyer, id).then(ok), ask(colleagueOf(buyer), id).then(ok)]);

    const asker = {
      requesterCompanyName: `Company ${buyer.company.id}`,
      requesterMailDomain: `${buyer.company.id}.test`,
      requesterReviewed: false,
    };
    expect(ok(await received(owner))).toMatchObject([{ ...asker, status: 'pending' }]);
    expect(await publishedFor('document-access.requested', id)).toMatchObject([asker]);
    expect(ok(await received(buyer))).toEqual([]);
  });

  it("opens the document to the buyer's company until the period ends", async () => {
    const { owner, id, vendorId, buyer, request } = await newRequest();
    expect(await statusesFor(id, buyer)).toEqual([403]);
    ok(await decide(owner, 'grant', request, { days: 7 }));
    ok(await decide(owner, 'grant', request, { days: 7 }));
    expect(await publishedFor('document-access.granted', id)).toHaveLength(1);

    await after(days(7) - hours(1));
    expect(await statusesFor(id, buyer, colleagueOf(buyer), member())).toEqual([200, 200, 403]);
    await after(hours(1));
    expect(await statusesFor(id, buyer)).toEqual([403]);
    expect(ok(await sent(buyer, { vendorId }))).toMatchObject([{ status: 'expired' }]);
    expect(ok(await sent(buyer, { vendorId: newId() }))).toEqual([]);
    expect(ok(await received(owner, { status: 'expired' }))).toHaveLength(1);
    expect(ok(await received(owner, { status: 'granted' }))).toEqual([]);
  });

  it.each([
    ['revoking', 403, ({ owner, request }) => decide(owner, 'revoke', request).then(ok)],
    ['delisting', 404, ({ vendorId }) => world.statuses.set(vendorId, 'pending')],
    ['making it private', 404, ({ owner, id }) => edit(owner, id, { visibility: 'private' })],
    ['deleting', 404, ({ owner, id }) => remove(owner, id)],
  ])('%s stops the next download', async (_, status, act) => {
    const made = await newRequest();
    ok(await decide(made.owner, 'grant', made.request));
    ok(await download(made.buyer, made.id));
    await act(made);
    expect(await statusesFor(made.id, made.buyer)).toEqual([status]);
  });

  it('lets a refused buyer ask again, three times a day in all', async () => {
    const { owner, id, buyer, request } = await newRequest();
    ok(await decide(owner, 'refuse', request, { reason: 'Sign the NDA first' }));
    expect(ok(await sent(buyer))).toMatchObject([{ reason: 'Sign the NDA first' }]);

    const second = ok(await ask(buyer, id));
    expect(ok(await sent(buyer))).toEqual([second]);
    expect(ok(await received(owner)).map(({ status }) => status)).toEqual(['pending', 'refused']);
    expect((await decide(owner, 'grant', request)).status).toBe(409);

    ok(await decide(owner, 'refuse', second));
    ok(await decide(owner, 'refuse', ok(await ask(buyer, id))));
    expect((await ask(buyer, id)).status).toBe(429);
  });

  it("is decided only by the owner's editors, and only in the right state", async () => {
    const { owner, buyer, request } = await newRequest();
    expect((await decide(buyer, 'grant', request)).status).toBe(404);
    expect((await decide(colleagueOf(owner), 'grant', request)).status).toBe(403);
    expect((await decide(owner, 'grant', request, { days: 366 })).status).toBe(400);
    expect((await decide(owner, 'revoke', request)).status).toBe(409);
    ok(await decide(owner, 'grant', request));
    expect((await decide(owner, 'refuse', request)).status).toBe(409);
  });

  it.each([
    ['public', 409],
    ['private', 404],
  ])('cannot be asked for a %s document', async (visibility, status) => {
    const { id } = await newDocument({ visibility });
    expect((await ask(member(), id)).status).toBe(status);
  });
});
