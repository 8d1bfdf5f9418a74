import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  id,
  optional,
  pageQuery,
  paragraph,
  timestamp,
  wholeNumber,
} from '../fields';
import { assessmentGrades } from './assessment';
import { supplierFilters, supplierIds } from './portfolio';
import { tier, tierFilter } from './supplier-fields';

export const maxSentAtOnce = 300;

export const skipReasons = [
  'already_open',
  'saved_unsent',
  'no_contact',
  'own_address',
  'limit',
  'gone',
  'offboarded',
] as const;
export type SkipReason = (typeof skipReasons)[number];

const recipients = z.object({
  supplierIds: supplierIds(maxSentAtOnce),
  questionnaireId: optional(id),
});

export const sendingOutcome = z.object({
  /** `assessmentId` is null in a preview. */
  sent: z.array(z.object({ supplierId: id, name: z.string(), assessmentId: id.nullable() })),
  skipped: z.array(
    z.object({
      supplierId: id,
      name: z.string(),
      reason: z.enum(skipReasons),
      message: z.string(),
    }),
  ),
});
export type SendingOutcome = z.output<typeof sendingOutcome>;

const between = (label: string, min: number, max: number) =>
  wholeNumber(`${label} must be a whole number from ${min} to ${max}`, min, max);

export const tierSchedule = z.object({
  tier,
  /** From one completed assessment to the next review. Null for no schedule. */
  months: between('Months', 1, 60).nullable(),
  /** Send on the review date. Otherwise it only joins the day's list. */
  automatic: z.boolean('Automatic is true or false'),
  questionnaireId: id,
  daysToAnswer: between('Days to answer', 1, 180),
});
export type TierSchedule = z.output<typeof tierSchedule>;

const schedule = z.array(
  tierSchedule.extend({
    suppliers: z.number(),
    /** Those whose review date has come, with nothing sent since. */
    due: z.number(),
  }),
);

/** What a company owes its customers. Every other kind is about its suppliers. */
export const supplierTaskKinds = [
  'campaign_request',
  'answer',
  'customer_questionnaire',
  'fix',
] as const;

export const taskSides = ['buyer', 'supplier'] as const;
export type TaskSide = (typeof taskSides)[number];

/** In the order of the list. */
export const taskKinds = [
  ...supplierTaskKinds,
  'campaign',
  'review',
  'message',
  'finding_answered',
  'finding_overdue',
  'acceptance_ending',
  'document_expiring',
  'notice_due',
  'undelivered',
  'overdue',
  'expired',
  'declined',
  'unsent',
  'reassess',
] as const;
export type TaskKind = (typeof taskKinds)[number];

export const task = z.object({
  key: z.string(),
  kind: z.enum(taskKinds),
  /** The supplier or the customer. It is empty for `campaign`, which is about many. */
  companyName: z.string(),
  supplierId: id.nullable(),
  tier: tier.nullable(),
  owner: z.string().nullable(),
  assessmentId: id.nullable(),
  findingId: id.nullable(),
  customerQuestionnaireId: id.nullable(),
  /** How many of that file's questions are assigned to the caller, and not yet done. */
  ownQuestions: z.number(),
  campaignId: id.nullable(),
  campaignRequestId: id.nullable(),
  /** Of a finding, an agreement or a supplier's document, a campaign or a customer's questionnaire. */
  title: z.string().nullable(),
  /** Of the assessment, as is `contactName`. */
  questionnaireName: z.string().nullable(),
  contactName: z.string().nullable(),
  /** When it is or was due or, if it has no deadline, the day in UTC that it began to wait. */
  date: z.string().nullable(),
  /** When it began to wait, if it has no deadline. */
  since: timestamp.nullable(),
  late: z.boolean(),
});
export type Task = z.output<typeof task>;

export const tierFigures = z.object({
  tier: tier.nullable(),
  suppliers: z.number(),
  /** Every grade, best first, by each supplier's latest result. */
  grades: z.array(z.object({ grade: z.enum(assessmentGrades), count: z.number() })),
  ungraded: z.number(),
  overdueAssessments: z.number(),
  overdueFindings: z.number(),
  reviewsDue: z.number(),
});
export type TierFigures = z.output<typeof tierFigures>;

