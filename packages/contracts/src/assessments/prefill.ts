// What the answer library offers for a questionnaire, and which of those offers a person takes.
import { z } from 'zod';
import type { CitedDocument } from '../documents/views';
import { defineEndpoints } from '../endpoint';
import { id } from '../fields';
import { assessmentDetail } from './assessment';
import { inWords } from './kinds';
import { libraryAnswer, matchMarks } from './library';
import { questionnaireLimits, questionNumber } from './own-questionnaires';

/** A library answer as one request may use it: its evidence is current, and citable there. */
export const offeredAnswer = libraryAnswer.extend({
  questionId: z.number().int(),
  ...matchMarks,
  /** Its comment was written for another customer. */
  commentNeedsTick: z.boolean(),
  /** Its free text was written for another customer. */
  textNeedsTick: z.boolean(),
  /** It also has that customer's name in it. */
  namesCustomer: z.boolean(),
});
export type OfferedAnswer = z.output<typeof offeredAnswer>;

export const prefill = z.object({
  /** For questions in the same words. */
  matches: z.array(offeredAnswer),
  /** For questions in other words, nearest first. These are never filled. */
  suggestions: z.array(offeredAnswer),
  /** Where the draft has an answer that the library has since replaced. */
  outdatedQuestionIds: z.array(z.number().int()),
});
export type Prefill = z.output<typeof prefill>;

const questionIds = z
  .array(questionNumber, 'List the questions')
  .max(questionnaireLimits.questions, 'List each question once');

export const prefillChoices = z.object({
  /** By default every match but free text that was written for another customer. */
  questionIds: questionIds.optional(),
  /** The questions whose comment carries over although it was written for another customer. */
  commentQuestionIds: questionIds.default([]),
  /** The documents that carry over although they are not public. */
  documentIds: z.array(id, 'List the documents').max(2000, 'List each document once').default([]),
});
export type PrefillChoices = z.output<typeof prefillChoices>;

/** Whether these choices fill a match. An `N/A` cannot go without its comment, which is its reason. */
export function isFilled(match: OfferedAnswer, choices: PrefillChoices) {
  const isChosen = choices.questionIds?.includes(match.questionId) ?? !match.textNeedsTick;
  const hasFile = match.evidence.some((document) => carriesDocument(document, choices));
  if (!inWords(match) && !hasFile) return false;
  return isChosen && (match.value !== 'N/A' || carriesComment(match, choices));
}

export const carriesDocument = ({ id, visibility }: CitedDocument, choices: PrefillChoices) =>
  visibility === 'public' || choices.documentIds.includes(id);

export const carriesComment = (match: OfferedAnswer, choices: PrefillChoices) =>
  !match.commentNeedsTick || choices.commentQuestionIds.includes(match.questionId);

export const prefillEndpoints = defineEndpoints({
  'GET /api/vendors/:vendorId/assessment/prefill': {
    summary: "Read what the library offers for the profile's questions",
    access: 'viewer',
    output: prefill.pick({ matches: true }),
  },
  'GET /api/risk-assessments/:assessmentId/prefill': {
    summary: "As the target, read what the library offers for an assessment's questions",
    access: 'viewer',
    output: prefill,
  },
  'POST /api/risk-assessments/:assessmentId/prefill': {
    summary: 'Confirm answers from the library. Only unanswered questions are filled',
    access: 'editor',
    about: { id: 'params.assessmentId' },
    body: prefillChoices,
    output: assessmentDetail,
  },
});
