import { cellFactsOf, parseSpreadsheet } from '@attestry/office';
import { ok } from '@attestry/service-kit/testing';
import { questionsOf, securityAssessment } from '../../questionnaires/definitions/catalog';
import { pagesOf } from '../../testing/pdf';
import { assessmentsUnderTest } from '../../testing/world';

const { company, inDays, started, eventsAbout } = assessmentsUnderTest();
const [first, second] = questionsOf(securityAssessment);

function formOf(bytes, fields = {}, name = 'Answers.csv') {
  const rawBody = new FormData();
  for (const [field, value] of Object.entries(fields)) rawBody.set(field, value);
  rawBody.set('file', new Blob([bytes]), name);
  return rawBody;
}

async function supplierOf(buyer = company()) {
  const body = { name: `Cloud ${inDays(0)} ${buyer.id}`, tier: 'high' };
  const { id } = ok(await buyer.call('POST /api/suppliers', { body }));
  const at = (method, path, input) =>
    buyer.call(`${method} /api/suppliers/:supplierId${path}`, {
      params: { supplierId: id },
      ...input,
    });
  return { buyer, at };
}

const filled = `ID,Question,Answer,Comment
A-1,Is the office locked?,yes,By badge.
A-2,Are visitors escorted?,,
A-3,Are backups tested?,No,
A-4,Are laptops encrypted?,We hope so,
A-5,Is the data centre guarded?,Yes,
`;

test("a supplier's own file needs no questionnaire, keeps its blanks, and is compared with the next", async () => {
  const { buyer, at } = await supplierOf();
  const rawBody = formOf(filled, { reviewedOn: '2021-03-31' });
  const earlier = ok(await at('POST', '/reviews', { rawBody }));
  expect(earlier).toMatchObject({
    status: 'completed',
    finalScore: 67,
    completedQuestions: 3,
    totalQuestions: 5,
    completedAt: expect.stringMatching(/^2021-03-31/),
    targetVendorId: null,
    recorded: { source: 'workbook', by: buyer.email, fileName: 'Answers.csv' },
  });
  expect(earlier.answers.map(({ value, comment }) => [value, comment])).toEqual([
    ['Yes', 'By badge.'],
    ['No', null],
    [null, 'The file says: We hope so'],
    ['Yes', null],
  ]);
  expect(ok(await at('GET', ''))).toMatchObject({
    standing: 'to_review',
    nextReviewDate: '2022-03-31',
  });

  const next = formOf(filled.replace(',No,', ',Yes,'));
  const later = ok(await at('POST', '/reviews', { rawBody: next }));
  expect(later).toMatchObject({ questionnaireType: earlier.questionnaireType, finalScore: 100 });
  expect(ok(await buyer.call('GET /api/answer-library'))).toEqual([]);
  expect(await eventsAbout(later.id, 'assessment.completed')).toEqual([]);

  const params = { assessmentId: later.id };
  const review = ok(await buyer.call('GET /api/risk-assessments/:assessmentId/review', { params }));
  expect(review.actions).not.toContain('return');
});

test('a supplier takes a request away as a workbook with dropdowns, and its answers read back', async () => {
  const { id, buyer, supplier, asSupplier } = await started();
  const params = { assessmentId: id };
  const path = '/api/risk-assessments/:assessmentId/workbook';
  const responses = {};
  for (const one of questionsOf(securityAssessment)) {
    responses[one.domainId] = { ...responses[one.domainId], [one.id]: 'Mostly' };
  }
  const saved = ok(await asSupplier.save({ responses, comments: { 1: 'Nearly.' } }));
  const bytes = (await supplier.call(`GET ${path}`, { params })).bytes;
  const [sheet] = parseSpreadsheet(bytes, {});
  expect(cellFactsOf(sheet).validationAt(sheet.rows[1], 4).options).toEqual([
    'Yes',
    'Mostly',
    'Partially',
    'No',
  ]);

  const changed = formOf(`Question,Answer\n"${first.question}",Yes\n"${second.question}",\n`);
  const { answers } = ok(await supplier.call(`POST ${path}`, { params, rawBody: changed }));
  expect(answers.slice(0, 2)).toMatchObject([
    { value: 'Yes', comment: 'Nearly.' },
    { value: 'Mostly' },
  ]);

  const rawBody = formOf(bytes, {}, 'Back.xlsx');
  const done = ok(await buyer.call(`POST ${path}`, { params, rawBody }));
  expect(done).toMatchObject({ status: 'completed', answers: saved.answers });
  expect(ok(await asSupplier.read()).recorded).toMatchObject({ by: null, fileId: null });
  expect(await eventsAbout(id, 'assessment.completed')).toMatchObject([{ enteredByBuyer: true }]);
});

