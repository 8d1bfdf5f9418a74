// A campaign from the supplier's side. Nothing here tells one buyer of another.
import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { companyId, defineEvents } from '../event';
import { id, pageQuery, timestamp } from '../fields';
import { assessmentCompany } from './assessment';
import { campaignAnswer, campaignAnswerForm, campaignText, exposures } from './campaigns';

export const campaignRequestPath = (requestId: string) => `/campaign/${requestId}`;

export const campaignRequest = campaignText.extend({
  id,
  requestor: assessmentCompany,
  askedAt: timestamp,
  /** The company's own last answer. */
  latest: campaignAnswer.nullable(),
});
export type CampaignRequest = z.output<typeof campaignRequest>;

export const campaignRequestDetail = campaignRequest.extend({
  /** Newest first. */
  history: z.array(campaignAnswer),
  /** What other campaigns about the same CVE have asked of this company. */
  alike: z.array(campaignRequest),
  findingsAssessmentId: id.nullable(),
});
export type CampaignRequestDetail = z.output<typeof campaignRequestDetail>;

export const campaignInvitation = campaignText
  .pick({ title: true, dueDate: true, closedAt: true })
  .extend({
    requestor: assessmentCompany,
    targetCompanyName: z.string(),
    targetContactEmail: z.string().nullable(),
    /** The company whose members can open it, once there is one. */
    boundTo: z.object({ uniqueId: id.nullable() }).nullable(),
    /** The caller's side, if any. */
    party: z.enum(['requestor', 'target']).nullable(),
    /** For the requestor. */
    campaignId: id.nullable(),
  });
export type CampaignInvitation = z.output<typeof campaignInvitation>;

export const campaignRequestEndpoints = defineEndpoints({
  'GET /api/campaign-requests': {
    summary: 'List what customers have asked in campaigns, the open and the newest first',
    access: 'viewer',
    query: pageQuery,
    output: campaignRequest,
    paged: true,
  },
  'GET /api/campaign-requests/:requestId': {
    summary: "Read a customer's campaign, with the company's answers to it",
    access: 'viewer',
    output: campaignRequestDetail,
  },
  'GET /api/campaign-requests/:requestId/invitation': {
    summary: "Say who asks whom, for the page that a campaign's mail opens",
    access: 'public',
    tokens: false,
    output: campaignInvitation,
  },
  'POST /api/campaign-requests/:requestId/answers': {
    summary: "Answer a customer's campaign, or update the answer",
    access: 'editor',
    about: { id: 'params.requestId', name: ['reply.title'], keeps: ['status'] },
    body: campaignAnswerForm.extend({
      /** Other requests about the same CVE, which get the same answer. */
      alsoTo: z
        .array(z.string('Not a valid id').pipe(id), 'alsoTo must be a list')
        .max(200, 'Send it to at most 200 other customers at once')
        .default([]),
    }),
    example: { status: 'investigating' },
    output: campaignRequestDetail,
    status: 201,
  },
});

export const campaignEvents = defineEvents({
  /** svc-notify answers with `campaign.delivery-changed`. */
  'campaign.asked': {
    consumers: ['notify'],
    payload: z.object({
      requestId: id,
      mailNumber: z.number().int(),
      isReminder: z.boolean(),
      requestorVendorId: companyId,
      requestorCompanyName: z.string(),
      requestorMailDomain: z.string(),
      requestorReviewed: z.boolean(),
      targetVendorId: companyId.nullable(),
      targetCompanyName: z.string(),
      targetContactEmail: z.string().nullable(),
      title: z.string(),
      message: z.string().nullable(),
      dueDate: z.string(),
    }),
  },
  'campaign.answered': {
    consumers: ['notify'],
    payload: z.object({
      campaignId: id,
      buyerVendorId: companyId,
      targetVendorId: companyId.nullable(),
      supplierId: id,
      supplierName: z.string(),
      title: z.string(),
      cve: z.string().nullable(),
      status: z.enum(exposures),
      previousStatus: z.enum(exposures).nullable(),
      message: z.string().nullable(),
      enteredByBuyer: z.boolean(),
    }),
  },
});
