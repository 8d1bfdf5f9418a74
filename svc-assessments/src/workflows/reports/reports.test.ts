import { writeDate } from '@attestry/contracts';
import { parseSpreadsheet } from '@attestry/office';
import { ok } from '@attestry/service-kit/testing';
import { parse } from 'csv-parse/sync';
import { citing, evidenceIn } from '../../testing/evidence';
import { publish, sectionOf } from '../../testing/own-questionnaires';
import { pagesOf } from '../../testing/pdf';
import { reviewing } from '../../testing/reviewing';
import { assessmentsUnderTest } from '../../testing/world';

const world = assessmentsUnderTest();
const { company, inDays, started } = world;

const names = [
  'Société Générale d’Électricité',
  'Łódź Dvořák Şişli Nguyễn',
  'Ελλάς Київ',
  '株式会社',
  'שלום עולם',
];
const longAnswer = Array.from({ length: 400 }, (_, i) => `line${i}`).join('\n');
let buyers, suppliers;

beforeAll(async () => {
  const buyer = company();
  const questionnaireId = await publish(
    buyer,
    sectionOf(
      { mustPass: true, reference: 'IAM-1' },
      { weight: 3 },
      { kind: 'text' },
      { kind: 'text' },
      { question: 'Never asked?', showIf: { questionId: 2, answers: ['No'] } },
    ),
  );
  const { id, supplier, asSupplier } = await started({
    buyer,
    questionnaireId,
    targetCompanyName: names[0],
  });
  [buyers, suppliers] = [reviewing(buyer, id), reviewing(supplier, id)];

  const policy = await evidenceIn(world).upload(supplier);
  ok(
    await asSupplier.complete({
      evidence: citing(policy, 2),
      responses: { main: { 1: 'No', 2: 'Mostly' } },
      texts: { 3: '=1+1', 4: longAnswer },
      comments: { 1: names.join('\n') },
    }),
  );
  ok(await buyers.giveBack({ message: 'Look again', dueDate: inDays(7) }));
  ok(await asSupplier.complete({ responses: { main: { 2: 'Yes' } } }));
  ok(
    await buyer.call('POST /api/risk-assessments/:assessmentId/evidence', {
      params: { assessmentId: id },
      body: { documentId: policy.id, verdict: 'rejected', note: 'Secret doubt' },
    }),
  );
  ok(await buyers.write({ questionId: 1, text: 'Secret note', internal: true }));
  const { findings } = ok(
    await buyers.raise({ title: 'No MFA', severity: 'high', owner: 'Zoë', dueDate: inDays(9) }),
  );
  ok(await buyers.accept(findings[0].id, { reason: 'Secret excuse', until: inDays(90) }));
  ok(
    await buyers.decide({
      outcome: 'approved_with_conditions',
      conditions: 'MFA by May',
      reason: 'Secret reason',
    }),
  );
});

async function fileOf(steps, format, revision) {
  const reply = await steps.export({ format, revision });
  ok(reply);
  return reply;
}

test('the CSV file has a row for each question asked, and no live formula', async () => {
  const { bytes, headers } = await fileOf(buyers, 'csv');
  expect(decodeURIComponent(headers.get('content-disposition'))).toContain(names[0]);
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    { Reference: 'IAM-1', Answer: 'No', Flag: 'Must-pass failed', Comment: names.join('\n') },
    { Reference: '2', Answer: 'Yes', Weight: '3' },
    { Answer: "'=1+1" },
    { Answer: longAnswer },
  ]);
});

test('an earlier revision is exported as it was submitted', async () => {
  const { bytes } = await fileOf(buyers, 'csv', 1);
  expect(parse(bytes, { bom: true, columns: true })[1].Answer).toBe('Mostly');
});

