import { z } from 'zod';
import { companyId, defineEvents } from '../event';
import { id, timestamp } from '../fields';

export const notifyEvents = defineEvents({
  /** What became of one invitation mail. A copy keeps the highest `version` for each. */
  'invitation.delivery-changed': {
    consumers: ['assessments'],
    payload: z.object({
      assessmentId: id,
      invitationId: id,
      version: z.number().int(),
      status: z.enum(['sent', 'failed']),
      at: timestamp,
    }),
  },
  /** What became of one of a campaign's mails to a supplier. `sent` is final for that mail. */
  'campaign.delivery-changed': {
    consumers: ['assessments'],
    payload: z.object({
      requestId: id,
      mailNumber: z.number().int(),
      status: z.enum(['sent', 'failed']),
    }),
  },
  'webhook.switched-off': {
    consumers: ['notify'],
    payload: z.object({
      vendorId: companyId,
      webhookId: id,
      host: z.string(),
      failure: z.enum(['failing', 'gone']),
    }),
  },
  /** What became of the mail that invites a colleague. `sent` is final. */
  'team-invitation.delivery-changed': {
    consumers: ['vendors'],
    payload: z.object({ invitationId: id, status: z.enum(['sent', 'failed']) }),
  },
});
