import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { id, line, optional, pageQuery, paragraph, requiredLine, success } from '../fields';

export const partnerForm = z.object({
  partnerName: requiredLine('Partner name', 120),
  partnerType: optional(line('Partner type', 60)),
  description: optional(paragraph('Description', 500)),
  /** It handles customers' data. The profile lists it with its `description` as the purpose. */
  isSubprocessor: z.boolean('Subprocessor must be true or false').optional(),
  location: optional(line('Location', 120)),
});

export const partner = z.object({
  id,
  partnerName: z.string(),
  partnerType: z.string().nullable(),
  description: z.string().nullable(),
  isSubprocessor: z.boolean(),
  location: z.string().nullable(),
});
export type Partner = z.output<typeof partner>;

export const partnerEndpoints = defineEndpoints({
  'GET /api/vendors/:vendorId/partners': {
    summary: "List the caller's partners",
    access: 'viewer',
    query: pageQuery,
    output: partner,
    paged: true,
  },
  'POST /api/vendor-partners': {
    summary: 'Add a partner, unless it is there already',
    access: 'editor',
    about: { id: 'reply.id', name: ['reply.partnerName', 'body.partnerName'] },
    body: partnerForm.extend({ vendorId: id }),
    example: { vendorId: 'vendor-id', partnerName: 'Example Hosting' },
    output: partner,
  },
  'PATCH /api/vendor-partners/:partnerId': {
    summary: 'Change a partner',
    access: 'editor',
    about: { id: 'params.partnerId', name: ['reply.partnerName', 'body.partnerName'] },
    body: partnerForm.partial(),
    output: partner,
  },
  'DELETE /api/vendor-partners/:partnerId': {
    summary: 'Remove a partner',
    access: 'editor',
    about: { id: 'params.partnerId' },
    output: success,
  },
});
