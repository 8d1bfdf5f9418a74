import { dropdowns, merged, protection, unlocked, workbookOf } from '@attestry/office/testing';
import { minutes } from '@attestry/service-kit';
import { ok } from '@attestry/service-kit/testing';
import { libraryOf } from '../../testing/library';
import { registerOf } from '../../testing/register';
import { assessmentsUnderTest } from '../../testing/world';

const { service, neighbours, company, colleague, inDays } = assessmentsUnderTest();
const members = [];
neighbours['GET /internal/companies/:vendorId/members'] = () => members;

const header = ['ID', 'Question', 'Answer', 'Comment'];
const asked = [
  ['A-1', 'Is the office locked?'],
  ['A-2', 'Are visitors escorted?'],
  ['A-3', 'Describe your alarm.'],
];
const formOf = (list = '"1) Yes,2) No,3) NA"', rows = asked) =>
  workbookOf([
    {
      name: 'Form',
      rows: [header, ...rows],
      after: dropdowns({ 'C2:C3': list }) + merged('C4:D4'),
    },
  ]);

function send({ call }, bytes, fields = {}) {
  const rawBody = new FormData();
  for (const [name, value] of Object.entries({ customerName: 'Alder Bank', ...fields }))
    rawBody.set(name, value);
  rawBody.set('file', new Blob([bytes]), 'Review.xlsx');
  return call('POST /api/customer-questionnaires', { rawBody });
}

function stepsOn(person, id) {
  const params = { customerQuestionnaireId: id };
  const step = (method, path) => (body) =>
    person.call(`${method} /api/customer-questionnaires/:customerQuestionnaireId${path}`, {
      params,
      body,
    });
  return {
    read: step('GET', ''),
    remove: step('DELETE', ''),
    finish: () => step('POST', '/finish')({}),
    redraft: () => step('POST', '/drafts')({}),
    assign: step('POST', '/assignments'),
    candidates: step('GET', '/candidates'),
    answer: (...answers) => (
      service.clock.advance(minutes(1)),
      step('PATCH', '/answers')({ answers })
    ),
    async written() {
      const route = 'POST /internal/customer-questionnaires/:customerQuestionnaireId/filling';
      const { filling } = ok(
        await service.internal(route, { params, body: { vendorId: person.id } }),
      );
      return filling.edits.map(({ row, column, text }) => `${'ABCDEF'[column]}${row} ${text}`);
    },
  };
}

async function upload(person, bytes = formOf(), fields) {
  const made = ok(await send(person, bytes, fields));
  return { ...made, ...stepsOn(person, made.id) };
}

/** A company that has sent Alder Bank these answers. */
async function answeredOnce() {
  const supplier = company();
  const first = await upload(supplier, formOf('"Yes,Mostly,No"'));
  ok(
    await first.answer(
      { questionId: 1, answer: 'Yes', comment: 'Alder has a key.' },
      { questionId: 2, answer: 'Mostly' },
      { questionId: 3, answer: 'It rings.' },
    ),
  );
  ok(await first.finish());
  return { supplier, first };
}

test("only changed answers are written, in the cell's own words, and those in the file are kept", async () => {
  const form = await upload(
    company(),
    formOf(undefined, [[...asked[0], '2) No', 'Soon'], asked[1], asked[2]]),
  );
  expect(form.questions).toMatchObject([
    { allowed: ['1) Yes', '2) No', '3) NA'], answer: '2) No', comment: 'Soon', state: 'done' },
    { state: 'unanswered' },
    { allowed: null },
  ]);
  expect((await form.answer({ questionId: 2, answer: 'Mostly' })).body.message).toMatch(
    /A-2 takes one of: 1\) Yes/,
  );
  ok(
    await form.answer(
      { questionId: 1, comment: 'In May' },
      { questionId: 2, answer: '3) NA' },
      { questionId: 3, answer: 'It rings.', comment: 'Loudly.' },
    ),
  );
  expect(await form.written()).toEqual(['D2 In May', 'C3 3) NA', 'C4 It rings.\nLoudly.']);
});

test('a tick moves, and the questions of one cell are answered under their references', async () => {
  const ticks = await upload(company(), 'ID,Question,Yes,No,N/A\nA-1,Is it locked?,x,,\n');
  ok(await ticks.answer({ questionId: 1, answer: 'No' }));
  expect(await ticks.written()).toEqual(['C2 ', 'D2 X', 'E2 ']);
  expect((await ticks.answer({ questionId: 1, comment: 'Why' })).body.message).toMatch(
    /no cell for a comment/,
  );

  const shared = await upload(
    company(),
    'Question,Answer\n"A-1a - Is it locked?\nA-1b - Is it alarmed?",\n',
  );
  ok(await shared.answer({ questionId: 1, answer: 'Yes' }, { questionId: 2, answer: 'No' }));
  expect(await shared.written()).toEqual(['B2 A-1a: Yes\nA-1b: No']);
});

