import { companyFields } from '@attestry/contracts/vendors';
import { conflict } from '@attestry/service-kit';
import { requireNotHost } from '../../base/companies/host';
import { reviewedFields, type Vendor } from '../../base/companies/store';
import { holdForReview } from './policy';

/** Nothing may list a company again, or queue it for review, while it waits to be purged. */
export function requireNotLeaving({ purgeAt }: Vendor) {
  if (purgeAt) {
    throw conflict('This company is about to be deleted. An owner can undo that.', 'being_deleted');
  }
}

/** Every deletion begins with this. */
export function unlisted(vendor: Vendor): Partial<Vendor> {
  requireNotHost(vendor);
  const { status, companyName, website, slug, logoId, pendingChanges } = vendor;
  return {
    status: 'draft',
    pendingChanges: null,
    listingBeforeDeletion: { status, companyName, website, slug, logoId, pendingChanges },
  };
}

/** A draft is edited without review, so what was changed in that week must wait for one now. */
export function relisted(vendor: Vendor): Partial<Vendor> {
  if (!vendor.listingBeforeDeletion) return {};
  // A request from before there were addresses and logos names neither.
  const before = { slug: null, logoId: null, ...vendor.listingBeforeDeletion };

  const edited = Object.fromEntries(
    reviewedFields
      .filter((field) => vendor[field] !== before[field])
      .map((field) => [field, vendor[field]]),
  );
  if (!companyFields.safeParse(vendor).success) return {};
  return { ...before, ...holdForReview({ ...vendor, ...before }, edited) };
}
