import { days } from '@attestry/service-kit';
import { ok } from '@attestry/service-kit/testing';
import { publish, sectionOf } from '../../testing/own-questionnaires';
import { reviewing } from '../../testing/reviewing';
import { assessmentsUnderTest, responsesOf } from '../../testing/world';

const { service, company, colleague, inDays, started, completed, eventsAbout } =
  assessmentsUnderTest();

async function underReview(choose = (id) => (id === 1 ? 'No' : 'Yes'), options = undefined) {
  const it = await completed(choose, options);
  return { ...it, buyers: reviewing(it.buyer, it.id), suppliers: reviewing(it.supplier, it.id) };
}

const giveBack = (buyers) =>
  buyers.giveBack({ message: 'Look again', dueDate: inDays(7), questionIds: [1] });
const approval = { outcome: 'approved', reason: 'No gap touches our data' };

describe('a thread', () => {
  test('is shared, but for private notes and the addresses of the other party', async () => {
    const { id, buyer, supplier, buyers, suppliers } = await underReview();
    ok(await buyers.write({ questionId: 1, text: 'Why not?' }));
    ok(await buyers.write({ questionId: 1, text: 'I doubt them', internal: true }));
    ok(await buyers.write({ questionId: 2, text: 'I doubt this too', internal: true }));
    const seen = await suppliers.write({ questionId: 1, text: 'Planned for May' });

    expect(ok(seen).threads).toMatchObject([
      { questionId: 1, messages: [{ text: 'Why not?', author: null }, { author: supplier.email }] },
    ]);
    expect(seen.text).not.toMatch(/doubt/);
    expect(ok(await buyers.read()).threads[0].messages.map(({ author }) => author)).toEqual([
      buyer.email,
      buyer.email,
      null,
    ]);
    expect((await eventsAbout(id, 'review.commented')).map(({ message }) => message)).toEqual([
      'Why not?',
      'Planned for May',
    ]);
  });

  test('takes a repeated message once, and none about an unknown question', async () => {
    const { buyers } = await underReview();
    const write = () =>
      buyers.write({ questionId: 1, text: 'Why?' }, { 'idempotency-key': 'once-only-key' });
    await Promise.all([write(), write()]);

    expect(ok(await buyers.read()).threads[0].messages).toHaveLength(1);
    expect((await buyers.write({ questionId: 999, text: 'Why?' })).status).toBe(400);
  });
});

test('only the buyer judges, a viewer only reads, and a stranger finds nothing', async () => {
  const { id, buyer, suppliers } = await underReview();
  const viewers = reviewing(colleague(buyer, 'viewer'), id);
  const strangers = reviewing(company(), id);
  const finding = { title: 'Gap', severity: 'low', owner: 'Sam', dueDate: inDays(5) };
  const statuses = async (steps) =>
    (
      await Promise.all([
        giveBack(steps),
        steps.decide(approval),
        steps.raise(finding),
        steps.write({ questionId: 1, text: 'Note', internal: true }),
      ])
    ).map(({ status }) => status);

  expect(await statuses(suppliers)).toEqual([403, 403, 403, 403]);
  expect(await statuses(viewers)).toEqual([403, 403, 403, 403]);
  expect(await statuses(strangers)).toEqual([404, 404, 404, 404]);
  expect(ok(await viewers.read()).actions).toEqual([]);
  expect(ok(await suppliers.read()).actions).toEqual(['discuss']);
});

test('there is nothing to review before answers are submitted', async () => {
  const { id, buyer } = await started();
  const buyers = reviewing(buyer, id);
  for (const reply of [
    await buyers.submission(),
    await giveBack(buyers),
    await buyers.decide(approval),
  ]) {
    expect(reply.status).toBe(409);
  }
});