const supplierInBrief = z.object({ id, name: z.string(), tier: tier.nullable() });

export const heatMap = z.object({
  /** Those with a result, the most answered first. Each has domains of its own. */
  questionnaires: z.array(z.object({ id, name: z.string() })),
  questionnaireId: id.nullable(),
  /** The averages are over all `total` suppliers. */
  domains: z.array(z.object({ id: z.string(), name: z.string(), average: z.number().nullable() })),
  total: z.number(),
  /** One page, weakest first. `scores` follows `domains`. */
  rows: z.array(
    supplierInBrief.extend({
      assessmentId: id,
      finalScore: z.number().nullable(),
      overallGrade: z.enum(assessmentGrades).nullable(),
      scores: z.array(z.number().nullable()),
    }),
  ),
});
export type HeatMap = z.output<typeof heatMap>;

export const concentration = z.object({
  suppliers: z.number(),
  /** Only these can be counted. */
  withProfile: z.number(),
  /** How many partners two or more of them name. */
  sharedPartners: z.number(),
  /** The first 50 of those, the most relied on first. */
  partners: z.array(
    z.object({
      name: z.string(),
      /** Set if the partner is itself in the register. */
      supplierId: id.nullable(),
      /** The most important first. */
      suppliers: z.array(supplierInBrief),
    }),
  ),
});
export type Concentration = z.output<typeof concentration>;

export const programmeEndpoints = defineEndpoints({
  'POST /api/suppliers/send': {
    summary: 'Send each supplier an assessment, unless it has this questionnaire open already',
    access: 'editor',
    audit: 'Send assessments to several suppliers',
    about: { keeps: ['dueDate'] },
    body: recipients.extend({
      dueDate: optional(calendarDate('Due date')),
      /** For the suppliers: they go in the invitation. */
      notes: optional(paragraph('Notes', 2000)),
    }),
    example: { supplierIds: ['example'], dueDate: '2099-12-31' },
    output: sendingOutcome,
  },
  'POST /api/suppliers/send/preview': {
    summary: 'Tell who would be sent an assessment, and who would be skipped',
    access: 'editor',
    audit: false,
    body: recipients,
    example: { supplierIds: ['example'] },
    output: sendingOutcome,
  },
  'GET /api/suppliers/schedule': {
    summary: 'Read how often each tier is reassessed',
    access: 'viewer',
    output: schedule,
  },
  'PUT /api/suppliers/schedule': {
    summary: 'Set the schedule of the tiers named, which moves the review dates that it had set',
    access: 'editor',
    audit: 'Set the reassessment schedule',
    body: z.object({
      tiers: z
        .array(z.object(tierSchedule.shape, 'Not a schedule'), 'Tiers must be a list')
        .min(1, 'Name a tier')
        .refine(
          (all) => new Set(all.map((one) => one.tier)).size === all.length,
          'Name each tier once',
        ),
    }),
    example: {
      tiers: [
        {
          tier: 'critical',
          months: 6,
          automatic: true,
          questionnaireId: 'security_assessment',
          daysToAnswer: 30,
        },
      ],
    },
    output: schedule,
  },
  'GET /api/suppliers/today': {
    summary: "List all that waits for the caller's company, by kind, then tier, then date",
    access: 'viewer',
    query: pageQuery.extend({
      kind: optional(z.enum(taskKinds, 'Not a kind of work')),
      /** The work that the company has as a buyer, or as a supplier. */
      side: optional(z.enum(taskSides, 'Side must be buyer or supplier')),
      tier: tierFilter,
      owner: supplierFilters.shape.owner,
    }),
    output: task,
    paged: true,
  },
  'GET /api/suppliers/tiers': {
    summary: 'Count grades and overdue work in each tier, and among suppliers with none',
    access: 'viewer',
    output: z.array(tierFigures),
  },
  'GET /api/suppliers/heat-map': {
    summary: "Give each supplier's latest score in each domain of one questionnaire",
    access: 'viewer',
    query: pageQuery.extend({ questionnaireId: optional(id), tier: tierFilter }),
    output: heatMap,
  },
  'GET /api/suppliers/concentration': {
    summary: 'Find the partners that several suppliers name on their public profiles',
    access: 'viewer',
    output: concentration,
  },
});
