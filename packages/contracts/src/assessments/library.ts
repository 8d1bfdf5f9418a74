import { z } from 'zod';
import { citedDocument } from '../documents/views';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  id,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  success,
  timestamp,
} from '../fields';
import { maxCommentLength, maxEvidencePerAnswer, maxTextAnswerLength } from './answers';
import { maxReviewText } from './findings';
import { questionnaireLimits } from './own-questionnaires';
import { answerForm, givenAnswers } from './questionnaires';
import { statedAnswer } from './review';

/** `library` is an answer that was written or changed there, and `file` one from a completed file. */
export const librarySources = ['profile', 'assessment', 'library', 'file'] as const;
export type LibrarySource = (typeof librarySources)[number];

export const libraryLimits = { wordings: 50, tags: 20, tag: 40 };

/** Only ever shown to the company that gave it. */
export const libraryAnswer = statedAnswer.extend({
  id,
  question: z.string(),
  /** As it was last asked. */
  ...answerForm.shape,
  /** The customer that the free text was written for. Null if it is for anyone. */
  textFor: z.string().nullable(),
  comment: z.string().nullable(),
  /** The customer that the comment was written for. Null if it is for anyone. */
  commentFor: z.string().nullable(),
  evidence: z.array(citedDocument),
  source: z.enum(librarySources),
  /** Who it was last given to, in an assessment or a file. */
  customer: z.string().nullable(),
  answeredAt: timestamp,
  /** Other ways to ask it, each confirmed by a person. */
  wordings: z.array(z.string()),
  tags: z.array(z.string()),
  /** The member who looks after it, who may since have left. */
  ownerId: id.nullable(),
  reviewOn: z.string().nullable(),
  reviewDue: z.boolean(),
});
export type LibraryAnswer = z.output<typeof libraryAnswer>;

export const matchMarks = {
  /** It is in the same wording, or is nearly always the right answer. */
  likely: z.boolean(),
  /** It may ask the opposite, so its Yes or No must not be carried over. */
  reversed: z.boolean(),
};

export const questionMatch = z.object({
  /** Up to three, best first. */
  candidates: z.array(
    z.object({
      id,
      question: z.string(),
      /** In the same wording, or in one that a person has confirmed. */
      same: z.boolean(),
      ...matchMarks,
    }),
  ),
});

/** What a customer has on record: the answer that was submitted, or its latest amendment. */
export const answerHolder = statedAnswer.extend({
  assessmentId: id,
  customer: z.string(),
  questionnaireName: z.string(),
  since: timestamp,
  /** It is not what the library says now. */
  differs: z.boolean(),
  /** False where this customer's question does not offer what the library says. */
  acceptsAnswer: z.boolean(),
});
export type AnswerHolder = z.output<typeof answerHolder>;

export const libraryAnswerDetail = libraryAnswer.extend({
  /** The profile's answer in the same words, which a change here leaves alone. */
  profileValue: z.enum(givenAnswers).nullable(),
  /** The profile's question in those words, if it has been answered. */
  profileQuestionId: z.number().int().nullable(),
  /** Some question that it answers allows `N/A`. */
  allowsNotApplicable: z.boolean(),
  holders: z.array(answerHolder),
});
export type LibraryAnswerDetail = z.output<typeof libraryAnswerDetail>;

export const libraryRow = libraryAnswer.extend({
  /** How many submitted assessments hold a different answer. */
  differingCount: z.number(),
});
export type LibraryRow = z.output<typeof libraryRow>;

const wording = paragraph('Question', questionnaireLimits.question).min(1, 'Question is required');
const wordings = z
  .array(wording, 'List the wordings')
  .max(libraryLimits.wordings, `List at most ${libraryLimits.wordings} wordings`);
const tag = requiredLine('Tag', libraryLimits.tag)
  .toLowerCase()
  .refine((text) => !text.includes(','), 'A tag cannot have a comma');

/** What is absent stays as it was. */
export const libraryAnswerChanges = z.object({
  value: z.enum(givenAnswers, 'Answer with Yes, Mostly, Partially, No or N/A').optional(),
  text: paragraph('Answer', maxTextAnswerLength).min(1, 'Answer is required').optional(),
  /** Whether free text that was written for one customer carries over to any, without a tick. */
  textForAnyone: z.boolean('Text for anyone is true or false').optional(),
  comment: optional(paragraph('Comment', maxCommentLength)),
  /** Lets a comment that was written for one customer carry over to any, without a tick. */
  commentForAnyone: z.boolean('Comment for anyone is true or false').optional(),
  documentIds: z
    .array(id, 'List the documents')
    .max(maxEvidencePerAnswer, `An answer can cite at most ${maxEvidencePerAnswer} documents`)
    .optional(),
  /** 409 if another answer has one of them. */
  addWordings: wordings.optional(),
  removeWordings: z
    .array(z.string(), 'List the wordings')
    .max(libraryLimits.wordings, 'List each wording once')
    .optional(),
  tags: z
    .array(tag, 'List the tags')
    .max(libraryLimits.tags, `An answer can have at most ${libraryLimits.tags} tags`)
    .optional(),
  ownerId: optional(id),
  reviewOn: optional(calendarDate('The review date')),
});

