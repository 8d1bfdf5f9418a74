import { newId } from '@attestry/service-kit';
import { ok, visitor } from '@attestry/service-kit/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import { securityProfile } from '../../questionnaires/definitions/catalog';
import { assessmentsUnderTest, responsesOf } from '../../testing/world';

const { service, company, started } = assessmentsUnderTest();

const allYes = responsesOf(() => 'Yes');
const ids = (rows) => rows.map(({ id }) => id);

const documentOf = (owner, fields) => ({
  documentId: newId(),
  version: 1,
  vendorId: owner.id,
  assessmentId: null,
  title: 'Penetration test',
  category: 'penetration_test',
  fileName: 'report.pdf',
  fileSize: 1024,
  issuer: null,
  issueDate: '2020-01-31',
  expiryDate: '2021-01-31',
  visibility: 'on_request',
  uploadedAt: service.clock.now().toISOString(),
  deleted: false,
  ...fields,
});

async function report(document) {
  await service.deliver('document.changed', document);
  return document;
}

const upload = (owner, fields) => report(documentOf(owner, fields));

const citationsOf = async ({ documentId }) =>
  ok(
    await service.internal('POST /internal/documents/:documentId/citations', {
      params: { documentId },
      body: {},
    }),
  ).citations;

test('a visitor reads a questionnaire, in a version that exists', async () => {
  const read = (query) =>
    service.as(visitor)('GET /api/questionnaires/:questionnaireId', {
      params: { questionnaireId: 'security_profile' },
      query,
    });
  expect(ok(await read())).toEqual(securityProfile);
  expect((await read({ version: 99 })).status).toBe(404);
});

