// Where a buyer's request to one of its suppliers goes.
import type { ListedCompany } from '@attestry/contracts/vendors';
import type { Supplier } from '../suppliers/store';

/**
 * A profile that merely shares the website binds nothing while there is an address to write to:
 * the buyer named that person, who may belong to another company of the group.
 */
export const addressOf = (supplier: Supplier, profile: ListedCompany | undefined) => ({
  targetVendorId: profile && (supplier.vendorId || !supplier.contactEmail) ? profile.id : null,
  targetCompanyName: supplier.name,
  targetContactName: supplier.contactName ?? 'Security contact',
  targetContactEmail: supplier.contactEmail,
});

export function obstacleToMailing(
  { contactEmail }: Supplier,
  profile: ListedCompany | undefined,
  senderEmail: string | undefined,
) {
  if (!contactEmail && !profile) return 'no_contact' as const;
  return contactEmail === senderEmail ? ('own_address' as const) : null;
}