test("a preview names what does not fit, and the buyer never gets the supplier's draft", async () => {
  const { id, buyer, asSupplier } = await started();
  ok(await asSupplier.save({ comments: { 3: 'Between ourselves.' } }));
  const text = `Question,Answer\n"${first.question}",Yes\n"${second.question}",Perhaps\nDo you own a boat?,No\n`;
  const send = (path) =>
    buyer.call(`POST /api/risk-assessments/:assessmentId/workbook${path}`, {
      params: { assessmentId: id },
      rawBody: formOf(text),
    });
  expect(ok(await send('/preview'))).toMatchObject({
    answered: 1,
    unmatched: [{ question: 'Do you own a boat?' }],
    invalid: [{ answer: 'Perhaps' }],
  });
  expect(ok(await send('')).answers.map(({ questionId }) => questionId)).toEqual([
    first.id,
    second.id,
  ]);
  expect((await send('')).status).toBe(409);
});

test('a review from documents cites them, keeps them, and puts their expiry on the day’s list', async () => {
  const { buyer, at } = await supplierOf();
  const details = { title: 'Report', category: first.evidenceTypes[0], opinion: 'qualified' };
  const add = async (days) => {
    const rawBody = formOf('%PDF-', { ...details, expiryDate: inDays(days) }, 'report.pdf');
    return ok(await at('POST', '/documents', { rawBody }));
  };
  const expiring = async () =>
    ok(await buyer.call('GET /api/suppliers/today', { query: { kind: 'document_expiring' } }));
  const { id } = await add(10);
  expect(await expiring()).toMatchObject([{ title: 'Report', date: inDays(10) }]);

  const body = {
    source: 'documents',
    questionnaireId: securityAssessment.id,
    responses: { [first.domainId]: { [first.id]: 'Yes' } },
    evidence: { [first.id]: [id] },
  };
  expect(ok(await at('POST', '/recorded-reviews', { body }))).toMatchObject({
    evidenceScore: 100,
    answers: [{ backing: 'backed' }],
  });
  const params = { supplierDocumentId: id };
  const removal = buyer.call('DELETE /api/suppliers/documents/:supplierDocumentId', { params });
  expect((await removal).status).toBe(409);
  const stranger = await supplierOf();
  expect((await stranger.at('POST', '/recorded-reviews', { body })).status).toBe(400);

  await add(375);
  expect(await expiring()).toEqual([]);
});

test('a past review stands under its own date, and an older one does not displace it', async () => {
  const { buyer, at } = await supplierOf();
  const record = (body) => at('POST', '/recorded-reviews', { body: { source: 'past', ...body } });
  const { id } = ok(await record({ reviewedOn: '2021-06-30', outcome: 'approved', score: 91 }));
  ok(await record({ reviewedOn: '2020-06-30', outcome: 'rejected' }));
  expect((await record({ reviewedOn: inDays(5), outcome: 'approved' })).status).toBe(400);
  expect(ok(await at('GET', ''))).toMatchObject({
    standing: 'approved',
    latestScore: 91,
    evidenceScore: null,
    nextReviewDate: '2022-06-30',
    totalAssessments: 2,
  });
  const report = await buyer.call('GET /api/risk-assessments/:assessmentId/export', {
    params: { assessmentId: id },
    query: { format: 'csv' },
  });
  expect(report.status).toBe(200);
  expect(ok(await buyer.call('GET /api/risk-assessments'))).toMatchObject([
    { evidenceScore: null },
    { evidenceScore: null },
  ]);
  expect(ok(await buyer.call('GET /api/suppliers/heat-map')).questionnaires).toEqual([]);
});