describe('a return for changes', () => {
  test('begins a revision from the old answers, and keeps the old one as it was', async () => {
    const { buyers, asBuyer, asSupplier } = await underReview();
    const first = ok(await buyers.submission());
    ok(await giveBack(buyers));

    const draft = ok(await asSupplier.save({ responses: responsesOf((id) => id === 1 && 'Yes') }));
    expect(draft).toMatchObject({
      status: 'in_progress',
      revision: 2,
      completedQuestions: 35,
      dueDate: inDays(7),
    });
    expect(ok(await asBuyer.read())).toMatchObject({ answers: [], responses: null });
    expect((await buyers.submission({ revision: 2 })).status).toBe(404);

    expect(ok(await asSupplier.complete({})).finalScore).toBe(100);
    expect(ok(await buyers.submission({ revision: 1 }))).toMatchObject({
      answers: first.answers,
      finalScore: 97,
    });
    expect(ok(await buyers.read()).revisions).toMatchObject([
      { revision: 1, finalScore: 97, returned: null },
      { revision: 2, finalScore: 100, returned: { message: 'Look again', questionIds: [1] } },
    ]);
    expect(ok(await buyers.changes())).toMatchObject([
      {
        since: 'revision',
        unchanged: 34,
        changes: [{ kind: 'improved', before: { value: 'No' }, after: { value: 'Yes' } }],
      },
    ]);
  });

  test('happens once when asked for twice at the same moment', async () => {
    const { buyers } = await underReview();
    const replies = await Promise.all([giveBack(buyers), giveBack(buyers)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(ok(await buyers.read()).revisions).toHaveLength(2);
  });

  test('that is declined leaves the submitted answers to be judged', async () => {
    const { buyers, asSupplier } = await underReview();
    ok(await giveBack(buyers));
    expect((await buyers.decide(approval)).status).toBe(409);

    ok(await asSupplier.decline({ reason: 'We have said all we can' }));
    const { decisions } = ok(await buyers.decide({ outcome: 'rejected', reason: 'Unwilling' }));
    expect(decisions).toMatchObject([{ revision: 1, standing: true }]);
  });
});

describe('a decision', () => {
  test('records who, when and why; the supplier gets the outcome and conditions alone', async () => {
    const { id, buyer, buyers, suppliers, asBuyer } = await underReview();
    const outcome = 'approved_with_conditions';
    expect((await buyers.decide({ outcome, reason: 'Cheapest' })).body.fields).toHaveProperty(
      'conditions',
    );

    const { decisions } = ok(
      await buyers.decide({ outcome, reason: 'Cheapest', conditions: 'MFA by May' }),
    );
    expect(decisions).toMatchObject([
      { outcome, reason: 'Cheapest', decidedBy: buyer.email, standing: true },
    ]);
    expect(Math.abs(new Date(decisions[0].decidedAt) - service.clock.now())).toBeLessThan(60_000);
    expect(ok(await asBuyer.read()).decision).toBe(outcome);
    expect(ok(await suppliers.read()).decisions).toMatchObject([
      { conditions: 'MFA by May', reason: null, decidedBy: null },
    ]);
    expect(JSON.stringify(await eventsAbout(id, 'review.decided'))).not.toContain('Cheapest');
  });

  test('that is not shared leaves no trace for the supplier', async () => {
    const { buyers, suppliers, asSupplier } = await underReview();
    ok(await buyers.decide({ outcome: 'rejected', reason: 'Weak', shared: false }));
    expect(ok(await suppliers.read()).decisions).toEqual([]);
    expect(ok(await asSupplier.read()).decision).toBeNull();
  });

  test('is kept when overtaken, and is refused for answers that are out of date', async () => {
    const { buyers, asBuyer, asSupplier } = await underReview();
    ok(await buyers.decide(approval));
    const { decisions } = ok(await buyers.decide({ outcome: 'rejected', reason: 'A breach' }));
    expect(decisions.map(({ standing }) => standing)).toEqual([true, false]);

    ok(await giveBack(buyers));
    ok(await asSupplier.complete({}));
    expect(ok(await buyers.read()).decisions.map(({ standing }) => standing)).toEqual([
      false,
      false,
    ]);
    expect(ok(await asBuyer.read()).decision).toBeNull();
    expect((await buyers.decide({ ...approval, revision: 1 })).status).toBe(409);
  });

  test('does not replace one that its maker has not seen', async () => {
    const { buyers, asBuyer } = await underReview();
    const rejection = { outcome: 'rejected', reason: 'A breach' };
    ok(await buyers.decide({ ...approval, seenDecisions: 0 }));

    expect((await buyers.decide({ ...rejection, seenDecisions: 0 })).status).toBe(409);
    expect(ok(await asBuyer.read()).decision).toBe('approved');
    ok(await buyers.decide({ ...rejection, seenDecisions: 1 }));
  });
});

describe('a reassessment', () => {
  test('shows what changed since the last one, and what is left of its findings', async () => {
    const { id, buyer, supplier, buyers } = await underReview();
    ok(await buyers.raise({ title: 'Gap', severity: 'low', owner: 'Sam', dueDate: inDays(5) }));
    service.clock.advance(days(1));
    const next = await underReview((id) => (id === 2 ? 'Partially' : 'Yes'), { buyer, supplier });

    expect(ok(await next.buyers.changes())).toMatchObject([
      {
        since: 'assessment',
        baseline: { assessmentId: id, unresolvedFindings: 1 },
        unchanged: 33,
        changes: [
          { questionId: 1, kind: 'improved' },
          { questionId: 2, kind: 'worsened' },
        ],
      },
    ]);
    expect(ok(await buyers.changes())).toEqual([]);
  });

  test('on another questionnaire pairs questions by their wording', async () => {
    const [buyer, supplier] = [company(), company()];
    async function answer(first, second, main) {
      const questionnaireId = await publish(
        buyer,
        sectionOf({ question: first }, { question: second }),
      );
      const { id, asSupplier } = await started({ buyer, supplier, questionnaireId });
      ok(await asSupplier.complete({ responses: { main } }));
      return ok(await reviewing(buyer, id).changes());
    }
    await answer('Old?', "It's kept?", { 1: 'Yes', 2: 'Yes' });
    const [{ changes }] = await answer('It’s kept?', 'New?', { 1: 'No', 2: 'Yes' });
    expect(changes.map(({ kind }) => kind)).toEqual(['worsened', 'added', 'removed']);
  });

  test("never shows a supplier another company's answers", async () => {
    const { buyer } = await underReview();
    const { suppliers } = await underReview(undefined, { buyer });
    expect(ok(await suppliers.changes())).toEqual([]);
  });
});
