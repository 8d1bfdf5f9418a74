import type { CustomerAnswer, LibraryAnswer } from '@attestry/contracts/assessments';
import { invalidField } from '@attestry/service-kit';
import { refuseClashes, type Clash } from '../../base/clashes';
import { inputsOf } from './cells';
import { takenFrom } from './drafting';
import type { QuestionnaireRow, QuestionRow } from './store';

export interface Answering {
  /** With the version that this save makes. */
  questionnaire: QuestionnaireRow;
  accountId: string;
  /** The library answers that the save names. */
  library: Map<string, LibraryAnswer>;
  now: Date;
}

function partsAfter(question: QuestionRow, { answer, comment, seen }: CustomerAnswer) {
  // Nobody has read a draft's other part merely by giving this one.
  const isReplaced = question.isDraft && (answer !== undefined || comment !== undefined);
  const kept = (part: 'answer' | 'comment', inFile: string | null) =>
    isReplaced && seen?.[part] !== question[part] ? inFile : question[part];
  return {
    answer: answer === undefined ? kept('answer', question.fileAnswer) : answer,
    comment: comment === undefined ? kept('comment', question.fileComment) : comment,
  };
}

function requireWritable(
  question: QuestionRow,
  { answer, comment }: ReturnType<typeof partsAfter>,
) {
  const { allowed, takesAnswer, takesComment } = inputsOf(question);
  const refuse = (problem: string) =>
    invalidField(
      `answers.${question.id}`,
      `Question ${question.reference || question.id} ${problem}`,
    );

  if (answer !== null && answer !== question.fileAnswer) {
    if (!takesAnswer) throw refuse('has no cell that can be written in');
    if (allowed && !allowed.includes(answer))
      throw refuse(`takes one of: ${allowed.slice(0, 20).join(', ')}`);
  }
  if (comment !== null && !takesComment) throw refuse('has no cell for a comment');
}

function answered(question: QuestionRow, given: CustomerAnswer, answering: Answering): QuestionRow {
  const { questionnaire, accountId, library, now } = answering;
  const parts = partsAfter(question, given);
  if (
    question.isDraft &&
    parts.answer === null &&
    given.answer === undefined &&
    given.comment === undefined
  ) {
    throw invalidField(
      `answers.${question.id}`,
      `Choose the answer to question ${question.reference || question.id} first`,
    );
  }
  requireWritable(question, parts);

  const known = library.get(given.libraryAnswerId ?? '');
  const basis = known ? takenFrom(question, known, questionnaire.customerName) : question;
  const isAsTaken = parts.answer === basis.answer && parts.comment === basis.comment;
  // An answer that differs from its source is the person's own.
  const source = parts.answer !== null && parts.answer === basis.answer ? basis.source : null;
  return {
    ...question,
    ...parts,
    documentIds: [...new Set(given.documentIds ?? question.documentIds)],
    isDraft: false,
    source: source && {
      ...source,
      unmatched: null,
      writtenFor: isAsTaken ? source.writtenFor : null,
    },
    statedAt: isAsTaken ? (known ? null : question.statedAt) : now,
    version: questionnaire.version,
    answeredVersion: questionnaire.version,
    answeredBy: accountId,
  };
}

function clashOf(
  before: QuestionRow,
  after: QuestionRow,
  { seenVersion, seen = {} }: CustomerAnswer,
): Clash | undefined {
  const changed = (['answer', 'comment'] as const).filter((part) => before[part] !== after[part]);
  // Until its first save, a question holds nothing that a person has written here.
  const replacesUnseen =
    before.answeredVersion > 1 &&
    changed.some((part) => seen[part] !== undefined && seen[part] !== before[part]);
  // A version cannot tell one's own other tab from a save whose reply was lost.
  if (before.answeredBy === after.answeredBy)
    return replacesUnseen ? 'changed_elsewhere' : undefined;

  const isBehind = seenVersion !== undefined && before.answeredVersion > seenVersion;
  return replacesUnseen || (isBehind && changed.length > 0) ? 'changed_by_colleague' : undefined;
}

/** The questions as these answers leave them. Any refusal is of them all. */
export function withAnswers(
  questions: QuestionRow[],
  answers: CustomerAnswer[],
  answering: Answering,
) {
  const byId = new Map(questions.map((question) => [question.id, question]));
  const changed = new Map<number, QuestionRow>();
  const clashes: { field: string; clash: Clash }[] = [];

  for (const given of answers) {
    const before = changed.get(given.questionId) ?? byId.get(given.questionId);
    if (!before)
      throw invalidField(`answers.${given.questionId}`, `There is no question ${given.questionId}`);
    const after = answered(before, given, answering);
    const clash = clashOf(before, after, given);
    if (clash) clashes.push({ field: `answers.${before.id}`, clash });
    changed.set(before.id, after);
  }
  refuseClashes(clashes);
  return [...changed.values()];
}
