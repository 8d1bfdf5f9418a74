// One urgent question to many suppliers, from the buyer's side.
import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  timestamp,
} from '../fields';
import { findingForm, maxReviewText } from './findings';
import { supplierIds } from './portfolio';
import { tier, tierFilter } from './supplier-fields';

export const maxCampaignRecipients = 2000;
export const maxFollowUps = 5;

/** The questionnaire of an assessment that only holds the findings of a campaign. */
export const campaignFindingsId = 'campaign';

export const exposures = ['affected', 'investigating', 'fixed', 'not_affected'] as const;
export type Exposure = (typeof exposures)[number];

/** The most pressing first. */
export const recipientStatuses = [
  'affected',
  'investigating',
  'no_reply',
  'fixed',
  'not_affected',
] as const;
export type RecipientStatus = (typeof recipientStatuses)[number];

export const recipientStatusLabels: Record<RecipientStatus, string> = {
  affected: 'Affected',
  investigating: 'Investigating',
  no_reply: 'No reply',
  fixed: 'Fixed',
  not_affected: 'Not affected',
};

/** What became of the last mail to a supplier, or why there was none. */
export const mailings = ['queued', 'sent', 'failed', 'no_contact', 'own_address', 'limit'] as const;
export type Mailing = (typeof mailings)[number];

export const mailingLabels: Record<Mailing, string> = {
  queued: 'Email queued',
  sent: 'Email sent',
  failed: 'Not delivered',
  no_contact: 'Not asked: it has no contact',
  own_address: 'Not asked: its contact is you',
  limit: 'Not asked yet',
};

export const cvePattern = /CVE-\d{4}-\d{4,}/i;

const followUp = requiredLine('Question', 300);

export const campaignForm = z.object({
  title: requiredLine('Title', 200),
  description: optional(paragraph('Description', maxReviewText)),
  /** If absent, the one that the title names. Suppliers answer all who ask about it at once. */
  cve: optional(
    line('CVE', 30)
      .toUpperCase()
      .regex(new RegExp(`^${cvePattern.source}$`), 'Write it as CVE-2021-44228'),
  ),
  questions: z
    .array(followUp, 'Questions must be a list')
    .max(maxFollowUps, `Ask at most ${maxFollowUps} follow-up questions`)
    .default([]),
  dueDate: calendarDate('Due date'),
});

const followUpAnswer = z.object({ question: z.string(), answer: z.string() });

export const campaignAnswerForm = z.object({
  status: z.enum(exposures, 'Choose affected, not affected, investigating or fixed'),
  note: optional(paragraph('Note', maxReviewText)),
  /** A campaign keeps those to its own questions. If absent, the earlier ones stand. */
  answers: z
    .array(
      z.object({ question: followUp, answer: paragraph('Answer', 2000) }, 'Not a valid answer'),
      'Answers must be a list',
    )
    .max(250, 'There are too many answers')
    .optional(),
});

export const campaignAnswer = z.object({
  id,
  status: z.enum(exposures),
  note: z.string().nullable(),
  answers: z.array(followUpAnswer),
  /** The buyer entered it on the supplier's behalf. The supplier does not see such an answer. */
  enteredByBuyer: z.boolean(),
  /** The writer's address. Null once their company is deleted. */
  author: z.string().nullable(),
  createdAt: timestamp,
});
export type CampaignAnswer = z.output<typeof campaignAnswer>;

export const campaignText = z.object({
  title: z.string(),
  description: z.string().nullable(),
  cve: z.string().nullable(),
  questions: z.array(z.string()),
  dueDate: z.string(),
  closedAt: timestamp.nullable(),
});

export const campaign = campaignText.extend({
  id,
  createdBy: z.string(),
  createdAt: timestamp,
  /** How many suppliers of each tier have each status. None is 0. */
  counts: z.array(
    z.object({ tier: tier.nullable(), status: z.enum(recipientStatuses), count: z.number() }),
  ),
  /** How many of those that have not replied can be reminded. Only where one campaign is read. */
  remindable: z.number().optional(),
  /** How many of those were not mailed within the last hour, so that a reminder goes to them now. */
  remindableNow: z.number().optional(),
});
export type Campaign = z.output<typeof campaign>;

export const campaignRecipient = z.object({
  supplierId: id,
  supplierName: z.string(),
  tier: tier.nullable(),
  /** It gets no reminders. */
  offboarded: z.boolean(),
  /** Where it was asked. Null if its team was, through its public profile. */
  contactEmail: z.string().nullable(),
  mailing: z.enum(mailings),
  mailedAt: timestamp.nullable(),
  /** The page on which it answers, once it has been asked. It proves nothing by itself. */
  path: z.string().nullable(),
  status: z.enum(recipientStatuses),
  latest: campaignAnswer.nullable(),
  /** The assessment that holds the findings raised here. */
  findingsAssessmentId: id.nullable(),
  findings: z.number(),
  /** It has an account that is told of a finding. */
  seesFindings: z.boolean(),
});
export type CampaignRecipient = z.output<typeof campaignRecipient>;

