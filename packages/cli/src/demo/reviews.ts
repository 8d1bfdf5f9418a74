import type { decisionForm, Severity } from '@attestry/contracts/assessments';
import type { z } from 'zod';
import { answerOwn, reviseQuestionnaire, sendOwn, writeQuestionnaire } from './questionnaires';
import { answersOf, type Stage } from './stage';

/** The steps of reviewing the first assessment that this company was sent. */
async function reviewOf(stage: Stage, key: string, buyerKey = 'buyer') {
  const [{ client: buyer }, supplier] = [await stage.company(buyerKey), await stage.company(key)];
  const { items } = await buyer.call('GET /api/risk-assessments', {
    query: { type: 'sent', search: supplier.companyName, direction: 'asc' },
  });
  const params = { assessmentId: items[0]?.id ?? '' };
  const base = '/api/risk-assessments/:assessmentId';

  /** About the first answer that is short of Yes. Dates are in days from today. */
  async function raise(severity: Severity, due: number) {
    const { answers } = await buyer.call(`GET ${base}/submission`, { params });
    const { domains } = await buyer.call('GET /api/questionnaires/:questionnaireId', {
      params: { questionnaireId: 'security_assessment' },
    });
    const gap = answers.find(({ value }) => value !== 'Yes');
    const title = `Gap in ${domains.find(({ id }) => id === gap?.domainId)?.name.toLowerCase()}`;
    const { findings } = await buyer.call(`POST ${base}/findings`, {
      params,
      body: {
        title,
        description:
          'Our policy needs this control fully in place. Send us your plan, then the evidence.',
        questionId: gap?.questionId,
        severity,
        owner: 'Security Team',
        dueDate: stage.date(due),
      },
    });
    const about = { params: { findingId: findings.at(-1)?.id ?? '' } };
    return {
      questionId: gap?.questionId ?? 1,
      answer: (text: string) =>
        supplier.client.call('POST /api/findings/:findingId/messages', {
          ...about,
          body: { text },
        }),
      resolve: (text: string) =>
        buyer.call('POST /api/findings/:findingId/resolve', { ...about, body: { text } }),
      accept: (reason: string, until: number) =>
        buyer.call('POST /api/findings/:findingId/accept', {
          ...about,
          body: { reason, until: stage.date(until) },
        }),
    };
  }

  return {
    raise,
    ask: (questionId: number, text: string, internal = false) =>
      buyer.call(`POST ${base}/messages`, { params, body: { questionId, text, internal } }),
    reply: (questionId: number, text: string) =>
      supplier.client.call(`POST ${base}/messages`, { params, body: { questionId, text } }),
    giveBack: (message: string, questionIds: number[]) =>
      buyer.call(`POST ${base}/return`, {
        params,
        body: { message, questionIds, dueDate: stage.date(11) },
      }),
    resubmit: (maturity: number) =>
      stage.robot.answerAssessment(supplier, params.assessmentId, answersOf(key, maturity)),
    decide: (body: z.input<typeof decisionForm>) =>
      buyer.call(`POST ${base}/decisions`, { params, body }),
  };
}

async function firstDecisions(stage: Stage) {
  const hosting = await reviewOf(stage, 'supplier');
  await hosting.ask(1, 'Does this cover the contractors in your data centres?');
  await hosting.reply(1, 'Yes. They use the same hardware keys as our staff.');
  await hosting.raise('medium', 20);
  await hosting.decide({
    outcome: 'approved_with_conditions',
    conditions: 'Close the open finding by its due date.',
    reason: 'Strong controls, with one gap that does not expose member data.',
  });

  await (
    await reviewOf(stage, 'makebelieve')
  ).decide({ outcome: 'approved', reason: 'They receive no personal data.' });
  await (
    await reviewOf(stage, 'pretend')
  ).decide({ outcome: 'rejected', reason: 'Too many gaps for a firm that would hold salaries.' });

  // One acceptance is about to end, and the other has ended.
  for (const [key, until] of [
    ['fictive', 10],
    ['mockturtle', -12],
  ] as const) {
    const review = await reviewOf(stage, key);
    await (
      await review.raise('high', -30)
    ).accept('Our own monitoring covers this until the contract renews.', until);
    await review.decide({
      outcome: 'approved',
      reason: 'The one serious gap is an accepted risk.',
    });
  }
}

async function firstReturn(stage: Stage) {
  const review = await reviewOf(stage, 'societe');
  const { questionId } = await review.raise('high', 25);
  await review.ask(questionId, 'When will this be fully in place?');
  await review.ask(questionId, 'They promised this at the last renewal too.', true);
  await review.reply(questionId, 'Zoé Lefèvre is leading the work. It ends this quarter.');
  await review.giveBack(
    'Several answers predate your new security programme. Please bring them up to date.',
    [questionId],
  );
  await writeQuestionnaire(stage);
}

async function secondRound(stage: Stage) {
  const review = await reviewOf(stage, 'societe');
  await review.resubmit(0.9);
  await review.decide({
    outcome: 'approved_with_conditions',
    conditions: 'Send evidence for the open finding.',
    reason: 'Much improved since the first revision.',
  });

  const finding = await (await reviewOf(stage, 'fable')).raise('low', 5);
  await finding.answer('Done: the new procedure took effect on Monday.');
  await finding.resolve('Seen on our call. Thank you.');
  await answerOwn(stage, 'nowhere');
}

async function reassess(stage: Stage) {
  const [buyer, supplier] = [await stage.company('buyer'), await stage.company('makebelieve')];
  const { id } = await stage.robot.sendAssessment(buyer, {
    targetVendorId: supplier.id,
    targetCompanyName: supplier.companyName,
    targetContactName: 'Security Team',
    dueDate: stage.date(20),
  });
  await stage.robot.answerAssessment(supplier, id, answersOf('makebelieve, again', 0.88));
  await reviseQuestionnaire(stage);
}

async function thisWeek(stage: Stage) {
  await (
    await (await reviewOf(stage, 'placeholder')).raise('critical', 9)
  ).answer('We finished the rollout yesterday. Can you close this?');

  const review = await reviewOf(stage, 'supplier', 'fictive');
  await review.ask(2, 'Who approves a new administrator?');
  await review.giveBack(
    'Please say how administrator rights are granted, and attach the procedure.',
    [2],
  );
  await sendOwn(stage, 'supplier');
}

const scenes = new Map([
  [80, firstDecisions],
  [45, firstReturn],
  [20, secondRound],
  [10, reassess],
  [3, thisWeek],
]);

/** Follows the same day's exchanges. */
export const playReviews = async (stage: Stage, daysAgo: number) => scenes.get(daysAgo)?.(stage);
