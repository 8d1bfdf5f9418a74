import type { Answer, AnswerValue, Question } from '@attestry/contracts/assessments';

export interface DraftAnswer {
  value?: AnswerValue | 'N/A';
  /** Free text, a number, a date, or the chosen options, one to a line. */
  text?: string;
  /** What was typed for a number or a date, while it cannot be read as one. It is never sent. */
  unread?: string;
  /** Its question asks for a file, and has one. */
  hasFile?: boolean;
  /** For `N/A`, the reason. */
  comment?: string;
}

/** By question id. */
export type DraftAnswers = Record<number, DraftAnswer | undefined>;

/** `N/A` counts only once it has its reason. */
export const isAnswered = (answer: DraftAnswer | undefined): boolean =>
  answer?.value === 'N/A'
    ? Boolean(answer.comment?.trim())
    : Boolean(answer?.value || answer?.text?.trim() || answer?.hasFile);

/** Nothing more is needed: it is answered, or may be left out. */
export const isSettled = (question: Pick<Question, 'optional'>, answer: DraftAnswer | undefined) =>
  isAnswered(answer) || (question.optional && answer?.value !== 'N/A' && !answer?.unread);

export const countAnswered = (questions: readonly Question[], answers: DraftAnswers): number =>
  questions.filter(({ id }) => isAnswered(answers[id])).length;

export const isSameAnswer = (one: DraftAnswer | undefined, other: DraftAnswer | undefined) =>
  one?.value === other?.value && (one?.comment ?? '').trim() === (other?.comment ?? '').trim();

export const fromSavedAnswers = (saved: readonly Answer[]): DraftAnswers =>
  Object.fromEntries(
    saved.map(({ questionId, value, comment }) => [
      questionId,
      { value: value ?? undefined, comment: comment ?? undefined },
    ]),
  );

/** The answered ones among these questions, as the server takes them. */
export function toSubmission(questions: readonly Question[], answers: DraftAnswers) {
  const responses: Record<string, string> = {};
  const comments: Record<string, string> = {};
  for (const { id } of questions) {
    const answer = answers[id];
    if (!answer?.value || !isAnswered(answer)) continue;
    responses[id] = answer.value;
    comments[id] = answer.comment?.trim() ?? '';
  }
  return { responses, comments };
}
