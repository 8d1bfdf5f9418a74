import {
  inFileWords,
  otherThan,
  sourceOf,
  type AnswerSource,
  type LibraryAnswer,
} from '@attestry/contracts/assessments';
import type { Assessments } from '../../service';
import { matchQuestions, offersIn } from '../answer-library/matching';
import { presenterFor } from '../answer-library/presenter';
import { entriesLike } from '../answer-library/store';
import { inputsOf } from './cells';
import type { QuestionRow } from './store';

export const fromTheFile: AnswerSource = {
  libraryAnswerId: null,
  label: 'Already in the file',
  answeredAt: null,
  writtenFor: null,
  unmatched: null,
};

/** What taking a library answer gives for this question. */
export function takenFrom(question: QuestionRow, known: LibraryAnswer, customerName: string) {
  const { answer, comment, unmatched, writtenFor } = inFileWords(inputsOf(question), known);
  const source: AnswerSource = {
    libraryAnswerId: known.id,
    label: sourceOf(known),
    answeredAt: known.answeredAt,
    writtenFor: otherThan(customerName, writtenFor),
    unmatched,
  };
  return { answer, comment, source };
}

const isUntouched = ({ answeredVersion, fileAnswer }: QuestionRow) =>
  answeredVersion === 1 && fileAnswer === null;

/** Each question that nobody has touched, with what the library now has in the same words as its draft. */
export async function drafted(
  service: Assessments,
  vendorId: string,
  customerName: string,
  questions: QuestionRow[],
) {
  const untouched = questions.filter(isUntouched).map(({ question }) => question);
  const alike = await entriesLike(service.db, vendorId, untouched);
  const { present } = await presenterFor(
    service,
    vendorId,
    untouched.flatMap((question) => alike(question)[0] ?? []),
  );
  // Words that the file uses twice, such as "Please explain", take their meaning from their place.
  const wordings = questions.map(({ question }) => question.toLowerCase());
  const isOnce = (index: number) =>
    wordings.indexOf(wordings[index] ?? '') === wordings.lastIndexOf(wordings[index] ?? '');

  return questions.map((row, index): QuestionRow => {
    if (!isUntouched(row)) return row;
    const question = {
      ...row,
      answer: null,
      comment: row.fileComment,
      source: null,
      isDraft: false,
    };
    const [known] = alike(question.question);
    if (!known || !inputsOf(question).takesAnswer || !isOnce(index)) return question;
    const { answer, comment, source } = takenFrom(question, present(known), customerName);
    if (!answer && !comment && !source.unmatched) return question;
    return { ...question, answer, comment: question.comment ?? comment, source, isDraft: true };
  });
}

export async function candidatesFor(
  service: Assessments,
  vendorId: string,
  questions: QuestionRow[],
) {
  const matches = await matchQuestions(
    service,
    vendorId,
    questions.map(({ question }) => question),
  );
  const found = questions.flatMap(({ id: questionId }, index) => {
    const match = matches[index];
    return (match ? offersIn(match) : []).map((candidate) => ({
      ...candidate,
      questionId,
      libraryAnswerId: candidate.entry.id,
    }));
  });
  const entries = [...new Map(found.map(({ entry }) => [entry.id, entry])).values()];
  const { present } = await presenterFor(service, vendorId, entries);
  return { answers: entries.map(present), candidates: found };
}