test('the import records past reviews once, and names a row that it cannot read', async () => {
  const buyer = company();
  const list = `Vendor,Tier,Last reviewed,Outcome,Last score
Alder,critical,31/03/2021,Approved with conditions,82%
Birch,low,,,
Cedar,low,01/02/2021,Maybe,
`;
  const send = async () =>
    ok(await buyer.call('POST /api/suppliers/import', { rawBody: formOf(list, {}, 'List.csv') }));
  expect(await send()).toMatchObject({ created: 2, reviews: 1, errors: [{ row: 4 }] });
  expect(await send()).toMatchObject({ unchanged: 2, reviews: 0 });

  const items = ok(await buyer.call('GET /api/risk-assessments'));
  expect(items).toMatchObject([
    { decision: 'approved_with_conditions', finalScore: 82, recorded: { fileName: 'List.csv' } },
  ]);
  const params = { supplierId: items[0].supplierId };
  const alder = ok(await buyer.call('GET /api/suppliers/:supplierId', { params }));
  expect(alder.nextReviewDate).toBe('2021-09-30');
});

test('findings and answers are listed across suppliers, for their buyer alone', async () => {
  const { buyer, at } = await supplierOf();
  const { id, questionnaireType } = ok(await at('POST', '/reviews', { rawBody: formOf(filled) }));
  const raise = async (title, severity) =>
    ok(
      await buyer.call('POST /api/risk-assessments/:assessmentId/findings', {
        params: { assessmentId: id },
        body: { title, severity, owner: 'Legal', dueDate: inDays(9), questionId: 2 },
      }),
    ).findings.at(-1);
  await raise('No escort', 'low');
  const params = { findingId: (await raise('No backups', 'critical')).id };
  const body = { reason: 'It holds copies only.', until: inDays(60) };
  ok(await buyer.call('POST /api/findings/:findingId/accept', { params, body }));

  const findings = async (query, who = buyer) => ok(await who.call('GET /api/findings', { query }));
  expect(await findings({})).toMatchObject([
    { title: 'No backups', acceptance: { by: buyer.email, reason: body.reason }, age: 0 },
    { title: 'No escort', acceptance: null, overdue: false, tier: 'high' },
  ]);
  const narrowed = { status: 'unsettled', search: 'LEG', tier: 'high', sort: 'age' };
  expect(await findings(narrowed)).toMatchObject([{ title: 'No escort' }]);
  expect(await findings({ minAge: 30 })).toEqual([]);
  expect(await findings({}, company())).toEqual([]);

  const answers = (questionId, who = buyer) =>
    who.call('GET /api/suppliers/answers', {
      query: { questionnaireId: questionnaireType, questionId },
    });
  expect(ok(await answers(3)).rows).toMatchObject([
    { value: 'No', tone: 'negative', source: 'workbook' },
  ]);
  expect(ok(await answers(2)).counts).toEqual([{ answer: null, count: 1 }]);
  expect((await answers(3, company())).status).toBe(404);
  const mostAnswered = async (who) =>
    ok(await who.call('GET /api/suppliers/answers')).mostAnsweredId;
  expect(await mostAnswered(buyer)).toBe(questionnaireType);
  expect(await mostAnswered(company())).toBe('security_assessment');

  const report = await buyer.call('GET /api/suppliers/report');
  const text = pagesOf(report.bytes).join();
  expect(text).toContain('1 of 1 (100%) of all suppliers');
  expect(text).toContain('2 raised, 0 resolved, 1 accepted as a risk');
});
