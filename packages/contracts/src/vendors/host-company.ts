import { z } from 'zod';
import { companyId, defineEvents } from '../event';
import { id } from '../fields';
import type { HostCompany } from '../shell';

export const hostCompany = z.object({
  id,
  uniqueId: id,
  name: z.string(),
  logoId: id.nullable(),
  isPublished: z.boolean(),
}) satisfies z.ZodType<HostCompany>;

export const hostCompanyEvents = defineEvents({
  /** The host of a closed installation has asked something of this address, which may now make an account. */
  'guest.invited': {
    consumers: ['vendors'],
    payload: z.object({ vendorId: companyId, email: z.string() }),
  },
});
