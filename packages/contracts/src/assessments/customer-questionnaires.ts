// A customer's own file of questions, which a supplier answers here and sends back.
import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { companyId, defineEvents } from '../event';
import {
  calendarDate,
  id,
  numberInQuery,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  success,
  timestamp,
  wholeNumber,
} from '../fields';
import { maxCommentLength, maxEvidencePerAnswer, maxTextAnswerLength } from './answers';
import { libraryAnswer } from './library';
import { filling } from './originals';
import { questionnaireLimits, questionnaireName, questionNumber } from './own-questionnaires';
import { readingChoices } from './questionnaire-import';
import { givenAnswers, questionKinds } from './questionnaires';

/** A `draft` came from the library and nobody has confirmed it, so it is not in the file. */
export const customerAnswerStates = ['unanswered', 'draft', 'done'] as const;
export type CustomerAnswerState = (typeof customerAnswerStates)[number];

/** Where an answer came from, when that was not the keyboard. */
export const answerSource = z.object({
  /** Null for an answer that the file came with, and once the library's is deleted. */
  libraryAnswerId: id.nullable(),
  label: z.string(),
  answeredAt: timestamp.nullable(),
  /** Another customer, for whom its text was written. */
  writtenFor: z.string().nullable(),
  /** What the library says, where the file's list has no equal to it. */
  unmatched: z.string().nullable(),
});
export type AnswerSource = z.output<typeof answerSource>;

export const customerQuestion = z.object({
  id: z.number().int(),
  section: z.string(),
  reference: z.string(),
  question: z.string(),
  description: z.string(),
  kind: z.enum(questionKinds),
  /** The cell's own list, or its tick columns. Null where anything can be written. */
  allowed: z.array(z.string()).nullable(),
  /** For each of `allowed`, which of our answers it is. */
  meanings: z.array(z.enum(givenAnswers).nullable()),
  /** Whether the file has a cell that can take each. */
  takesAnswer: z.boolean(),
  takesComment: z.boolean(),
  answer: z.string().nullable(),
  comment: z.string().nullable(),
  documentIds: z.array(id),
  state: z.enum(customerAnswerStates),
  source: answerSource.nullable(),
  /** An account's id. */
  assigneeId: id.nullable(),
  /** The questionnaire's `version` when this last changed. */
  version: z.number().int(),
});
export type CustomerQuestion = z.output<typeof customerQuestion>;

export const customerQuestionnaireSummary = z.object({
  id,
  name: z.string(),
  customerName: z.string(),
  fileName: z.string(),
  dueDate: z.string().nullable(),
  overdue: z.boolean(),
  finishedAt: timestamp.nullable(),
  createdAt: timestamp,
  counts: z.object({ unanswered: z.number(), draft: z.number(), done: z.number() }),
  /** Rises with each change. */
  version: z.number().int(),
});
export type CustomerQuestionnaireSummary = z.output<typeof customerQuestionnaireSummary>;

export const customerQuestionnaire = customerQuestionnaireSummary.extend({
  questions: z.array(customerQuestion),
});
export type CustomerQuestionnaire = z.output<typeof customerQuestionnaire>;

const customerName = requiredLine('Customer', 200);
const dueDate = optional(calendarDate('Due date'));

export const customerFields = z.object({ customerName, dueDate });
export const customerQuestionnaireForm = readingChoices.extend(customerFields.shape);

const seenPart = z.string('What was seen must be text').nullable().optional();

/** With neither `answer` nor `comment`, it confirms the draft as it stands. */
export const customerAnswer = z.object(
  {
    questionId: questionNumber,
    answer: optional(paragraph('Answer', maxTextAnswerLength)),
    comment: optional(paragraph('Comment', maxCommentLength)),
    documentIds: z
      .array(id, 'List the documents')
      .max(maxEvidencePerAnswer, `An answer can cite at most ${maxEvidencePerAnswer} documents`)
      .optional(),
    /** The library answer that it was taken from. */
    libraryAnswerId: optional(id),
    /** The question's `version` as its sender saw it. 409 if a colleague has changed it since. */
    seenVersion: wholeNumber('seenVersion must be a whole number', 0, 2_000_000_000).optional(),
    /**
     * The parts as its sender saw them. 409 if it would replace one that anybody has changed since,
     * the sender included. A draft's part that is not sent stays only if it is as seen.
     */
    seen: z.object({ answer: seenPart, comment: seenPart }, 'Seen must be an object').optional(),
  },
  'An answer must be an object',
);
export type CustomerAnswer = z.output<typeof customerAnswer>;

const perQuestion = <Item extends z.ZodType>(item: Item, what: string) =>
  z
    .array(item, `List the ${what}`)
    .min(1, `List the ${what}`)
    .max(questionnaireLimits.questions, 'List each question once');

/** What a customer was sent in a file, of one library answer. */
export const fileHolder = z.object({
  customerQuestionnaireId: id,
  customer: z.string(),
  name: z.string(),
  answer: z.string(),
  since: timestamp,
  /** A text to send them. Null if they hold what the library says. */
  correction: z.string().nullable(),
});
export type FileHolder = z.output<typeof fileHolder>;

const about = { id: 'params.customerQuestionnaireId', name: ['reply.name'] } as const;

