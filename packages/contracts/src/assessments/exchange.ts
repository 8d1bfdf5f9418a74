import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  emailAddress,
  id,
  objectOrJsonText,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  sortDirection,
} from '../fields';
import {
  answerNotes,
  answersByQuestion,
  maxTextAnswerLength,
  responsesMessage,
  seenAnswer,
} from './answers';
import {
  assessmentCompany,
  assessmentDetail,
  assessmentSides,
  assessmentStatuses,
  assessmentSummary,
} from './assessment';

const invalidAddress = 'Valid email is required';

/** The create form's fields. The address may be left out only with `targetVendorId`. */
export const assessmentFields = z.object({
  targetCompanyName: requiredLine('Company name', 200),
  targetContactName: requiredLine('Contact name', 120),
  targetContactEmail: optional(emailAddress(invalidAddress)),
  /** A listed company's id or uniqueId, which binds the assessment to it at once. */
  targetVendorId: optional(id),
  /** The portfolio row to file it under. Otherwise that is found by company or name, or made. */
  supplierId: optional(id),
  questionnaireType: z
    .literal('security_assessment', 'Not a questionnaire that can be sent')
    .default('security_assessment'),
  /** One of the company's own, to send in its place. Its newest version is fixed now. */
  questionnaireId: optional(id),
  dueDate: optional(calendarDate('Due date')),
  /** For the supplier: they go in the invitation. */
  notes: optional(paragraph('Notes', 2000)),
  requestorVendorId: id.optional(),
});

const assessmentForm = assessmentFields.refine(
  (form) => Boolean(form.targetContactEmail ?? form.targetVendorId),
  { path: ['targetContactEmail'], error: invalidAddress },
);

/** All that a link shows. */
export const invitationLanding = z.object({
  requestor: assessmentCompany,
  targetCompanyName: z.string(),
  targetContactName: z.string(),
  targetContactEmail: z.string().nullable(),
  questionnaireType: z.string(),
  totalQuestions: z.number(),
  dueDate: z.string().nullable(),
  status: z.enum(assessmentStatuses),
  overdue: z.boolean(),
  /** Set once it belongs to a company, whose members alone open it. `uniqueId` only if listed. */
  boundTo: z.object({ uniqueId: id.nullable() }).nullable(),
  /** Set when the caller is signed in as one of the two parties. */
  party: z.object({ assessmentId: id, side: z.enum(assessmentSides) }).nullable(),
});
export type InvitationLanding = z.output<typeof invitationLanding>;

export const completedAssessment = assessmentSummary.extend({
  /** A reference that opens `/assessment/…` for the two parties only. */
  invitationToken: z.string(),
});
export type CompletedAssessment = z.output<typeof completedAssessment>;

/** Only the questions named change. Scores and counts sent with them are ignored. */
export const answerChanges = answerNotes.extend({
  /** Domain id to question id to answer. */
  responses: objectOrJsonText(
    z.record(z.string().max(100), answersByQuestion, responsesMessage),
  ).optional(),
  /**
   * Question id to free text, a number, a date as `YYYY-MM-DD`, or the chosen options, one to a
   * line. It replaces an `N/A`. '' removes the answer, as it does that of an optional choice.
   */
  texts: z
    .record(z.string().max(20), paragraph('Answer', maxTextAnswerLength), 'Texts must be an object')
    .optional(),
  /** By question id. If a colleague has since changed such a part, the save is refused with 409. */
  seen: z.record(z.string().max(20), seenAnswer, 'Seen must be an object').optional(),
  /** Makes `seen` hold against the sender's own saves too, such as those from another tab. */
  protectOwn: z.boolean('protectOwn must be true or false').optional(),
});

export const assessmentSorts = ['created', 'progress', 'score'] as const;
export type AssessmentSort = (typeof assessmentSorts)[number];

const listQuery = pageQuery.extend({
  /** Matches either company's name, and the contact's name and address. */
  search: searchText,
  status: optional(z.enum([...assessmentStatuses, 'overdue', 'all'], 'Not a status')),
});

