import { newId, type Db, type Trx } from '@attestry/service-kit';
import { searchTextOf } from '../search-text';

export interface Supplier {
  id: string;
  buyerVendorId: string;
  vendorId: string | null;
  name: string;
  contactName: string | null;
  contactEmail: string | null;
  createdAt: Date;
}

const nameKeyOf = (name: string) => name.normalize('NFC').toLowerCase();

const searchable = ({ name, contactName, contactEmail }: Omit<Supplier, 'id'>) => ({
  searchText: searchTextOf(name, contactName, contactEmail),
});

export const suppliersOf = (db: Db, buyerVendorId: string) =>
  db('suppliers').where({ buyerVendorId });

export const findSupplier = (
  db: Db,
  buyerVendorId: string,
  by: { id: string } | { vendorId: string },
): Promise<Supplier | undefined> => suppliersOf(db, buyerVendorId).where(by).first();

/** A row that does not exist yet cannot be locked, so changes lock the buyer's whole list. */
async function lockList(trx: Trx, buyerVendorId: string) {
  await trx.raw('select pg_advisory_xact_lock(hashtextextended(?, 0))', [
    `suppliers of ${buyerVendorId}`,
  ]);
}

async function findMatch(trx: Trx, { buyerVendorId, vendorId, name }: Omit<Supplier, 'id'>) {
  const linked = vendorId && (await findSupplier(trx, buyerVendorId, { vendorId }));
  if (linked) return linked;

  const namesakes = await suppliersOf(trx, buyerVendorId)
    .where({ nameKey: nameKeyOf(name) })
    .orderBy(['createdAt', 'id'])
    .select<Supplier[]>();
  // A namesake that is known to be another company is not this one.
  return namesakes.find((supplier) => vendorId === null || supplier.vendorId === null);
}

/** Matches by company, else by name ignoring case. A match gains only what it lacked. */
export async function findOrAddSupplier(trx: Trx, wanted: Omit<Supplier, 'id'>): Promise<Supplier> {
  await lockList(trx, wanted.buyerVendorId);
  const match = await findMatch(trx, wanted);

  if (!match) {
    const added = { ...wanted, id: newId() };
    await trx('suppliers').insert({
      ...added,
      ...searchable(added),
      nameKey: nameKeyOf(added.name),
    });
    return added;
  }

  const { contactName, contactEmail } = match.contactEmail || !wanted.contactName ? match : wanted;
  const gained = { vendorId: match.vendorId ?? wanted.vendorId, contactName, contactEmail };
  const updated = { ...match, ...gained };
  await trx('suppliers')
    .where({ id: match.id })
    .update({ ...gained, ...searchable(updated) });
  return updated;
}

/** Records which company answered for a row, unless the list already places either of them. */
export async function linkSupplier(trx: Trx, buyerVendorId: string, id: string, vendorId: string) {
  await lockList(trx, buyerVendorId);
  if (await findSupplier(trx, buyerVendorId, { vendorId })) return;
  await trx('suppliers').where({ id, vendorId: null }).update({ vendorId });
}

/** False, with nothing removed, if it has assessments. */
export async function removeSupplier(trx: Trx, { id, buyerVendorId }: Supplier) {
  await lockList(trx, buyerVendorId);
  const assessed: unknown = await trx('assessments').where({ supplierId: id }).first('id');
  if (!assessed) await trx('suppliers').where({ id }).delete();
  return !assessed;
}