test('the workbook has the whole record', async () => {
  const sheets = parseSpreadsheet((await fileOf(buyers, 'xlsx')).bytes);
  const cells = Object.fromEntries(
    sheets.map(({ name, rows }) => [name, rows.flatMap((row) => row.cells)]),
  );

  expect(cells.Answers).toContain('=1+1');
  expect(cells.Summary).toEqual(expect.arrayContaining([names[0], '75%, grade C']));
  expect(cells.Summary).toContain('Evidence-backed score at export (%)');
  expect(cells.Revisions).toEqual(expect.arrayContaining(['Look again', 'F', 'C']));
  expect(cells.Findings).toEqual(expect.arrayContaining(['No MFA', 'Zoë', 'Risk accepted']));
  expect(cells.Decisions).toContain('Secret reason');
  expect(cells.Messages).toContain('Secret note');
  expect(cells.Evidence).toEqual(expect.arrayContaining(['Rejected', 'Secret doubt']));
  expect(cells.Changes).toContain('Better');
});

test('the report keeps names in any script, and loses no line at the end of a page', async () => {
  const { bytes, headers } = await fileOf(buyers, 'pdf');
  const pages = pagesOf(bytes);
  const text = pages.join('\n');

  expect(headers.get('content-type')).toBe('application/pdf');
  for (const words of [
    names[0],
    'Approved with conditions',
    'Secret reason',
    '75%, grade C',
    'the buyer has accepted: 0%',
    '1 of 1 failed',
  ]) {
    expect(pages[0]).toContain(words);
  }
  for (const words of [
    ...names,
    'Secret note',
    'Secret excuse',
    'Secret doubt',
    'Changes since revision 1',
  ])
    expect(text).toContain(words);
  expect(text.match(/line\d+/g).join('\n')).toBe(longAnswer);
  expect(text).not.toContain('Never asked');
  expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`);
});

test('the report writes dates as the pages do, and the workbook so that they sort', async () => {
  const text = pagesOf((await fileOf(buyers, 'pdf')).bytes)
    .join(' ')
    .replace(/\s+/g, ' ');
  expect(text).toContain(`Accepted the risk until ${writeDate(inDays(90))}`);
  expect(text).not.toMatch(/\b\d{4}-\d\d-\d\d\b/);

  const workbook = JSON.stringify(parseSpreadsheet((await fileOf(buyers, 'xlsx')).bytes));
  expect(workbook).toContain(`Accepted the risk until ${inDays(90)}`);
  expect(workbook).not.toContain(writeDate(inDays(0)));
});

test('the report writes the answer to a date question as a date, and other text as it was typed', async () => {
  const buyer = company();
  const questionnaireId = await publish(buyer, sectionOf({ kind: 'date' }, { kind: 'text' }));
  const { id, asSupplier } = await started({ buyer, questionnaireId });
  const steps = reviewing(buyer, id);
  ok(await asSupplier.complete({ texts: { 1: '2020-03-05', 2: '2019-01-02' } }));
  ok(await steps.giveBack({ message: 'Look again', dueDate: inDays(7) }));
  ok(await asSupplier.complete({ texts: { 1: '2021-12-31' } }));

  const text = pagesOf((await fileOf(steps, 'pdf')).bytes).join(' ');
  expect(text.match(/\w{3} \d+, 202[01]|\b\d{4}-\d\d-\d\d\b/g)).toEqual([
    'Mar 5, 2020',
    'Dec 31, 2021',
    'Dec 31, 2021',
    '2019-01-02',
  ]);
});

test("on a closed installation, both reports carry the host's name", async () => {
  const host = {
    id: 'host',
    uniqueId: 'host',
    name: 'Acme Ltd',
    logoId: null,
    isPublished: false,
  };
  const asked = jest
    .spyOn(world.neighbours, 'GET /internal/host-company')
    .mockReturnValue({ host });
  const reports = [await fileOf(buyers, 'pdf'), await company().call('GET /api/suppliers/report')];
  asked.mockRestore();
  expect(reports.map(({ bytes }) => pagesOf(bytes)[0].split('\n')[0])).toEqual([
    'Acme Ltd · Assessment report',
    'Acme Ltd · Supplier risk programme',
  ]);
});

test("the supplier's copies hold nothing that the buyer keeps to itself", async () => {
  const workbook = JSON.stringify(parseSpreadsheet((await fileOf(suppliers, 'xlsx')).bytes));
  const report = pagesOf((await fileOf(suppliers, 'pdf')).bytes).join('\n');
  for (const text of [workbook, report]) {
    expect(text).toContain('MFA by May');
    expect(text).not.toContain('Secret');
  }
});