export const campaignMailing = z.object({
  mailed: z.number(),
  /** `recent` was mailed in the last hour, and `enough` ten times. */
  skipped: z.array(
    z.object({
      reason: z.enum(['no_contact', 'own_address', 'limit', 'recent', 'enough']),
      count: z.number(),
    }),
  ),
});
export type CampaignMailing = z.output<typeof campaignMailing>;

export const campaignSuppliers = z.object({ supplierIds: supplierIds(maxCampaignRecipients) });
const example = { supplierIds: ['supplier-id'] };
const onCampaign = { id: 'params.campaignId', name: ['reply.title'] } as const;
const onSupplier = { id: 'params.supplierId', name: ['reply.supplierName'] } as const;

export const campaignEndpoints = defineEndpoints({
  'POST /api/campaigns': {
    summary: 'Start a campaign, and mail its suppliers. Honours `Idempotency-Key`',
    access: 'editor',
    about: { id: 'reply.id', name: ['body.title'], keeps: ['dueDate'] },
    body: campaignForm.extend(campaignSuppliers.shape),
    example: { title: 'Are you affected by CVE-2021-44228?', dueDate: '2099-12-31', ...example },
    output: campaign.extend({ mailing: campaignMailing }),
    status: 201,
  },
  'POST /api/campaigns/preview': {
    summary: 'Name the suppliers that a campaign would ask, and those that it cannot mail',
    access: 'editor',
    audit: false,
    body: campaignSuppliers,
    example,
    output: z.array(
      z.object({
        id,
        name: z.string(),
        tier: tier.nullable(),
        obstacle: z.enum(['no_contact', 'own_address']).nullable(),
      }),
    ),
  },
  'GET /api/campaigns/partners': {
    summary: 'List the partners that suppliers name on their profiles, with who relies on each',
    access: 'viewer',
    output: z.array(z.object({ name: z.string(), supplierIds: z.array(id) })),
  },
  'GET /api/campaigns': {
    summary: "List the company's campaigns, the open and the newest first",
    access: 'viewer',
    /** `search` matches the title and the CVE. */
    query: pageQuery.extend({ search: searchText }),
    output: campaign,
    paged: true,
  },
  'GET /api/campaigns/:campaignId': {
    summary: 'Read a campaign, with its counts by tier',
    access: 'viewer',
    output: campaign,
  },
  'PATCH /api/campaigns/:campaignId': {
    summary: "Change a campaign's title, description or due date, or close or reopen it",
    access: 'editor',
    audit: 'Change a campaign',
    about: { ...onCampaign, keeps: ['dueDate', 'closed'] },
    body: campaignForm
      .pick({ title: true, description: true, dueDate: true })
      .extend({ closed: z.boolean('Closed is true or false') })
      .partial(),
    output: campaign,
  },
  'POST /api/campaigns/:campaignId/remind': {
    summary: 'Mail the suppliers that have not replied, at the contact that they have now',
    access: 'editor',
    audit: "Remind a campaign's suppliers",
    about: { id: 'params.campaignId' },
    output: campaignMailing,
  },
  'GET /api/campaigns/:campaignId/export': {
    summary: "Download a campaign's answers. The workbook has their history too",
    access: 'viewer',
    audit: 'Export a campaign',
    about: { id: 'params.campaignId' },
    query: z.object({
      format: z.enum(['xlsx', 'csv'], 'Format must be xlsx or csv').default('xlsx'),
    }),
    output: 'file',
  },
  'POST /api/campaigns/:campaignId/recipients': {
    summary: 'Add suppliers to a campaign, and mail them',
    access: 'editor',
    about: { id: 'params.campaignId' },
    body: campaignSuppliers,
    example,
    output: campaignMailing,
  },
  'GET /api/campaigns/:campaignId/recipients': {
    summary: "List a campaign's suppliers with their status, the most pressing first",
    access: 'viewer',
    query: pageQuery.extend({
      status: optional(z.enum(recipientStatuses, 'Not a status')),
      tier: tierFilter,
      search: searchText,
    }),
    output: campaignRecipient,
    paged: true,
  },
  'GET /api/campaigns/:campaignId/recipients/:supplierId': {
    summary: "Read one supplier's answers to a campaign, newest first",
    access: 'viewer',
    output: campaignRecipient.extend({ history: z.array(campaignAnswer) }),
  },
  'PATCH /api/campaigns/:campaignId/recipients/:supplierId': {
    summary: "Enter a campaign's answer on a supplier's behalf",
    access: 'editor',
    about: { ...onSupplier, keeps: ['status'] },
    body: campaignAnswerForm,
    example: { status: 'not_affected' },
    output: campaignRecipient,
  },
  'POST /api/campaigns/:campaignId/recipients/:supplierId/findings': {
    summary: 'Raise a finding from a campaign. Honours `Idempotency-Key`',
    access: 'editor',
    about: { name: ['body.title'], keeps: ['dueDate'] },
    body: findingForm.omit({ questionId: true }),
    example: { title: 'Not patched', severity: 'high', owner: 'Alex Roe', dueDate: '2099-12-31' },
    output: z.object({ id, assessmentId: id }),
    status: 201,
  },
});