describe('the profile', () => {
  const submit = (owner, body) =>
    owner.call('POST /api/vendors/:vendorId/assessment', { params: { vendorId: owner.id }, body });
  const read = async (owner, path = 'assessment') =>
    ok(await owner.call(`GET /api/vendors/:vendorId/${path}`, { params: { vendorId: owner.id } }));
  const submitAll = (owner, responses) =>
    Promise.all(
      securityProfile.domains.map(async ({ id }) =>
        ok(await submit(owner, { domain: id, responses: responses[id] })),
      ),
    );

  test('one domain is scored at once, and the whole only when all six are in', async () => {
    const owner = company();
    expect(await read(owner)).toMatchObject({ overallScore: null, answers: [], assessedAt: null });

    const responses = JSON.stringify({ 1: 'No', 2: 'Yes', 3: 'Partially', 4: 'Mostly' });
    const { assessment, profile } = ok(
      await submit(owner, { domain: 'Access Controls', responses, comments: { 1: 'Planned' } }),
    );
    expect(assessment).toEqual({
      id: 'access-controls',
      domain: 'Access Controls',
      domainScore: 56,
    });
    expect(profile).toMatchObject({ overallScore: null, completedDomains: 1, history: [] });
    expect(profile.answers[0]).toMatchObject({ value: 'No', comment: 'Planned' });
    expect(await read(owner)).toEqual(profile);
    expect(await read(owner, 'assessments')).toEqual([assessment]);
  });

  test('six domains sent at once are all counted in the newest event', async () => {
    const owner = company();
    await submitAll(
      owner,
      responsesOf(() => 'No'),
    );

    const events = (await service.published('profile-score.changed'))
      .filter(({ vendorId }) => vendorId === owner.id)
      .sort((a, b) => a.version - b.version);
    expect(events.map(({ assessments }) => assessments.length)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(events.at(-1)).toMatchObject({
      overallScore: 0,
      letterGrade: 'F',
      riskLevel: 'Critical',
    });
  });

  test('submitting a domain again replaces it, and a changed score joins the history', async () => {
    const owner = company();
    await submitAll(
      owner,
      responsesOf(() => 'Mostly'),
    );
    const better = { domain: 'encryption', responses: allYes.encryption };
    ok(await submit(owner, { ...better, comments: { 21: 'Since May' } }));
    ok(await submit(owner, better));

    const profile = await read(owner);
    expect(profile).toMatchObject({ securityScore: 79, letterGrade: 'B', riskLevel: 'Medium' });
    expect(profile.target.pointsNeeded).toBe(11);
    expect(profile.history.map(({ overallScore }) => overallScore)).toEqual([75, 79]);
    expect(profile.recommendations.map(({ impact }) => impact)).toEqual([1, 1, 1, 0]);
    expect(profile.answers.filter(({ comment }) => comment)).toEqual([]);
  });

  test.each([
    ['an unknown domain', { domain: 'Governance', responses: allYes.governance }],
    ['a missing answer', { responses: { 21: 'Yes', 22: 'Yes', 23: 'Yes' } }],
    ['a question of another domain', { responses: { ...allYes.encryption, 1: 'Yes' } }],
    ['N/A', { responses: { ...allYes.encryption, 21: 'N/A' }, comments: { 21: 'No data' } }],
  ])('%s is refused and changes nothing', async (_, body) => {
    const owner = company();
    expect((await submit(owner, { domain: 'encryption', ...body })).status).toBe(400);
    expect((await read(owner)).answers).toEqual([]);
  });

  test('an answer cites the library, but not what was uploaded for an assessment', async () => {
    const owner = company();
    const cite = ({ documentId }) =>
      submit(owner, {
        domain: 'encryption',
        responses: allYes.encryption,
        evidence: { 21: [documentId] },
      });
    const inLibrary = await upload(owner);
    expect(ids(ok(await cite(inLibrary)).profile.answers[0].evidence)).toEqual([
      inLibrary.documentId,
    ]);
    expect((await cite(await upload(owner, { assessmentId: newId() }))).status).toBe(400);
  });
});

describe('evidence', () => {
  test('a document cited before its copy has arrived is waited for', async () => {
    const { supplier, asSupplier } = await started();
    const document = documentOf(supplier);
    const saving = asSupplier.save({ evidence: { 31: [document.documentId] } });
    await sleep(400);
    await report(document);

    expect(ok(await saving)).toMatchObject({
      completedQuestions: 0,
      answers: [
        { questionId: 31, value: null, evidence: [{ id: document.documentId, expired: true }] },
      ],
    });
  });

  test('another company’s document is refused in the same words as one that does not exist', async () => {
    const { buyer, supplier, asSupplier } = await started();
    const refusals = [];
    for (const { documentId } of [
      await upload(buyer, { visibility: 'public' }),
      await upload(supplier, { deleted: true }),
      await upload(supplier, { assessmentId: newId() }),
      documentOf(supplier),
    ]) {
      const reply = await asSupplier.complete({ responses: allYes, evidence: { 1: [documentId] } });
      expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, ['evidence.1']]);
      refusals.push(reply.text);
    }
    expect(new Set(refusals).size).toBe(1);
  });

  test('the supplier sees each non-public file first, and the buyer only on completion', async () => {
    const { id, buyer, supplier, asBuyer, asSupplier } = await started();
    const open = await upload(supplier, { visibility: 'public' });
    const guarded = await upload(supplier);
    const attached = await upload(supplier, { assessmentId: id, visibility: 'private' });
    const uncited = await upload(supplier);
    const shared = [guarded.documentId, attached.documentId];

    const draft = ok(
      await asSupplier.save({ evidence: { 1: [open.documentId, guarded.documentId] } }),
    );
    expect(ids(draft.sharedFiles)).toEqual(shared);
    expect(ok(await asBuyer.read())).toMatchObject({ attachments: [], sharedFiles: [] });
    expect(await citationsOf(guarded)).toEqual([]);

    ok(await asSupplier.complete({ responses: allYes }));
    const result = ok(await asBuyer.read());
    expect(ids(result.sharedFiles)).toEqual(shared);
    expect(ids(result.attachments)).toEqual([attached.documentId]);
    for (const document of [open, guarded, attached]) {
      expect(await citationsOf(document)).toEqual([
        { assessmentId: id, requestorVendorId: buyer.id, targetVendorId: supplier.id },
      ]);
    }
    expect(await citationsOf(uncited)).toEqual([]);
  });

  test('a completed assessment keeps a document as it was cited, whatever becomes of it', async () => {
    const { supplier, asBuyer, asSupplier } = await started();
    const document = await upload(supplier);
    ok(await asSupplier.complete({ responses: allYes, evidence: { 1: [document.documentId] } }));
    await report({ ...document, version: 2, category: 'other', expiryDate: null, deleted: true });

    expect(ok(await asBuyer.read()).answers[0].evidence).toMatchObject([
      { category: 'penetration_test', issueDate: '2020-01-31', expiryDate: '2021-01-31' },
    ]);
    expect(await citationsOf(document)).toHaveLength(1);
  });

  test('a document deleted from a draft is not submitted, even if its events are reordered', async () => {
    const { supplier, asSupplier } = await started();
    const document = await upload(supplier);
    ok(await asSupplier.save({ evidence: { 1: [document.documentId] } }));
    await report({ ...document, version: 3, deleted: true });
    await report({ ...document, version: 2 });

    expect(ok(await asSupplier.complete({ responses: allYes })).answers[0].evidence).toEqual([]);
    expect(await citationsOf(document)).toEqual([]);
  });

  test('a deleted document is no unseen change to the answer that cited it', async () => {
    const { supplier, asSupplier } = await started();
    const [gone, kept] = [await upload(supplier), await upload(supplier)];
    const cite = (documents, seen) =>
      asSupplier.save({
        evidence: { 1: documents.map(({ documentId }) => documentId) },
        seen: { 1: { evidence: seen.map(({ documentId }) => documentId) } },
        protectOwn: true,
      });
    ok(await cite([gone], []));
    await report({ ...gone, version: 2, deleted: true });

    ok(await cite([kept], []));
    expect((await cite([], [])).body.code).toBe('changed_elsewhere');
  });

  test('an attachment reported after completion counts only if it was uploaded before', async () => {
    const { id, buyer, supplier, asBuyer, asSupplier } = await started();
    const inTime = documentOf(supplier, { assessmentId: id });
    const buyersOwn = documentOf(buyer, { assessmentId: id });
    ok(await asSupplier.complete({ responses: allYes }));
    service.clock.advance(1000);
    for (const document of [inTime, buyersOwn, documentOf(supplier, { assessmentId: id })]) {
      await report(document);
    }

    expect(ids(ok(await asBuyer.read()).attachments)).toEqual([inTime.documentId]);
  });
});

test('the reply to a save is what a fresh read gives, with and without documents', async () => {
  const { id, supplier } = await started();
  const params = { assessmentId: id };
  async function expectSameAfter(body) {
    const saved = await supplier.call('PATCH /api/risk-assessments/:assessmentId/progress', {
      params,
      body,
    });
    expect(ok(saved)).toEqual(
      ok(await supplier.call('GET /api/risk-assessments/:assessmentId', { params })),
    );
    return ok(saved);
  }

  await expectSameAfter({ comments: { 2: 'Soon.' } });
  await expectSameAfter({});
  const attached = await upload(supplier, { assessmentId: id, visibility: 'private' });
  expect(ids((await expectSameAfter({ responses: allYes })).attachments)).toEqual([
    attached.documentId,
  ]);
  const { documentId } = await upload(supplier);
  expect(ids((await expectSameAfter({ evidence: { 1: [documentId] } })).sharedFiles)).toContain(
    documentId,
  );
});
