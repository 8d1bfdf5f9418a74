import { z } from 'zod';
import { citedDocument } from '../documents/views';
import { defineEndpoints } from '../endpoint';
import { calendarDate, id, numberInQuery, optional, paragraph, timestamp } from '../fields';
import { assessmentDetail, assessmentGrades, decisionOutcomes } from './assessment';
import { comparison } from './comparisons';
import { finding, maxReviewText, messageForm, requiredText, reviewMessage } from './findings';
import { questionnaireLimits, questionNumber } from './own-questionnaires';
import { givenAnswers } from './questionnaires';

export const reviewActions = ['discuss', 'raise_finding', 'return', 'decide'] as const;
export type ReviewAction = (typeof reviewActions)[number];

export const decision = z.object({
  id,
  /** The revision that it judged. */
  revision: z.number().int(),
  outcome: z.enum(decisionOutcomes),
  conditions: z.string().nullable(),
  /** Null for the target, as is `decidedBy`. */
  reason: z.string().nullable(),
  decidedBy: z.string().nullable(),
  decidedAt: timestamp,
  shared: z.boolean(),
  /** Not overtaken by a later decision, or by a return for changes. */
  standing: z.boolean(),
});
export type Decision = z.output<typeof decision>;

export const revisionSummary = z.object({
  revision: z.number().int(),
  /** Null while it is being answered. */
  submittedAt: timestamp.nullable(),
  finalScore: z.number().nullable(),
  overallGrade: z.enum(assessmentGrades).nullable(),
  /** The return for changes that began it. `by` is null for the target. */
  returned: z
    .object({
      at: timestamp,
      by: z.string().nullable(),
      message: z.string(),
      questionIds: z.array(z.number().int()),
    })
    .nullable(),
});
export type RevisionSummary = z.output<typeof revisionSummary>;

/** A choice or `N/A`, or else the text of any other answer. */
export const statedAnswer = z.object({
  value: z.enum(givenAnswers, 'Not one of the answers offered').nullable(),
  text: z.string('An answer must be text').nullable(),
});
export type StatedAnswer = z.output<typeof statedAnswer>;

/** The supplier's correction of a submitted answer, which itself stays as it was. */
export const amendment = z.object({
  id,
  revision: z.number().int(),
  questionId: z.number().int(),
  before: statedAnswer,
  after: statedAnswer,
  /** The new answer to a question that asks for a file. */
  files: z.array(citedDocument),
  note: z.string().nullable(),
  sentAt: timestamp,
});
export type Amendment = z.output<typeof amendment>;

export const review = z.object({
  actions: z.array(z.enum(reviewActions)),
  /** Oldest first. */
  revisions: z.array(revisionSummary),
  threads: z.array(z.object({ questionId: z.number().int(), messages: z.array(reviewMessage) })),
  /** In the order they were raised. */
  findings: z.array(finding),
  /** Newest first. */
  decisions: z.array(decision),
  /** Oldest first. */
  amendments: z.array(amendment),
});
export type Review = z.output<typeof review>;

export const returnForm = z.object({
  message: requiredText('Message'),
  dueDate: calendarDate('Due date'),
  /** Those to look at again. The supplier may change any. */
  questionIds: z
    .array(questionNumber, 'List the questions')
    .max(questionnaireLimits.questions, 'List each question once')
    .default([]),
});

export const decisionForm = z
  .object({
    outcome: z.enum(decisionOutcomes, 'Choose a decision'),
    reason: requiredText('Reason'),
    conditions: optional(paragraph('Conditions', maxReviewText)),
    /** Tells the supplier the outcome and any conditions, but never the reason. */
    shared: z.boolean('Shared is true or false').default(true),
    /** The revision that was read. 409 if a newer one has been submitted. */
    revision: z.number('Not a revision').int('Not a revision').optional(),
    /** How many decisions the review had when it was read. 409 if it has another number by now. */
    seenDecisions: z.number('Not a count').int('Not a count').optional(),
  })
  .refine((form) => form.outcome !== 'approved_with_conditions' || form.conditions, {
    path: ['conditions'],
    error: 'Say what the conditions are',
  });

const revisionQuery = z.object({
  /** By default the last that was submitted. */
  revision: numberInQuery('Not a revision').optional(),
});

export const assessmentExportFormats = ['csv', 'xlsx', 'pdf'] as const;

export const reviewEndpoints = defineEndpoints({
  'GET /api/risk-assessments/:assessmentId/review': {
    summary: "Read an assessment's revisions, threads, findings, decisions and amendments",
    access: 'viewer',
    output: review,
  },
  'GET /api/risk-assessments/:assessmentId/submission': {
    summary: 'Read an assessment with the answers and result of a submitted revision',
    access: 'viewer',
    query: revisionQuery,
    output: assessmentDetail,
  },
  'GET /api/risk-assessments/:assessmentId/changes': {
    summary: 'Compare a revision with the one before it, and with the last assessment',
    access: 'viewer',
    query: revisionQuery,
    output: z.array(comparison),
  },
  'GET /api/risk-assessments/:assessmentId/export': {
    summary: 'Export an assessment: its answers as CSV, or the whole record as a workbook or a PDF',
    access: 'viewer',
    about: { id: 'params.assessmentId' },
    query: revisionQuery.extend({
      format: z.enum(assessmentExportFormats, 'Format must be csv, xlsx or pdf').default('csv'),
    }),
    output: 'file',
  },
  'POST /api/risk-assessments/:assessmentId/messages': {
    summary: 'Write in the thread on an answer. Honours `Idempotency-Key`',
    access: 'editor',
    about: { id: 'params.assessmentId' },
    body: messageForm.extend({ questionId: questionNumber }),
    example: { questionId: 1, text: 'Does this cover contractors?' },
    output: review,
    status: 201,
  },
  'POST /api/risk-assessments/:assessmentId/return': {
    summary: 'Return a completed assessment for changes, as a new revision',
    access: 'editor',
    about: { id: 'params.assessmentId', keeps: ['dueDate'] },
    body: returnForm,
    example: { message: 'Please attach the report.', dueDate: '2099-12-31' },
    output: review,
  },
  'POST /api/risk-assessments/:assessmentId/decisions': {
    summary: 'Record a decision. Earlier ones are kept. Honours `Idempotency-Key`',
    access: 'editor',
    about: { id: 'params.assessmentId', keeps: ['outcome', 'reason'] },
    body: decisionForm,
    example: { outcome: 'approved', reason: 'No gap touches our data.' },
    output: review,
    status: 201,
  },
});
