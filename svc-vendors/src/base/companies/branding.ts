// A company's logo and readable address: the one in force, and any that it may yet come to have.
import type { Db, Trx } from '@attestry/service-kit';

interface Branding {
  slug?: string | null;
  logoId?: string | null;
  pendingChanges?: Branding | null;
  listingBeforeDeletion?: Branding | null;
}

export const addresses = (db: Db) =>
  db<{ slug: string; vendorId: string; wasPublic: boolean }>('profileAddresses');

export const logos = (db: Db) => db<{ id: string; vendorId: string; png: Buffer }>('logos');

const named = (state: Branding | null | undefined, field: 'slug' | 'logoId'): string[] =>
  state
    ? [
        state[field] ?? [],
        named(state.pendingChanges, field),
        named(state.listingBeforeDeletion, field),
      ].flat()
    : [];

export const hasBranding = (vendor: Branding) =>
  named(vendor, 'slug').length + named(vendor, 'logoId').length > 0;

/** Keeps a listed company's address for good, and lets go of what it no longer names. */
export async function settleBranding(trx: Trx, vendor: Branding & { id: string; status: string }) {
  const { id: vendorId, slug, status } = vendor;
  if (slug && status === 'listed') await addresses(trx).where({ slug }).update({ wasPublic: true });
  await addresses(trx)
    .where({ vendorId, wasPublic: false })
    .whereNotIn('slug', named(vendor, 'slug'))
    .delete();
  await logos(trx).where({ vendorId }).whereNotIn('id', named(vendor, 'logoId')).delete();
}