test('the next file is drafted, nothing is rounded, and no draft is written until it is confirmed', async () => {
  const { supplier } = await answeredOnce();
  const next = await upload(supplier, formOf(), { customerName: 'Birch Mail' });
  expect(next.questions).toMatchObject([
    {
      state: 'draft',
      answer: '1) Yes',
      comment: 'Alder has a key.',
      source: { writtenFor: 'Alder Bank' },
    },
    { state: 'draft', answer: null, source: { unmatched: 'Mostly' } },
    { state: 'draft', answer: 'It rings.' },
  ]);
  expect(await next.written()).toEqual([]);
  expect((await next.answer({ questionId: 2 })).status).toBe(400);

  ok(await next.answer({ questionId: 1, answer: '1) Yes' }, { questionId: 3 }));
  expect(await next.written()).toEqual(['C2 1) Yes', 'C4 It rings.']);
  expect((await upload(supplier)).questions[0].source.writtenFor).toBeNull();
});

test("a Yes that stood in for Mostly leaves the library's Mostly, and a free choice replaces it", async () => {
  const { supplier } = await answeredOnce();
  const library = libraryOf(supplier);
  const forced = await upload(supplier, formOf(), { customerName: 'Birch Mail' });
  ok(await forced.answer({ questionId: 2, answer: '1) Yes' }));
  ok(await forced.finish());
  expect(await library.find('escorted')).toMatchObject({ value: 'Mostly', differingCount: 1 });

  const free = await upload(supplier, formOf('"Yes,Mostly,No"'));
  ok(await free.answer({ questionId: 2, answer: 'Yes' }));
  ok(await free.finish());
  expect(await library.find('escorted')).toMatchObject({ value: 'Yes', differingCount: 0 });
});

test('drafts follow the library after the upload, and what a person has touched stays', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  const form = await upload(supplier);
  ok(await form.answer({ questionId: 2, comment: 'Ask reception.' }));
  for (const [, question] of asked.slice(0, 2))
    ok(await supplier.call('POST /api/answer-library', { body: { question, value: 'Yes' } }));

  const { questions, version } = ok(await form.redraft());
  expect(questions).toMatchObject([{ id: 1, state: 'draft', answer: '1) Yes' }]);
  expect(ok(await form.redraft())).toMatchObject({ questions: [], version });

  const { id } = await library.find('locked');
  ok(await library.change(id, { value: 'No' }));
  expect(ok(await form.redraft()).questions).toMatchObject([{ state: 'draft', answer: '2) No' }]);
  expect(await form.written()).toEqual(['D3 Ask reception.']);

  ok(await form.finish());
  ok(await library.change(id, { value: 'Yes' }));
  expect(ok(await form.redraft()).questions).toEqual([]);
});

test('a candidate that was taken is drafted the next time', async () => {
  const { supplier } = await answeredOnce();
  const file = 'Question,Answer\nDo you lock the office at night?,\n';
  const reworded = await upload(supplier, file);
  expect(reworded.counts).toEqual({ unanswered: 1, draft: 0, done: 0 });
  const [{ libraryAnswerId }] = ok(await reworded.candidates()).candidates;
  ok(
    await reworded.answer({
      questionId: 1,
      answer: 'Yes',
      comment: 'Alder has a key.',
      libraryAnswerId,
    }),
  );
  ok(await reworded.finish());

  expect((await upload(supplier, file)).questions).toMatchObject([
    { state: 'draft', source: { libraryAnswerId } },
  ]);
  expect(await libraryOf(supplier).list()).toHaveLength(3);
});

test('a correction lists the customer with a text to send, and an older draft does not undo it', async () => {
  const { supplier, first } = await answeredOnce();
  const stale = await upload(supplier);
  const library = libraryOf(supplier);
  const { id } = await library.find('locked');
  service.clock.advance(minutes(1));
  ok(await library.change(id, { value: 'No' }));
  expect(await library.find('locked')).toMatchObject({ differingCount: 1 });

  const holders = '/api/answer-library/:libraryAnswerId/file-holders';
  const params = { libraryAnswerId: id };
  expect(ok(await supplier.call(`GET ${holders}`, { params }))).toMatchObject([
    {
      customer: 'Alder Bank',
      correction: expect.stringMatching(
        /A-1 Is the office locked\?\nWe answered: Yes\nOur answer now: No$/,
      ),
    },
  ]);
  const body = { customerQuestionnaireId: first.id };
  expect(ok(await supplier.call(`POST ${holders}`, { params, body }))).toMatchObject([
    { correction: null },
  ]);

  ok(await stale.answer({ questionId: 1 }));
  ok(await stale.finish());
  expect(await library.find('locked')).toMatchObject({ value: 'No' });
  expect((await stale.answer({ questionId: 1 })).status).toBe(409);
});

