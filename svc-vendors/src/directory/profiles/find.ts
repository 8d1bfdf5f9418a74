import { notFound, type Caller, type Db } from '@attestry/service-kit';
import { addresses } from '../../base/companies/branding';
import { findByEitherId, getVendor } from '../../base/companies/store';
import { isInsider } from './policy';

async function findByAddress(db: Db, slug: string) {
  const address = await addresses(db).where({ slug }).first();
  if (!address) return undefined;
  const vendor = await getVendor(db, address.vendorId);
  // One that waits for an admin leads nowhere yet.
  return address.wasPublic || vendor.slug === slug ? vendor : undefined;
}

export const findProfile = async (db: Db, name: string) =>
  (await findByEitherId(db, name)) ?? findByAddress(db, name.toLowerCase());

/** By its id, its uniqueId or any address that it has had, if this caller may see it. */
export async function getProfile(db: Db, name: string, caller: Caller) {
  const vendor = await findProfile(db, name);
  if (!vendor || (vendor.status !== 'listed' && !isInsider(caller, vendor)))
    throw notFound('Profile');
  return vendor;
}
