import { z } from 'zod';
import { company, defineEvents, companyId } from './event';
import { id, timestamp } from './fields';

// `purgedId` is a plain id, since an inbox drops any event with a purged company's `companyId`.
export const privacyEvents = defineEvents({
  'company.deletion-requested': {
    consumers: ['notify'],
    payload: company.extend({
      by: z.string(),
      purgeAt: timestamp,
      /** Set if an admin asked. */
      adminReason: z.string().optional(),
    }),
  },
  'company.deletion-near': {
    consumers: ['notify'],
    payload: company.extend({ purgeAt: timestamp, byAdmin: z.boolean().optional() }),
  },
  'company.deletion-undone': { consumers: ['notify'], payload: company.extend({ by: z.string() }) },
  /** Sent again an hour later with only the id, to catch writes that were under way. */
  'company.purged': {
    consumers: ['assessments', 'documents', 'notify'],
    payload: z.object({
      purgedId: id,
      companyName: z.string(),
      members: z.array(z.object({ accountId: id, email: z.string(), accountDeleted: z.boolean() })),
    }),
  },
  /** Assessments that a purged company had sent, with the suppliers' documents that they held. */
  'company.assessments-erased': {
    consumers: ['documents', 'notify'],
    payload: z.object({ assessmentIds: z.array(id), documentIds: z.array(id) }),
  },
  /** For the supplier of one of those that was still open. */
  'company.assessment-withdrawn': {
    consumers: ['notify'],
    payload: z.object({
      requestorCompanyName: z.string(),
      targetVendorId: companyId.nullable(),
      targetContactEmail: z.string().nullable(),
    }),
  },
});
