import { execFileSync } from 'node:child_process';
import { writeDate } from '@attestry/contracts';
import { admin, member, ok, visitor } from '@attestry/service-kit/testing';
import { degrees, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { pdf, png } from '../testing/fixtures';
import { documentsUnderTest } from '../testing/harness';

const { service, ask, download, edit, upload, newDocument, cite } = documentsUnderTest();

async function realPdf(change = () => {}) {
  const document = await PDFDocument.create();
  for (const turn of [0, 90, 180, 270]) {
    const page = document.addPage([600, 800]);
    page.drawText(`Page turned by ${turn}`, { x: 200, y: 400 });
    page.setCropBox(100, 150, 400, 600);
    page.setRotation(degrees(turn));
  }
  change(document);
  return Buffer.from(await document.save({ useObjectStreams: false }));
}

/** Each page's lines, and where they start as the page is shown, by a reader that did not write them. */
function shownLines(input) {
  const script = `
    import { buffer } from 'node:stream/consumers';
    import { getDocumentProxy } from 'unpdf';
    const pdf = await getDocumentProxy(new Uint8Array(await buffer(process.stdin)), { verbosity: 0 });
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const view = page.getViewport({ scale: 1 });
      pages.push((await page.getTextContent()).items.filter(({ str }) => str.trim()).map(({ str, transform }) => {
        const [x, y] = view.convertToViewportPoint(transform[4], transform[5]);
        return { str, isOnPage: x > 0 && x < view.width, fromFoot: Math.round(view.height - y) };
      }));
    }
    console.log(JSON.stringify(pages));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { input }),
  );
}

async function requested(fields) {
  const [document, buyer] = [await newDocument({ visibility: 'on_request', ...fields }), member()];
  const params = { accessRequestId: ok(await ask(buyer, document.id, {})).id };
  const grant = (body) =>
    service.as(document.owner)('POST /api/document-requests/:accessRequestId/grant', {
      params,
      body,
    });
  return { ...document, buyer, grant };
}

async function bytesOf(caller, id) {
  const reply = await download(caller, id);
  expect(reply.status).toBe(200);
  return reply.bytes;
}

test('each page of a granted copy names its reader and the date, and the original is untouched', async () => {
  const bytes = await realPdf();
  const { owner, id, buyer, grant } = await requested({ bytes });
  ok(await grant({ stamp: true }));
  const colleague = member({ vendorId: buyer.company.id, role: 'viewer' });
  const date = writeDate(service.clock.now().toISOString());

  const pages = shownLines(await bytesOf(colleague, id));
  expect(pages).toHaveLength(4);
  for (const lines of pages) {
    expect(lines[0].str).toMatch(/^Page turned by/);
    expect(lines).toContainEqual({
      str: `Shared in confidence with ${colleague.account.email} on ${date}`,
      isOnPage: true,
      fromFoot: 14,
    });
  }
  expect((await bytesOf(owner, id)).equals(bytes)).toBe(true);

  ok(await grant({ stamp: false }));
  expect((await bytesOf(buyer, id)).equals(bytes)).toBe(true);
});

const sign = ({ catalog, context }) =>
  catalog.set(
    PDFName.of('Perms'),
    context.obj({ DocMDP: { Type: 'Sig', ByteRange: [0, 10, 20, 30] } }),
  );

test.each([
  ['signed', async () => ({ bytes: await realPdf(sign) })],
  [
    'protected',
    async () => ({ bytes: await realPdf((it) => it.encrypt({ ownerPassword: 'secret' })) }),
  ],
  ['damaged', () => ({ bytes: pdf() })],
  ['Only a PDF', () => ({ bytes: png(), name: 'scan.png' })],
])('the owner is told "%s", and nothing is granted', async (reason, file) => {
  const { id, buyer, grant } = await requested(await file());
  expect(await grant({ stamp: true })).toMatchObject({
    status: 409,
    body: { code: 'cannot_stamp', message: expect.stringContaining(reason) },
  });
  expect((await download(buyer, id)).status).toBe(403);
  expect(ok(await grant({})).stamp).toBe(false);
});

test('the owner sees who downloaded what was not public, and nobody else does', async () => {
  const { owner, id, buyer, grant } = await requested({ bytes: await realPdf() });
  const [customer, open] = [member(), ok(await upload(owner, { visibility: 'public' }))];
  const evidence = ok(await upload(owner, { visibility: 'private', title: 'Audit' }));
  cite(evidence, customer);
  ok(await grant({ stamp: true }));

  const downloads = [
    [buyer, id],
    [customer, evidence.id],
    [admin(), id],
    [owner, id],
    [buyer, open.id],
    [visitor, open.id],
  ];
  for (const [caller, documentId] of downloads) ok(await download(caller, documentId));
  expect((await download(customer, id)).status).toBe(403);

  const log = async (caller) =>
    ok(await service.as(caller)('GET /api/document-requests/downloads'));
  expect(await log(owner)).toMatchObject([
    { basis: 'admin', readerEmail: null },
    {
      basis: 'evidence',
      readerEmail: customer.account.email,
      documentTitle: 'Audit',
      stamped: false,
    },
    {
      basis: 'grant',
      readerEmail: buyer.account.email,
      readerCompanyName: `Company ${buyer.company.id}`,
      stamped: true,
    },
  ]);
  expect(await log(buyer)).toEqual([]);
});

test('revoking tells a holder of evidence the truth, and does not hand over the original', async () => {
  const bytes = await realPdf();
  const { id, vendorId, owner, buyer, grant } = await requested({ bytes });
  const granted = ok(await grant({ stamp: true }));
  expect(granted.heldAsEvidence).toBe(false);
  cite({ id, vendorId }, buyer);

  const params = { accessRequestId: granted.id };
  ok(await service.as(owner)('POST /api/document-requests/:accessRequestId/revoke', { params }));
  expect((await service.published('document-access.revoked')).at(-1).heldAsEvidence).toBe(true);

  ok(await ask(buyer, id, {}));
  ok(await edit(owner, id, { visibility: 'private' }));
  const [firstPage] = shownLines((await download(buyer, id)).bytes);
  expect(firstPage.map(({ str }) => str).join()).toContain(buyer.account.email);
  expect(ok(await service.as(owner)('GET /api/document-requests'))).toMatchObject([
    { status: 'pending', isLatest: true, documentIsPrivate: true, heldAsEvidence: true },
    { status: 'revoked', isLatest: false },
  ]);
});
