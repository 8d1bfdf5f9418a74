import { z } from 'zod';
import { company, defineEvents } from './event';
import { id, timestamp } from './fields';

// An inbox drops any event whose `vendorId` is a purged company's, so these say `purgedId`.
export const privacyEvents = defineEvents({
  'company.deletion-requested': {
    consumers: ['notify'],
    payload: company.extend({ by: z.string(), purgeAt: timestamp }),
  },
  'company.deletion-near': {
    consumers: ['notify'],
    payload: company.extend({ purgeAt: timestamp }),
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
      targetVendorId: id.nullable(),
      targetContactEmail: z.string().nullable(),
    }),
  },
});