export const customerQuestionnaireEndpoints = defineEndpoints({
  'GET /api/customer-questionnaires': {
    summary: "List customers' own questionnaires: the open ones by due date, and then the finished",
    access: 'viewer',
    query: pageQuery.extend({ search: searchText }),
    output: customerQuestionnaireSummary,
    paged: true,
  },
  'POST /api/customer-questionnaires': {
    summary:
      "Begin answering a customer's workbook, Word or CSV `file`, with drafts from the library. Honours `Idempotency-Key`",
    access: 'editor',
    audit: "Upload a customer's questionnaire",
    about: { id: 'reply.id', name: ['reply.name'] },
    upload: true,
    body: customerQuestionnaireForm,
    example: { customerName: 'Alder Bank' },
    output: customerQuestionnaire,
    status: 201,
  },
  'GET /api/customer-questionnaires/:customerQuestionnaireId': {
    summary:
      "Read a customer's questionnaire. With `after`, only the questions changed since that version",
    access: 'viewer',
    query: z.object({ after: numberInQuery('Not a version').optional() }),
    output: customerQuestionnaire,
  },
  'PATCH /api/customer-questionnaires/:customerQuestionnaireId': {
    summary: 'Change its name, customer or due date',
    access: 'editor',
    audit: "Change the details of a customer's questionnaire",
    about,
    body: z.object({
      name: questionnaireName.optional(),
      customerName: customerName.optional(),
      dueDate,
    }),
    output: customerQuestionnaireSummary,
  },
  'DELETE /api/customer-questionnaires/:customerQuestionnaireId': {
    summary: "Delete a customer's questionnaire and its file. What the library has learnt stays",
    access: 'editor',
    audit: "Delete a customer's questionnaire",
    about: { id: about.id },
    output: success,
  },
  'GET /api/customer-questionnaires/:customerQuestionnaireId/candidates': {
    summary: 'Read up to three library answers for each question, the best first',
    access: 'viewer',
    output: z.object({
      answers: z.array(libraryAnswer),
      candidates: z.array(
        z.object({
          questionId: z.number().int(),
          libraryAnswerId: id,
          likely: z.boolean(),
          reversed: z.boolean(),
        }),
      ),
    }),
  },
  'POST /api/customer-questionnaires/:customerQuestionnaireId/drafts': {
    summary:
      'Draft the questions that nobody has touched from the library as it is now. The reply has only the questions that changed',
    access: 'editor',
    // The page asks whenever it opens, and a draft is nobody's answer yet.
    audit: false,
    body: z.object({}),
    output: customerQuestionnaire,
  },
  'PATCH /api/customer-questionnaires/:customerQuestionnaireId/answers': {
    summary: 'Give or confirm answers. The reply has only the questions that changed',
    access: 'editor',
    // The page saves at every answer. Finishing is what the audit log records.
    audit: false,
    largeBody: 'answers',
    body: z.object({ answers: perQuestion(customerAnswer, 'answers') }),
    example: { answers: [{ questionId: 1, answer: 'Yes' }] },
    output: customerQuestionnaire,
  },
  'POST /api/customer-questionnaires/:customerQuestionnaireId/assignments': {
    summary: 'Assign questions to a colleague, who is told, or to nobody',
    access: 'editor',
    audit: "Assign questions of a customer's questionnaire",
    about,
    body: z.object({
      questionIds: perQuestion(questionNumber, 'questions'),
      assigneeId: id.nullable(),
    }),
    example: { questionIds: [1], assigneeId: null },
    output: customerQuestionnaire,
  },
  'POST /api/customer-questionnaires/:customerQuestionnaireId/finish': {
    summary:
      'Finish it: the library learns its confirmed answers, and the customer is known to hold them',
    access: 'editor',
    audit: "Finish a customer's questionnaire",
    about,
    body: z.object({}),
    output: customerQuestionnaireSummary,
  },
  'POST /api/customer-questionnaires/:customerQuestionnaireId/reopen': {
    summary: 'Open a finished one again, to change its answers',
    access: 'editor',
    audit: "Reopen a customer's questionnaire",
    about,
    body: z.object({}),
    output: customerQuestionnaireSummary,
  },
  'GET /api/answer-library/:libraryAnswerId/file-holders': {
    summary: 'List the customers who were sent a library answer in a file of their own',
    access: 'viewer',
    output: z.array(fileHolder),
  },
  'POST /api/answer-library/:libraryAnswerId/file-holders': {
    summary: 'Record that such a customer has been told what the library says now. Nothing is sent',
    access: 'editor',
    audit: 'Record that a customer was told of a correction',
    about: { id: 'params.libraryAnswerId' },
    body: z.object({ customerQuestionnaireId: id }),
    example: { customerQuestionnaireId: 'questionnaire-id' },
    output: z.array(fileHolder),
  },
  'POST /internal/customer-questionnaires/:customerQuestionnaireId/filling': {
    summary:
      "List the cells to write into a company's customer questionnaire; null if it has no such",
    access: 'internal',
    body: z.object({ vendorId: id }),
    example: { vendorId: 'vendor-id' },
    output: z.object({ filling: filling.nullable() }),
  },
});

export const customerQuestionnaireEvents = defineEvents({
  'customer-questionnaire.assigned': {
    consumers: ['notify'],
    payload: z.object({
      vendorId: companyId,
      customerQuestionnaireId: id,
      customerName: z.string(),
      dueDate: z.string().nullable(),
      assigneeId: id,
      assignedBy: z.string(),
      count: z.number(),
    }),
  },
});
