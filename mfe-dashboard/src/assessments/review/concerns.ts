import type { AssessmentDetail, Comparison } from '@attestry/contracts/assessments';
import { isGap } from '../../answers/answerKinds';

/** Why an answer needs a reviewer's judgement, the gravest first. */
export const concerns = ['must-pass', 'flagged', 'gap', 'changed'] as const;
export type Concern = (typeof concerns)[number];

/** The ids of the questions under each concern. One with several is under the gravest. */
export function concernsOf(
  { answers, failedMustPass }: AssessmentDetail,
  comparison: Comparison | undefined,
) {
  const found: Record<Concern, (number | null)[]> = {
    'must-pass': failedMustPass,
    flagged: answers.filter(({ flagged }) => flagged).map(({ questionId }) => questionId),
    gap: answers.filter(isGap).map(({ questionId }) => questionId),
    changed: comparison?.changes.filter(({ before }) => before).map((it) => it.questionId) ?? [],
  };
  const gravest = new Map<number | null, Concern>();
  for (const concern of concerns.toReversed()) {
    for (const id of found[concern]) gravest.set(id, concern);
  }
  return gravest;
}
