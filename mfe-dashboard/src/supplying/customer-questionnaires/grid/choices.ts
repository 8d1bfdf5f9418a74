import type { CustomerQuestion } from '@attestry/contracts/assessments';

const mostButtons = 9;
const usualAnswers = ['Yes', 'No', 'N/A'];

/** The answers that have a button and a number key. A longer list is a select. */
export function keyedAnswers({ allowed, kind, takesAnswer }: CustomerQuestion) {
  if (!takesAnswer) return [];
  if (allowed) return allowed.length <= mostButtons ? allowed : [];
  // A CSV file or a portal has no list, but most of its questions still want a Yes or a No.
  return kind === 'choice' ? usualAnswers : [];
}
