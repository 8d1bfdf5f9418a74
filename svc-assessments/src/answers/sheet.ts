import type { QuestionnaireDomain } from '@attestry/contracts/assessments';
import { invalid } from '@attestry/service-kit';
import { questionsOf } from '../questionnaires/catalog';
import type { GivenAnswer } from '../questionnaires/options';
import type { AnswerSheet } from '../scoring/measures';

export interface AnswerRow {
  questionId: number;
  /** Null while there is only a comment or evidence. */
  value: GivenAnswer | null;
  comment: string | null;
  documentIds: string[];
}

export const sheetOf = (answers: AnswerRow[]): AnswerSheet =>
  new Map(answers.flatMap(({ questionId, value }) => (value ? [[questionId, value]] : [])));

export const citedIds = (answers: Partial<AnswerRow>[]) => [
  ...new Set(answers.flatMap(({ documentIds = [] }) => documentIds)),
];

export function requireAllAnswered(domains: QuestionnaireDomain[], sheet: AnswerSheet) {
  const missing = questionsOf({ domains }).filter(({ id }) => !sheet.has(id));
  if (missing.length === 0) return;

  throw invalid(
    `Answer every question first: ${missing.length} still ${missing.length === 1 ? 'needs' : 'need'} an answer.`,
    Object.fromEntries(missing.map(({ id }) => [`responses.${id}`, 'Please answer this question'])),
  );
}