test("a colleague's unseen answer is not overwritten, and one who is given questions is told once", async () => {
  const supplier = company();
  const form = await upload(supplier);
  const theirs = stepsOn(colleague(supplier, 'editor'), form.id);
  const { version } = ok(await theirs.answer({ questionId: 1, answer: '2) No', seenVersion: 1 }));
  expect((await form.answer({ questionId: 1, answer: '1) Yes', seenVersion: 1 })).status).toBe(409);
  ok(await form.answer({ questionId: 1, answer: '1) Yes', seenVersion: version }));

  members.push({ accountId: 'editor-id', email: 'e@example.test', role: 'editor' });
  expect((await form.assign({ questionIds: [2], assigneeId: 'stranger' })).status).toBe(400);
  for (const count of [2, 0]) {
    expect(
      ok(await form.assign({ questionIds: [2, 3], assigneeId: 'editor-id' })).questions,
    ).toHaveLength(count);
  }
  expect(await service.published('customer-questionnaire.assigned')).toMatchObject([
    { count: 2, assigneeId: 'editor-id' },
  ]);
});

describe('a save that says what its sender saw', () => {
  const seen = { answer: '1) Yes', comment: 'Alder has a key.' };
  const first = { answer: '2) No', comment: 'Written in the first tab.' };
  async function withDraft() {
    const { supplier } = await answeredOnce();
    const form = await upload(supplier);
    expect(form.questions[0]).toMatchObject({ ...seen, state: 'draft' });
    return (parts) => form.answer({ questionId: 1, seenVersion: 1, seen, ...parts });
  }

  test.each([
    ['comment', 'answer'],
    ['answer', 'comment'],
  ])("keeps the draft's other part, and one's own %s under a later %s", async (early, late) => {
    const save = await withDraft();
    const one = { [early]: first[early] };
    expect(ok(await save(one)).questions).toMatchObject([{ ...seen, ...one, state: 'done' }]);
    expect(ok(await save({ [late]: first[late] })).questions).toMatchObject([first]);
  });

  test("can be repeated, but replaces no part of one's own that it has not seen", async () => {
    const save = await withDraft();
    ok(await save(first));
    ok(await save(first));
    for (const parts of [{ answer: '3) NA' }, { comment: 'Second tab.' }, { comment: null }]) {
      expect(await save(parts)).toMatchObject({ status: 409, body: { code: 'changed_elsewhere' } });
    }
    expect(ok(await save({ comment: 'Read it.', seen: first })).questions).toMatchObject([
      { answer: first.answer, comment: 'Read it.' },
    ]);
    ok(await save({ comment: 'From a program.', seen: undefined }));
  });

  test('confirms no part of a draft that it has not seen', async () => {
    const save = await withDraft();
    const reply = await save({ answer: '2) No', seen: { answer: null, comment: null } });
    expect(ok(reply).questions).toMatchObject([{ answer: '2) No', comment: null }]);
  });
});

test('Today counts the questions that still wait for the one who asks', async () => {
  const supplier = company();
  const form = await upload(supplier);
  const editor = colleague(supplier, 'editor');
  const assigneeId = editor.accountId;
  members.push({ accountId: assigneeId, email: editor.email, role: 'editor' });
  ok(await form.assign({ questionIds: [1, 2], assigneeId }));
  const countOf = async (person) => (await registerOf(person).read('/today'))[0].ownQuestions;
  expect([await countOf(editor), await countOf(supplier)]).toEqual([2, 0]);

  ok(await form.answer({ questionId: 1, answer: '2) No' }));
  expect(await countOf(editor)).toBe(1);
});

test('it is on Today until it is finished, and deleting it drops its file', async () => {
  const supplier = company();
  const form = await upload(supplier, formOf(), { dueDate: inDays(-3) });
  expect(await registerOf(supplier).read('/today')).toMatchObject([
    {
      kind: 'customer_questionnaire',
      companyName: 'Alder Bank',
      customerQuestionnaireId: form.id,
      late: true,
    },
  ]);
  ok(await form.finish());
  expect(await registerOf(supplier).read('/today')).toEqual([]);
  ok(await form.remove());
  expect(await service.published('original.dropped')).toMatchObject([{ vendorId: supplier.id }]);
});

test('a damaged, encrypted or locked file says what to do, and stores nothing', async () => {
  const supplier = company();
  const locked = workbookOf([
    {
      name: 'Form',
      rows: [
        [unlocked('ID'), ...header.slice(1)],
        [unlocked('A-1'), asked[0][1]],
      ],
      after: protection,
    },
  ]);
  for (const [bytes, advice] of [
    [formOf().subarray(0, 400), /save it again/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /password/],
    [locked, /not locked/],
  ]) {
    expect((await send(supplier, bytes)).body.message).toMatch(advice);
  }
  expect(ok(await supplier.call('GET /api/customer-questionnaires'))).toEqual([]);
});
