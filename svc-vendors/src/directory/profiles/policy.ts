import type { Caller, Emit, Trx } from '@attestry/service-kit';
import { isDeepStrictEqual } from 'node:util';
import { isHost } from '../../base/companies/host';
import {
  companyInEvent,
  reviewedFields,
  updateVendor,
  type Vendor,
} from '../../base/companies/store';

/** Its own people and admins: they see a company that is not listed, and are not its audience. */
export const isInsider = ({ account, company }: Caller, vendor: Pick<Vendor, 'id'>) =>
  company?.id === vendor.id || account?.isAdmin === true;

/** A listed company's name, website, address and logo are what an admin vouched for, so a change waits. */
export function holdForReview(vendor: Vendor, changes: Partial<Vendor>): Partial<Vendor> {
  if (vendor.status !== 'listed' || isHost(vendor)) return changes;

  const immediate = { ...changes };
  const pending = { ...vendor.pendingChanges };
  for (const field of reviewedFields) {
    if (changes[field] !== undefined) Object.assign(pending, { [field]: changes[field] });
    if (pending[field] === vendor[field]) delete pending[field];
    delete immediate[field];
  }
  return { ...immediate, pendingChanges: Object.keys(pending).length > 0 ? pending : null };
}

/** Changes what may change at once, and asks the admins for the rest. `vendor` must be the locked row. */
export async function changeProfile(trx: Trx, emit: Emit, vendor: Vendor, wanted: Partial<Vendor>) {
  const changes = holdForReview(vendor, wanted);
  const { pendingChanges: asked } = changes;
  if (asked && !isDeepStrictEqual(asked, vendor.pendingChanges)) {
    await emit(trx, 'vendor.changes-requested', {
      ...companyInEvent(vendor),
      newName: asked.companyName,
      newWebsite: asked.website,
      newSlug: asked.slug,
      hasNewLogo: asked.logoId ? true : undefined,
    });
  }
  return updateVendor(trx, vendor, changes);
}
