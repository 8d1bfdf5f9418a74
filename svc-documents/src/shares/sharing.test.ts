import { days, later } from '@attestry/service-kit';
import { member, ok } from '@attestry/service-kit/testing';
import { strFromU8, unzipSync } from 'fflate';
import { officePackage, pdf } from '../testing/fixtures';
import { documentsUnderTest } from '../testing/harness';

const { service, world, upload, download, edit, after } = documentsUnderTest();

/** Someone whose address is at their company's own domain. */
function reader() {
  const { account, company, ...rest } = member();
  return { ...rest, company, account: { ...account, email: `sam@${company.id}.test` } };
}

async function supplier() {
  const owner = member();
  const call = service.as(owner);
  const add = async (title, visibility) =>
    ok(await upload(owner, { title, visibility, bytes: pdf(title) })).id;
  const documentIds = [await add('Audit', 'on_request'), await add('Pen test', 'on_request')];
  const [publicId, privateId] = [await add('Policy', 'public'), await add('Notes', 'private')];
  const params = { uniqueId: owner.company.id };
  return {
    ...{ owner, call, documentIds, publicId, privateId, params },
    ask: (who, body) =>
      service.as(who)('POST /api/document-requests', { body: { documentIds, ...body } }),
    decide: (step, { id }, body = {}) =>
      call(`POST /api/document-requests/:accessRequestId/${step}`, {
        params: { accessRequestId: id },
        body,
      }),
    share: (who, body) =>
      call('POST /api/document-shares', {
        body: { email: who.account.email, documentIds, ...body },
      }),
    readable: async (who) =>
      Promise.all(documentIds.map(async (id) => (await download(who, id)).status === 200)),
    archive: (who) => service.as(who)('GET /api/vendors/:uniqueId/documents/archive', { params }),
  };
}

const statuses = (reply) => ok(reply).map(({ status }) => status);
const open = (who, { id }, body = {}) =>
  service.as(who)('POST /api/document-shares/:shareId/open', { params: { shareId: id }, body });

describe('one request for several documents', () => {
  test('takes one acceptance of the NDA, and one decision', async () => {
    const [{ call, ask, decide, readable }, buyer] = [await supplier(), reader()];
    const { nda } = ok(await call('PUT /api/nda', { body: { text: 'Tell no one.' } }));
    expect((await ask(buyer)).body.code).toBe('nda_needed');
    const [first] = ok(await ask(buyer, { acceptedNdaId: nda.id }));
    ok(await ask(buyer));

    expect(ok(await call('GET /api/nda/acceptances'))).toMatchObject([
      { documentTitle: 'Audit, Pen test' },
    ]);
    expect(
      ok(await call('GET /api/document-requests'))
        .flatMap((it) => it.waitingWith)
        .sort(),
    ).toEqual(['Audit', 'Pen test']);
    ok(await decide('grant', first, { withOthers: true }));
    expect(await readable(buyer)).toEqual([true, true]);

    const own = async (type) =>
      (await service.published(type)).filter(
        (it) => (it.requesterVendorId ?? it.readerVendorId) === buyer.company.id,
      );
    const together = { together: { firstRequestId: first.id, titles: ['Audit', 'Pen test'] } };
    expect(await own('document-access.requested')).toMatchObject([together, together]);
    expect(await own('document-access.granted')).toMatchObject([together, together]);
    ok(await decide('revoke', first));
    expect((await own('document.grant-changed')).map(({ version }) => version).sort()).toEqual([
      1, 1, 2,
    ]);
  });

  test('is refused whole if one is private, or of another company', async () => {
    const [{ call, ask, documentIds, privateId }, other] = [await supplier(), await supplier()];
    for (const odd of [privateId, other.documentIds[0]]) {
      expect((await ask(reader(), { documentIds: [...documentIds, odd] })).status).toBe(400);
    }
    expect(ok(await call('GET /api/document-requests'))).toEqual([]);
  });

  test('is downloaded as one archive, of what the caller may have, with each download on record', async () => {
    const [{ owner, call, ask, decide, archive }, buyer] = [await supplier(), reader()];
    ok(await decide('grant', ok(await ask(buyer))[0]));
    const files = unzipSync((await archive(buyer)).bytes);

    expect(Object.keys(files).sort()).toEqual(['policy (2).pdf', 'policy.pdf']);
    expect(
      Object.values(files)
        .map((bytes) => /\((.*)\)/.exec(strFromU8(bytes))[1])
        .sort(),
    ).toEqual(['Audit', 'Policy']);
    expect(Object.keys(unzipSync((await archive(reader())).bytes))).toHaveLength(1);
    expect(ok(await call('GET /api/document-requests/downloads'))).toMatchObject([
      { documentTitle: 'Audit', readerEmail: buyer.account.email },
    ]);

    world.statuses.set(owner.company.id, 'pending');
    expect((await archive(buyer)).status).toBe(404);
  });
});

test('a grant from before there were approved readers makes one, once', async () => {
  const [{ ask, decide }, buyer] = [await supplier(), reader()];
  const [{ id }] = ok(await ask(buyer));
  const expiresAt = later(service.clock.now(), days(9));
  await service.db('accessRequests').where({ id }).update({ status: 'granted', expiresAt });
  await after(days(1));
  await after(days(1));
  ok(await decide('revoke', { id }));

  const told = (await service.published('document.grant-changed'))
    .filter(({ accessRequestId }) => accessRequestId === id)
    .toSorted((a, b) => a.version - b.version);
  expect(told).toMatchObject([{ version: 1, expiresAt: expiresAt.toISOString() }, { version: 2 }]);
});