export const libraryAnswerForm = libraryAnswerChanges
  .omit({ textForAnyone: true, commentForAnyone: true, removeWordings: true })
  .extend({ question: wording })
  .refine(({ value, text }) => (value === undefined) !== (text === undefined), {
    path: ['value'],
    error: 'Give either a value or a text',
  });

export const amendmentForm = z.object({
  assessmentIds: z
    .array(id, 'Choose who to tell')
    .min(1, 'Choose who to tell')
    .max(500, 'Tell at most 500 customers at once'),
  /** Each of them reads it. The library's comment and evidence are never sent. */
  note: optional(paragraph('Note', maxReviewText)),
  /** The answer that its sender read. 409 if the library says something else by now. */
  seen: statedAnswer.optional(),
});

export const libraryEndpoints = defineEndpoints({
  'GET /api/answer-library': {
    summary: "List the caller's latest answer to each question, newest first",
    access: 'viewer',
    query: pageQuery.extend({
      search: searchText,
      source: z
        .enum(librarySources, 'Source must be profile, assessment, library or file')
        .optional(),
      held: z.enum(['differently'], 'Held can only be "differently"').optional(),
      review: z.enum(['due'], 'Review can only be "due"').optional(),
      tag: optional(tag),
      ownerId: optional(id),
    }),
    output: libraryRow,
    paged: true,
  },
  'POST /api/answer-library': {
    summary: 'Add a library answer. 409 if the library has that wording',
    access: 'editor',
    about: { id: 'reply.id', name: ['reply.question', 'body.question'] },
    body: libraryAnswerForm,
    example: { question: 'Do you encrypt backups?', value: 'Yes', comment: 'With AES-256.' },
    output: libraryAnswerDetail,
    status: 201,
  },
  'POST /api/answer-library/match': {
    summary: "Find the library's nearest answers to each of some questions",
    access: 'editor',
    audit: false,
    largeBody: true,
    body: z.object({
      questions: z
        .array(wording, 'List the questions')
        .max(
          questionnaireLimits.questions,
          `Match at most ${questionnaireLimits.questions} questions at once`,
        ),
    }),
    example: { questions: ['Is stored data encrypted?'] },
    output: z.array(questionMatch),
  },
  'GET /api/answer-library/tags': {
    summary: "List the library's tags, with how many answers have each",
    access: 'viewer',
    output: z.array(z.object({ tag: z.string(), count: z.number() })),
  },
  'GET /api/answer-library/export': {
    summary: 'Download the whole answer library',
    access: 'viewer',
    audit: 'Export the answer library',
    query: z.object({
      format: z.enum(['csv', 'xlsx'], 'Format must be csv or xlsx').default('xlsx'),
    }),
    output: 'file',
  },
  'GET /api/answer-library/:libraryAnswerId': {
    summary: 'Read a library answer, with what each customer holds',
    access: 'viewer',
    output: libraryAnswerDetail,
  },
  'PATCH /api/answer-library/:libraryAnswerId': {
    summary: 'Change a library answer. No customer is told',
    access: 'editor',
    about: { id: 'params.libraryAnswerId', name: ['reply.question'] },
    body: libraryAnswerChanges,
    output: libraryAnswerDetail,
  },
  'DELETE /api/answer-library/:libraryAnswerId': {
    summary:
      'Delete a library answer, and withdraw it if it is published. The self-assessment and submitted assessments keep theirs',
    access: 'editor',
    about: { id: 'params.libraryAnswerId' },
    output: success,
  },
  'POST /api/answer-library/:libraryAnswerId/amendments': {
    summary: 'Send a correction to chosen customers. One who holds it already is passed over',
    access: 'editor',
    about: { id: 'params.libraryAnswerId', name: ['reply.question'] },
    body: amendmentForm,
    example: { assessmentIds: ['assessment-id'], note: 'Two systems are not covered yet.' },
    output: libraryAnswerDetail,
    status: 201,
  },
});
