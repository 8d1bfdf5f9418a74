import { notFound, type Caller, type Db } from '@attestry/service-kit';
import { addresses } from '../../base/companies/branding';
import { isListed } from '../../base/companies/host';
import { findByEitherId, getVendor } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { isInsider } from './policy';

async function findByAddress(db: Db, slug: string) {
  const address = await addresses(db).where({ slug }).first();
  if (!address) return undefined;
  const vendor = await getVendor(db, address.vendorId);
  // One that waits for an admin leads nowhere yet.
  return address.wasPublic || vendor.slug === slug ? vendor : undefined;
}

const findProfile = async (db: Db, name: string) =>
  (await findByEitherId(db, name)) ?? findByAddress(db, name.toLowerCase());

/** For what not even its members get while it is not public. */
export async function getListedProfile({ db, settings }: Vendors, name: string) {
  const vendor = await findProfile(db, name);
  if (!vendor || !isListed(settings, vendor)) throw notFound('Profile');
  return vendor;
}

/** By its id, its uniqueId or any address that it has had, if this caller may see it. */
export async function getProfile({ db, settings }: Vendors, name: string, caller: Caller) {
  const vendor = await findProfile(db, name);
  if (!vendor || (!isListed(settings, vendor) && !isInsider(caller, vendor)))
    throw notFound('Profile');
  return vendor;
}
