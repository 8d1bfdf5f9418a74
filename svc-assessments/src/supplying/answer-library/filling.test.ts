import { parseSpreadsheet } from '@attestry/office';
import { workbookOf } from '@attestry/office/testing';
import { ok } from '@attestry/service-kit/testing';
import { libraryOf } from '../../testing/library';
import { assessmentsUnderTest } from '../../testing/world';

const { company, inDays } = assessmentsUnderTest();

function supplierWithLibrary() {
  const supplier = company();
  function send(bytes, fields = {}) {
    const rawBody = new FormData();
    for (const [name, value] of Object.entries(fields)) rawBody.set(name, value);
    rawBody.set('file', new Blob([bytes]), 'Last year.xlsx');
    return supplier.call('POST /api/answer-library/import', { rawBody });
  }
  const library = libraryOf(supplier);
  const questions = async (query) => (await library.list(query)).map(({ question }) => question);
  return { supplier, library, send, questions };
}

const fileOf = (...rows) =>
  workbookOf([{ name: 'Security', rows: [['Question', 'Answer', 'Comment'], ...rows] }]);

const backedUp = 'Is customer data backed up?';
const atRest = 'Is customer data encrypted at rest?';

test('an answer is added by hand, once for each wording', async () => {
  const { library } = supplierWithLibrary();
  const added = await library.add({
    question: atRest,
    value: 'Yes',
    addWordings: ['Disks locked?'],
  });
  expect(added).toMatchObject({ status: 201, body: { source: 'library', commentFor: null } });

  const statusOf = async (body) => (await library.add(body)).status;
  expect(await statusOf({ question: `4.1 ${atRest.toUpperCase()}*`, text: 'AES' })).toBe(409);
  expect(await statusOf({ question: 'disks locked', value: 'No' })).toBe(409);
  expect(await statusOf({ question: backedUp, value: 'No', addWordings: [atRest] })).toBe(409);
  expect(await statusOf({ question: backedUp })).toBe(400);
  expect(await statusOf({ question: backedUp, value: 'Yes', text: 'Yes' })).toBe(400);
  expect(await statusOf({ question: backedUp, value: 'N/A' })).toBe(400);
  expect(await library.list({})).toHaveLength(1);
});

test('tags, an owner and a review date file an answer, and leave its age alone', async () => {
  const { supplier, library, questions } = supplierWithLibrary();
  const before = ok(await library.add({ question: atRest, value: 'Yes' }));
  ok(await library.add({ question: backedUp, value: 'Yes', reviewOn: inDays(1) }));
  expect((await library.change(before.id, { ownerId: company().accountId })).status).toBe(400);

  const ownerId = supplier.accountId;
  const changes = { tags: ['Crypto', 'crypto'], ownerId, reviewOn: inDays(0) };
  expect(ok(await library.change(before.id, changes))).toMatchObject({
    tags: ['crypto'],
    reviewDue: true,
    answeredAt: before.answeredAt,
  });
  for (const query of [{ tag: 'crypto' }, { ownerId }, { review: 'due' }]) {
    expect(await questions(query)).toEqual([atRest]);
  }
  expect(ok(await supplier.call('GET /api/answer-library/tags'))).toEqual([
    { tag: 'crypto', count: 1 },
  ]);
});

test('search and matching know other words, and follow every change', async () => {
  const { library, questions } = supplierWithLibrary();
  const { id } = ok(await library.add({ question: backedUp, value: 'Yes' }));
  const other = ok(await library.add({ question: atRest, value: 'Yes' }));
  expect(await questions({ search: 'backups' })).toEqual([backedUp]);
  expect(await library.match(`7. ${atRest}`, 'Is client data stored unencrypted?')).toMatchObject([
    { 0: { id: other.id, same: true, likely: true, reversed: false } },
    { 0: { id: other.id, same: false, reversed: true } },
  ]);
  expect(await libraryOf(company()).match(atRest)).toEqual([[]]);

  ok(await library.change(other.id, { comment: 'So are the backups.' }));
  expect(await questions({ search: 'backups' })).toEqual([atRest, backedUp]);
  ok(await library.remove(id));
  expect(await questions({ search: 'backing up' })).toEqual([atRest]);
});

test('an import previews duplicates and disagreements, and replaces only what is ticked', async () => {
  const { library, send } = supplierWithLibrary();
  for (const question of [
    atRest,
    backedUp,
    'Are logs kept?',
    'Are visitors escorted?',
    'Is there a CISO?',
  ]) {
    ok(await library.add({ question, value: 'Yes' }));
  }
  const file = fileOf(
    [atRest, '1) Yes'],
    [backedUp, 'Met', 'Every night.'],
    ['Are logs kept?', 'No'],
    ['Are visitors escorted?', 'Partly'],
    ['Where is data hosted?', 'In Dublin.'],
    ['Do you run a bug bounty?', '', 'Ask Sam.'],
  );

  const preview = ok(await send(file, { dryRun: 'true' }));
  expect(preview).toMatchObject({
    created: 1,
    updated: 1,
    conflicts: 2,
    unanswered: 1,
    duplicates: [{ question: atRest }],
    disagreements: [{ value: 'No', known: { value: 'Yes' } }, { value: 'Partially' }],
  });
  expect(await library.list({})).toHaveLength(5);

  const replace = JSON.stringify([preview.disagreements[0].questionId]);
  const fields = { replace, customerName: 'Alder Bank', answeredOn: inDays(-300) };
  expect(ok(await send(file, fields))).toMatchObject({ created: 1, updated: 2 });
  expect(await library.find('logs kept')).toMatchObject({ value: 'No' });
  expect(await library.find('escorted')).toMatchObject({ value: 'Yes' });
  expect(await library.find('backed up')).toMatchObject({ commentFor: 'Alder Bank' });
  expect(await library.find('hosted')).toMatchObject({
    textFor: 'Alder Bank',
    answeredAt: expect.stringContaining(inDays(-300)),
  });
  expect(ok(await send(file))).toMatchObject({ created: 0, updated: 0, conflicts: 1 });
}, 60_000);

test("the export has every detail, and another company's import reads its answers", async () => {
  const { supplier, library } = supplierWithLibrary();
  const details = { tags: ['crypto'], ownerId: supplier.accountId, addWordings: ['Disks locked?'] };
  ok(await library.add({ question: atRest, value: 'Mostly', comment: '=AES', ...details }));
  ok(await library.add({ question: 'Where is data hosted?', text: 'In Dublin.' }));

  const { bytes } = await supplier.call('GET /api/answer-library/export');
  expect(parseSpreadsheet(Buffer.from(bytes))[0].rows[1].cells).toEqual(
    expect.arrayContaining([atRest, 'Mostly', '=AES', 'Disks locked?', 'crypto', supplier.email]),
  );
  const other = supplierWithLibrary();
  ok(await other.send(bytes));
  expect(await other.library.list({})).toMatchObject([
    { question: atRest, value: 'Mostly', comment: '=AES' },
    { text: 'In Dublin.', textFor: null },
  ]);
}, 60_000);

test("an import says nothing of a file's key of good answers, which only a buyer uses", async () => {
  const rows = [
    ['Question', 'Answer', 'Compliant Response'],
    [backedUp, 'Yes', 'Yes'],
    ['Have you had a breach?', 'No', 'No'],
  ];
  const reply = await supplierWithLibrary().send(workbookOf([{ name: 'Security', rows }]));
  expect(ok(reply)).toMatchObject({ created: 2, warnings: [] });
});