export const exchangeEndpoints = defineEndpoints({
  'GET /api/risk-assessments': {
    summary: "List the caller's sent and received assessments, by default newest first",
    access: 'viewer',
    query: listQuery.extend({
      type: optional(z.enum(['all', 'sent', 'received'], 'Type must be all, sent or received')),
      /** Only those sent to this portfolio company. */
      supplierId: optional(id),
      /** Those without a score come last in either direction. */
      sort: z.enum(assessmentSorts, 'Not a way to sort').default('created'),
      direction: sortDirection.default('desc'),
    }),
    output: assessmentSummary,
    paged: true,
  },
  'GET /api/risk-assessments/requestor/:vendorId': {
    summary: 'List the assessments that the caller has sent, newest first',
    access: 'viewer',
    query: listQuery,
    output: assessmentSummary,
    paged: true,
  },
  'GET /api/risk-assessments/target/:vendorId': {
    summary: 'List the assessments that the caller has received, newest first',
    access: 'viewer',
    query: listQuery,
    output: assessmentSummary,
    paged: true,
  },
  'GET /api/risk-assessments/completed': {
    summary: "List the caller's own completed assessments; none for a visitor",
    access: 'public',
    query: pageQuery.extend({ search: searchText }),
    output: completedAssessment,
    paged: true,
  },
  'GET /api/risk-assessments/by-token/:invitationToken': {
    summary: 'Tell the holder of a link who asks, and by when',
    access: 'public',
    output: invitationLanding,
  },
  'POST /api/risk-assessments': {
    summary: 'Create an assessment, not yet sent. Honours `Idempotency-Key`',
    access: 'editor',
    about: {
      id: 'reply.id',
      name: ['reply.targetCompanyName', 'body.targetCompanyName'],
      keeps: ['dueDate'],
    },
    body: assessmentForm,
    example: {
      targetCompanyName: 'Example Hosting',
      targetContactName: 'Alex Roe',
      targetContactEmail: 'alex@hosting.example',
    },
    output: assessmentDetail,
    status: 201,
  },
  'GET /api/risk-assessments/:assessmentId': {
    summary: 'Read an assessment, as one of its two parties',
    access: 'viewer',
    output: assessmentDetail,
  },
  'POST /api/risk-assessments/:assessmentId/invite': {
    summary: 'Mail the invitation, or mail it again with a new link. Honours `Idempotency-Key`',
    access: 'editor',
    audit: 'Send an assessment',
    about: { id: 'params.assessmentId' },
    output: assessmentDetail,
  },
  'POST /api/risk-assessments/:assessmentId/link': {
    summary: 'Make a new link to a sent assessment, for the requestor to pass on',
    access: 'editor',
    about: { id: 'params.assessmentId' },
    /** `path` is `/assessment/{token}`, on the origin of this call. */
    output: z.object({ token: z.string(), path: z.string() }),
    status: 201,
  },
  'POST /api/risk-assessments/:assessmentId/extend': {
    summary: 'Set a later due date, which revives an expired assessment with its answers',
    access: 'editor',
    audit: 'Extend an assessment',
    about: { id: 'params.assessmentId', keeps: ['dueDate'] },
    body: z.object({ dueDate: calendarDate('Due date') }),
    example: { dueDate: '2099-12-31' },
    output: assessmentDetail,
  },
  'PATCH /api/risk-assessments/:assessmentId/start': {
    summary: "Start answering, which binds the assessment to the caller's company",
    access: 'editor',
    audit: 'Start an assessment',
    about: { id: 'params.assessmentId' },
    output: assessmentDetail,
  },
  'PATCH /api/risk-assessments/:assessmentId/progress': {
    summary: 'Save answers, comments and evidence, merged by question',
    access: 'editor',
    audit: 'Save answers',
    about: { id: 'params.assessmentId' },
    body: answerChanges,
    largeBody: 'answers',
    output: assessmentDetail,
  },
  'PATCH /api/risk-assessments/:assessmentId/complete': {
    summary: 'Save any last answers, then score and freeze them all',
    access: 'editor',
    audit: 'Submit an assessment',
    about: { id: 'params.assessmentId' },
    body: answerChanges,
    largeBody: 'answers',
    output: assessmentDetail,
  },
  'POST /api/risk-assessments/:assessmentId/decline': {
    summary: 'Refuse to answer, with a reason for the requestor',
    access: 'editor',
    audit: 'Decline an assessment',
    about: { id: 'params.assessmentId', keeps: ['reason'] },
    body: z.object({ reason: paragraph('Reason', 1000).min(1, 'Reason is required') }),
    example: { reason: 'We no longer supply this service.' },
    output: assessmentDetail,
  },
  'POST /api/risk-assessments/:assessmentId/cancel': {
    summary: 'Withdraw an assessment that is not completed',
    access: 'editor',
    audit: 'Cancel an assessment',
    about: { id: 'params.assessmentId' },
    output: assessmentDetail,
  },
});
