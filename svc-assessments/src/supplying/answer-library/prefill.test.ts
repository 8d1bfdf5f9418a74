import { createHash } from 'node:crypto';
import { ok } from '@attestry/service-kit/testing';
import { Client } from 'knex';
import { citing, evidenceIn } from '../../testing/evidence';
import { libraryOf } from '../../testing/library';
import { publish, sectionOf } from '../../testing/own-questionnaires';
import { reviewing } from '../../testing/reviewing';
import { assessmentsUnderTest, responsesOf } from '../../testing/world';
import { saveEntries, unkept, wordingHashOf } from './store';

const world = assessmentsUnderTest();
const { service, company, invited, started, completed } = world;
const { upload, answerProfile, cite } = evidenceIn(world);

async function asked(supplier, questions, buyer = company()) {
  const questionnaireId = await publish(buyer, sectionOf(...questions));
  return started({ buyer, supplier, questionnaireId });
}

const evidenceOf = ({ evidence }) => evidence.map(({ id }) => id);

test('profile answers are offered with source and date, and filled only once confirmed', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  await answerProfile(supplier, () => 'Mostly');
  const policy = await upload(supplier, { visibility: 'public' });
  ok(await cite(supplier, citing(policy, 1)));
  const { id, buyer, asBuyer, asSupplier } = await invited({ supplier });

  const { matches, suggestions } = ok(await library.offers(id));
  expect([matches.length, suggestions]).toEqual([24, []]);
  expect(matches[0]).toMatchObject({ questionId: 1, value: 'Mostly', source: 'profile' });
  expect(matches[0].answeredAt.slice(0, 10)).toBe(world.inDays(0));
  expect((await library.confirm(id)).status).toBe(409);
  expect((await libraryOf(buyer).offers(id)).status).toBe(403);
  expect((await libraryOf(company()).offers(id)).status).toBe(404);

  expect(ok(await asSupplier.start()).answers).toEqual([]);
  expect(ok(await asBuyer.read()).completedQuestions).toBe(0);

  ok(await asSupplier.save({ responses: responsesOf((at) => at === 2 && 'No') }));
  const { answers, completedQuestions } = ok(await library.confirm(id));
  expect(completedQuestions).toBe(24);
  expect(answers.slice(0, 3).map(({ value }) => value)).toEqual(['Mostly', 'No', 'Mostly']);
  expect(evidenceOf(answers[0])).toEqual([policy.id]);
});

test("another buyer's comments and non-public files carry over only when ticked", async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  const first = await started({ supplier, buyer: company({ companyName: 'Otter Bank' }) });
  const open = await upload(supplier, { visibility: 'public' });
  const closed = await upload(supplier, { visibility: 'private' });
  const lapsed = await upload(supplier, { visibility: 'public', issueDate: '2019-01-01' });
  const theirs = await upload(supplier, { assessmentId: first.id, title: 'For Otter Bank' });
  ok(
    await first.asSupplier.complete({
      responses: responsesOf(() => 'Yes'),
      comments: { 1: 'As agreed with Otter Bank.' },
      evidence: { 1: [open.id, closed.id, lapsed.id, theirs.id] },
    }),
  );

  const second = await started({ supplier });
  expect(ok(await library.offers(second.id)).matches[0]).toMatchObject({
    source: 'assessment',
    customer: 'Otter Bank',
    commentNeedsTick: true,
  });
  const [unticked] = ok(await library.confirm(second.id)).answers;
  expect([unticked.comment, evidenceOf(unticked)]).toEqual([null, [open.id]]);
  ok(await second.asSupplier.complete({}));

  const review = reviewing(second.buyer, second.id);
  const checks = await second.buyer.call('GET /api/risk-assessments/:assessmentId/checks', {
    params: { assessmentId: second.id },
  });
  const seen = [await second.asBuyer.read(), await review.read(), await review.changes(), checks];
  const told = JSON.stringify([
    seen.map((it) => ok(it)),
    await world.eventsAbout(second.id, 'assessment.completed'),
  ]);
  for (const secret of ['Otter', first.id, first.buyer.id, closed.id]) {
    expect(told).not.toContain(secret);
  }

  const third = await started({ supplier });
  const ticks = { commentQuestionIds: [1], documentIds: [closed.id, theirs.id] };
  const [ticked] = ok(await library.confirm(third.id, ticks)).answers;
  expect(ticked.comment).toBe('As agreed with Otter Bank.');
  expect(evidenceOf(ticked)).toEqual([open.id, closed.id]);

  const again = await started({ supplier, buyer: first.buyer });
  expect(ok(await library.confirm(again.id)).answers[0].comment).toContain('Otter');
});

