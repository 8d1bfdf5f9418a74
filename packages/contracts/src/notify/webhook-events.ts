// What a webhook may say. Internal events carry tokens and codes, so these are written out anew.
import { z } from 'zod';
import { assessmentSides, decisionOutcomes } from '../assessments/assessment';
import { exposures } from '../assessments/campaigns';
import { severities } from '../assessments/findings';
import { id, timestamp } from '../fields';

const linked = z.object({ url: z.string().describe('The page that shows it.') });

const assessment = linked.extend({
  assessmentId: id,
  side: z.enum(assessmentSides).describe('Your company asked for it, or is assessed in it.'),
  buyerName: z.string(),
  supplierName: z.string(),
});

const finding = assessment.extend({
  findingId: id,
  title: z.string(),
  severity: z.enum(severities),
  owner: z.string(),
  dueDate: z.iso.date(),
});

const titles = z.array(z.string());

/** A payload only ever gains fields. */
export const webhookEvents = {
  'assessment.received': {
    summary: 'A customer has sent you an assessment',
    data: assessment.extend({ dueDate: z.iso.date().nullable() }),
  },
  'assessment.completed': {
    summary: 'An assessment has been completed',
    data: assessment.extend({
      score: z.number().nullable(),
      grade: z.string().nullable(),
      failedMustPass: z.number().int(),
      revision: z.number().int(),
    }),
  },
  'assessment.returned': {
    summary: 'An assessment has been returned for changes',
    data: assessment,
  },
  'assessment.decided': {
    summary: 'A decision has been made on an assessment',
    data: assessment.extend({ outcome: z.enum(decisionOutcomes) }),
  },
  'assessment.declined': { summary: 'An assessment has been declined', data: assessment },
  'assessment.expired': { summary: 'An assessment has expired', data: assessment },
  'finding.raised': { summary: 'A finding has been raised', data: finding },
  'finding.answered': { summary: 'A supplier has answered a finding', data: finding },
  'finding.overdue': { summary: 'A finding is overdue', data: finding },
  'finding.accepted': {
    summary: 'A finding has been accepted as a risk',
    data: finding.extend({ acceptedUntil: z.iso.date() }),
  },
  'finding.resolved': { summary: 'A finding has been resolved', data: finding },
  'finding.reopened': { summary: 'A finding is open again', data: finding },
  'campaign.received': {
    summary: 'A customer has asked you an urgent question',
    data: linked.extend({
      requestId: id,
      buyerName: z.string(),
      title: z.string(),
      dueDate: z.iso.date(),
    }),
  },
  'campaign.answered': {
    summary: 'A supplier has answered your campaign',
    data: linked.extend({
      campaignId: id,
      title: z.string(),
      cve: z.string().nullable(),
      supplierId: id,
      supplierName: z.string(),
      status: z.enum(exposures),
      enteredByBuyer: z.boolean(),
    }),
  },
  'evidence.lapsed': {
    summary: "A supplier's evidence has lapsed",
    data: assessment.extend({ titles, evidenceScore: z.number() }),
  },
  'evidence.expiring': {
    summary: 'Your own evidence is about to expire',
    data: linked.extend({ titles, currentUntil: z.iso.date() }),
  },
  'document.requested': {
    summary: 'Someone has asked for one of your documents',
    data: linked.extend({
      requestId: id,
      documentId: id,
      title: z.string(),
      requesterName: z.string(),
      requesterMailDomain: z.string(),
      granted: z.boolean().describe('It was granted at once, and needs no decision.'),
    }),
  },
  'webhook.test': { summary: 'This is a test of your webhook', data: linked },
} satisfies Record<string, { summary: string; data: z.ZodObject }>;

export type WebhookEventType = keyof typeof webhookEvents;

export type WebhookData<Type extends WebhookEventType> = z.output<
  (typeof webhookEvents)[Type]['data']
>;

export const webhookEventTypes = Object.keys(webhookEvents) as WebhookEventType[];

export const subscribableEvents = webhookEventTypes.filter((type) => type !== 'webhook.test');

export const webhookPayload = (type: WebhookEventType) =>
  z.object({ type: z.literal(type), timestamp, data: webhookEvents[type].data });
