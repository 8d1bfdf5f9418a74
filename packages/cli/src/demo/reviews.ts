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

async function followUp(stage: Stage) {
  const hosting = await reviewOf(stage, 'supplier');
  await hosting.ask(1, 'Does this cover the contractors in your data centres?');
  await hosting.reply(1, 'Yes. They use the same hardware keys as our staff.');
  await hosting.raise('medium', 20);

  // This acceptance has ended by today.
  const finding = await (await reviewOf(stage, 'placeholder')).raise('high', -30);
  await finding.accept('Our own monitoring covers this until the contract renews.', -12);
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
  await answerOwn(stage, 'phantom');
}

async function secondRound(stage: Stage) {
  const review = await reviewOf(stage, 'societe');
  await review.resubmit(0.9);
  await review.decide({
    outcome: 'approved_with_conditions',
    conditions: 'Send evidence for the open finding.',
    reason: 'Much improved since the first revision.',
  });
  await reviseQuestionnaire(stage);
}

async function thisWeek(stage: Stage) {
  const review = await reviewOf(stage, 'supplier', 'fictive');
  await review.ask(2, 'Who approves a new administrator?');
  await review.giveBack(
    'Please say how administrator rights are granted, and attach the procedure.',
    [2],
  );
  await sendOwn(stage, 'supplier');
}

const scenes = new Map([
  [80, followUp],
  [45, writeQuestionnaire],
  [20, firstReturn],
  [10, secondRound],
  [3, thisWeek],
]);

/** Follows the same day's exchanges. */
export const playReviews = async (stage: Stage, daysAgo: number) => scenes.get(daysAgo)?.(stage);