test('what takes its meaning from one customer, or from its place, is not filled unasked', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  const questions = [
    { question: 'Do you run  an office?', notApplicableWhen: 'Remote' },
    { question: 'Where is data kept?', kind: 'text' },
    { question: 'Who is your auditor?', kind: 'text' },
    { question: 'Please explain.', kind: 'text' },
    { question: 'Please explain.', kind: 'text' },
    { question: 'Is the door locked?' },
  ];
  const first = await asked(supplier, questions, company({ companyName: 'Otter Bank' }));
  ok(
    await first.asSupplier.complete({
      responses: { main: { 1: 'N/A', 6: 'Yes' } },
      comments: { 1: 'We are remote.' },
      texts: { 2: "In OTTER BANK's region", 3: 'Fable LLP', 4: 'One thing', 5: 'Another' },
    }),
  );

  const { id } = await asked(supplier, [
    { ...questions[0], question: 'do you run an office?' },
    ...questions.slice(1, 5),
    { ...questions[5], showIf: { questionId: 1, answers: ['Yes'] } },
  ]);
  const filled = async (choices) =>
    ok(await library.confirm(id, choices)).answers.map(({ questionId }) => questionId);
  expect(await filled({})).toEqual([]);
  expect(await filled({ commentQuestionIds: [1] })).toEqual([1]);
  expect(await filled({ questionIds: [2, 4, 5, 6] })).toEqual([1, 2]);

  const strict = await asked(supplier, [{ question: 'Do you run an office?' }]);
  expect(ok(await library.offers(strict.id)).matches).toEqual([]);
});

test('the same question in other words is a suggestion, and is never filled', async () => {
  const supplier = company();
  const first = await asked(supplier, [
    { question: 'Do you encrypt customer data at rest?' },
    { question: 'Do you have a fire drill?' },
  ]);
  ok(await first.asSupplier.complete({ responses: { main: { 1: 'Yes', 2: 'No' } } }));
  await completed(() => 'Partially', { supplier: company() });

  const { id } = await asked(supplier, [
    { question: 'Is all customer data encrypted when at rest?' },
    { question: 'Do you have a bug bounty?' },
  ]);
  expect(ok(await libraryOf(supplier).offers(id))).toMatchObject({
    matches: [],
    suggestions: [
      { questionId: 1, value: 'Yes', question: 'Do you encrypt customer data at rest?' },
    ],
  });
  expect(ok(await libraryOf(supplier).confirm(id, { questionIds: [1] })).answers).toEqual([]);
});

test('numbering and a confirmed wording are filled, and an opposite question is marked', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  const add = async (question, more) =>
    ok(await library.add({ question, value: 'Yes', ...more })).id;
  const drills = await add('Do you hold fire drills?', {
    addWordings: ['Are evacuations practised?'],
  });
  await add('Are visitors escorted?');
  await add('Is customer data encrypted at rest?');

  const { id, asSupplier } = await asked(supplier, [
    { question: '1. Are visitors escorted? *' },
    { question: 'Are evacuations practised?' },
    { question: 'Is any client data stored unencrypted?' },
  ]);
  expect(ok(await library.offers(id))).toMatchObject({
    matches: [{ questionId: 1 }, { questionId: 2, id: drills }],
    suggestions: [{ questionId: 3, reversed: true }],
  });

  ok(await asSupplier.complete({ responses: { main: { 1: 'Yes', 2: 'Yes', 3: 'No' } } }));
  expect(await library.list({})).toHaveLength(4);
  expect(ok(await library.read(drills))).toMatchObject({
    question: 'Do you hold fire drills?',
    holders: [{ assessmentId: id }],
  });
});

test('300 questions from 5,000 answers take as many queries as 2 from 10', async () => {
  // Ten words each from 1,500, of which a few are far commoner than the rest.
  const digest = (seed) => createHash('sha256').update(String(seed)).digest();
  const word = (n) =>
    String.fromCharCode(
      ...digest(n)
        .subarray(0, 7)
        .map((it) => 97 + (it % 26)),
    );
  const wordsOf = (n) =>
    Array.from({ length: 10 }, (_, i) =>
      word(Math.floor((digest(`q${n}`).readUInt16BE(i * 2) / 65536) ** 2 * 1500)),
    );
  const worded = (words) => ({ kind: 'choice', question: `Do you ${words.join(' ')}?` });

  async function queriesFor(questionCount, librarySize) {
    const supplier = company();
    for (let from = 0; from < librarySize; from += 1000) {
      const entries = Array.from({ length: Math.min(1000, librarySize) }, (_, i) => ({
        ...unkept,
        ...worded(wordsOf(from + i)),
        id: `${supplier.id}-${from + i}`,
        vendorId: supplier.id,
        wordingHash: wordingHashOf(worded(wordsOf(from + i))),
        value: 'Yes',
        commentForAnyone: true,
        documentIds: [],
        source: 'library',
        answeredAt: service.clock.now(),
      }));
      await saveEntries(service.db, entries);
    }
    // Every other one is in other words.
    const questions = Array.from({ length: questionCount }, (_, i) =>
      worded(wordsOf(i).slice(i % 2)),
    );
    const { id } = await asked(supplier, questions);
    await service.settle();

    const spy = jest.spyOn(Client.prototype, 'query');
    const { matches, suggestions } = ok(await libraryOf(supplier).offers(id));
    const { completedQuestions } = ok(await libraryOf(supplier).confirm(id));
    const statements = spy.mock.calls.map(([, query]) => query.sql ?? query);
    spy.mockRestore();

    const half = questionCount / 2;
    expect([matches.length, suggestions.length, completedQuestions]).toEqual([half, half, half]);
    // The outbox and the jobs are polled in the background.
    return statements.filter((sql) =>
      /answers|assessments"|revisions|documents|questionnaire/.test(sql),
    ).length;
  }

  const few = await queriesFor(2, 10);
  expect(few).toBeGreaterThan(5);
  expect(await queriesFor(300, 5000)).toBe(few);
}, 120_000);