describe('an approved mail domain', () => {
  const approve = (call, domain) =>
    call('POST /api/document-requests/domains', { body: { domain, days: 7 } });

  test('is granted at once, for its period, after the NDA', async () => {
    const [{ call, ask, readable }, buyer] = [await supplier(), reader()];
    const { nda } = ok(await call('PUT /api/nda', { body: { text: 'Tell no one.' } }));
    ok(await approve(call, `@${buyer.company.id}.TEST`));
    expect((await ask(buyer)).status).toBe(409);
    expect(ok(await ask(buyer, { acceptedNdaId: nda.id }))[0]).toMatchObject({
      status: 'granted',
      grantedBy: 'domain',
    });
    expect(await readable(buyer)).toEqual([true, true]);
    await after(days(7));
    expect(await readable(buyer)).toEqual([false, false]);
  });

  test("does not cover a lookalike, another company's owner, or someone whom the owner has turned away", async () => {
    const [{ call, ask, decide }, buyer] = [await supplier(), reader()];
    const domain = `${buyer.company.id}.test`;
    ok(await approve(call, domain));
    for (const email of [`sam@not${domain}`, `sam@${domain}.evil.test`, `kim@${domain}`]) {
      const other = reader();
      expect(statuses(await ask({ ...other, account: { ...other.account, email } }))).toEqual([
        'pending',
        'pending',
      ]);
    }

    ok(await decide('revoke', ok(await ask(buyer))[0]));
    expect(statuses(await ask(buyer))).toEqual(['pending', 'granted']);
  });

  test.each(['gmail.com', 'Outlook.de', 'com', 'sam@bank.test', '*.bank.test'])(
    'is never %s',
    async (domain) => {
      expect((await approve(service.as(member()), domain)).status).toBe(400);
    },
  );
});

describe('a share', () => {
  test('is opened by its address alone, under the NDA, and ends when it is revoked', async () => {
    const [{ call, share, readable, params }, buyer] = [await supplier(), reader()];
    const { nda } = ok(await call('PUT /api/nda', { body: { text: 'Tell no one.' } }));
    const sent = ok(await share(buyer));
    const waiting = async (who) =>
      ok(await service.as(who)('GET /api/vendors/:uniqueId/documents/shares', { params }));

    expect([await waiting(buyer), await waiting(reader())]).toEqual([[sent], []]);
    expect((await open(reader(), sent)).status).toBe(404);
    expect((await open(buyer, sent)).body.code).toBe('nda_needed');
    expect(await readable(buyer)).toEqual([false, false]);
    expect(ok(await open(buyer, sent, { acceptedNdaId: nda.id }))[0]).toMatchObject({
      grantedBy: 'share',
      expiresAt: sent.expiresAt,
    });
    expect(await readable(buyer)).toEqual([true, true]);
    expect((await open({ ...buyer, company: reader().company }, sent)).status).toBe(409);

    ok(await call('POST /api/document-shares/:shareId/revoke', { params: { shareId: sent.id } }));
    expect(await readable(buyer)).toEqual([false, false]);
    expect((await open(buyer, sent)).status).toBe(409);
  });

  test('answers a request that waits, and does not bring back what was revoked', async () => {
    const [{ ask, share, decide, readable }, buyer] = [await supplier(), reader()];
    const [asked] = ok(await ask(buyer));
    const sent = ok(await share(buyer));
    expect(statuses(await open(buyer, sent))).toEqual(['granted', 'granted']);

    ok(await decide('revoke', asked));
    ok(await open(buyer, sent));
    expect(await readable(buyer)).toEqual([false, true]);
  });

  test("is only of a listed company's own on-request documents, and only for its period", async () => {
    const [{ owner, share, privateId }, other, buyer] = [
      await supplier(),
      await supplier(),
      reader(),
    ];
    for (const documentIds of [[privateId], other.documentIds])
      expect((await share(buyer, { documentIds })).status).toBe(400);
    const sent = ok(await share(buyer, { days: 1 }));
    await after(days(1));
    expect((await open(buyer, sent)).status).toBe(409);

    world.statuses.set(owner.company.id, 'pending');
    expect((await share(buyer)).status).toBe(409);
  });
});

test('a workbook is a document only as a questionnaire, and never with macros', async () => {
  const owner = member();
  const bytes = officePackage('vnd.openxmlformats-officedocument.spreadsheetml.sheet');
  const form = { bytes, name: 'CAIQ.xlsx', category: 'Vendor Security Questionnaire' };
  for (const change of [
    { category: 'security_policy' },
    { name: 'CAIQ.xlsm' },
    { name: 'CAIQ.pdf' },
    { bytes: officePackage('vnd.ms-excel.sheet.macroEnabled') },
    { bytes: pdf() },
  ]) {
    expect((await upload(owner, { ...form, ...change })).status).toBe(415);
  }

  const { id } = ok(await upload(owner, form));
  expect((await download(owner, id)).bytes).toEqual(bytes);
  expect((await edit(owner, id, { category: 'other' })).status).toBe(400);
});
