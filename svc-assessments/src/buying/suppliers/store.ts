import { supplierFields } from '@attestry/contracts/assessments';
import { lockNamed, notFound, type Db, type Trx } from '@attestry/service-kit';
import { readdressUnreached } from '../../assessment/invitations/readdress';
import { searchTextOf } from '../../base/search-text';
import type { Details } from './details';
import { ownerAddresses } from './owners';
import { reschedule } from './schedule';
import { servicesOf } from './services';
import { isCurrent } from './sql';
import { newSupplier, withChanges, type NewSupplier, type Supplier } from './supplier';
import { distinctNames, nameKeyOf } from './text';

export type { Supplier };

export const suppliersOf = (db: Db, buyerVendorId: string) =>
  db('suppliers').where({ buyerVendorId });

/** All but the offboarded. */
export const currentSuppliersOf = (db: Db, buyerVendorId: string) =>
  suppliersOf(db, buyerVendorId).whereRaw(isCurrent);

export const findSupplier = (
  db: Db,
  buyerVendorId: string,
  by: { id: string } | { vendorId: string },
): Promise<Supplier | undefined> => suppliersOf(db, buyerVendorId).where(by).first();

export async function ownSupplier(db: Db, buyerVendorId: string, id: string) {
  const supplier = await findSupplier(db, buyerVendorId, { id });
  if (!supplier) throw notFound('Supplier');
  return supplier;
}

export const suppliersById = (db: Db, buyerVendorId: string, ids: string[]): Promise<Supplier[]> =>
  suppliersOf(db, buyerVendorId).whereRaw('id = any(?)', [ids]).orderBy(['searchText', 'id']);

/** Oldest first. */
export const suppliersNamed = (
  db: Db,
  buyerVendorId: string,
  names: string[],
): Promise<Supplier[]> =>
  suppliersOf(db, buyerVendorId)
    .whereRaw('name_key = any(?)', [names.map(nameKeyOf)])
    .orderBy(['createdAt', 'id']);

/** A row that does not exist yet cannot be locked, so changes lock the buyer's whole list. */
export async function lockList(trx: Trx, buyerVendorId: string) {
  await lockNamed(trx, `suppliers of ${buyerVendorId}`);
}

const linesOf = (texts: (string | null)[]) =>
  distinctNames(texts.filter((text) => text !== null)).join('\n') || null;

function columnsOf(it: Supplier) {
  const services = servicesOf(it);
  return {
    id: it.id,
    buyer_vendor_id: it.buyerVendorId,
    vendor_id: it.vendorId,
    name: it.name,
    name_key: nameKeyOf(it.name),
    website: it.website,
    contact_name: it.contactName,
    contact_email: it.contactEmail,
    service: it.service,
    owner: it.owner,
    tier: it.tier,
    notes: it.notes,
    next_review_date: it.nextReviewDate,
    review_date_is_chosen: it.reviewDateIsChosen,
    lifecycle: it.lifecycle,
    legal_name: it.legalName,
    former_names: it.formerNames,
    country: it.country,
    registration_number: it.registrationNumber,
    lei: it.lei,
    contact_role: it.contactRole,
    contact_phone: it.contactPhone,
    other_contacts: it.otherContacts,
    services,
    custom: it.custom,
    service_names: linesOf(services.map(({ name }) => name)),
    data_kinds: linesOf(services.flatMap(({ dataKinds }) => dataKinds)),
    data_locations: linesOf(services.map(({ dataLocation }) => dataLocation)),
    owner_emails: ownerAddresses(it),
    // The name comes first, so this also sorts by name without regard to accents.
    search_text: searchTextOf(
      it.name,
      it.contactName,
      it.contactEmail,
      it.website?.replace(/^https?:\/\//, ''),
      it.owner,
      ...services.flatMap(({ name, owner }) => [name, owner]),
      ...it.otherContacts.flatMap(({ name, email }) => [name, email]),
      ...it.formerNames,
      it.legalName,
      it.registrationNumber,
      it.lei,
    ),
    created_at: it.createdAt,
  };
}

/** Adds or replaces whole rows in one statement. The caller holds the list's lock. */
export async function saveSuppliers(trx: Trx, suppliers: Supplier[]) {
  const rows = suppliers.map(columnsOf);
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  await trx.raw(
    `insert into suppliers (${columns.join()})
     select ${columns.join()} from jsonb_populate_recordset(null::suppliers, ?)
     on conflict (id) do update set ${columns.map((name) => `${name} = excluded.${name}`).join()}`,
    [JSON.stringify(rows)],
  );
}

async function correctionsIn(trx: Trx, buyerVendorId: string, suppliers: Supplier[]) {
  const stored = await suppliersById(
    trx,
    buyerVendorId,
    suppliers.map(({ id }) => id),
  );
  const addresses = new Map(stored.map(({ id, contactEmail }) => [id, contactEmail]));
  return suppliers.flatMap(({ id: supplierId, contactEmail, contactName }) => {
    const was = addresses.get(supplierId);
    return was && contactEmail && was !== contactEmail
      ? { supplierId, was, contactEmail, contactName }
      : [];
  });
}

async function dateOffboardings(trx: Trx, suppliers: Supplier[], now: Date) {
  const ids = suppliers.flatMap(({ id, lifecycle }) => (lifecycle === 'offboarded' ? id : []));
  if (ids.length === 0) return;
  await trx('suppliers')
    .whereRaw(`id = any(?) and ${isCurrent}`, [ids])
    .update({ offboardedAt: now });
}

/** As `saveSuppliers`, for rows whose contact, stage, tier or review date may have changed. */
export async function updateSuppliers(
  trx: Trx,
  buyerVendorId: string,
  suppliers: Supplier[],
  now: Date,
) {
  if (suppliers.length === 0) return;
  await dateOffboardings(trx, suppliers, now);
  await readdressUnreached(trx, await correctionsIn(trx, buyerVendorId, suppliers));
  await saveSuppliers(trx, suppliers);
  await reschedule(
    trx,
    buyerVendorId,
    suppliers.map(({ id }) => id),
  );
}

type Wanted = NewSupplier & {
  id?: string;
  /** An offboarded match becomes a proposed one, or its new assessment would be on no list. */
  isAssessed?: boolean;
};

async function findMatch(trx: Trx, { id, buyerVendorId, vendorId, name }: Wanted) {
  if (id) {
    const named = await findSupplier(trx, buyerVendorId, { id });
    if (!named) throw notFound('Supplier');
    return named;
  }

  const linked = vendorId && (await findSupplier(trx, buyerVendorId, { vendorId }));
  if (linked) return linked;

  const namesakes = await suppliersNamed(trx, buyerVendorId, [name]);
  // A namesake that is known to be another company is not this one.
  return namesakes.find((supplier) => vendorId === null || supplier.vendorId === null);
}

function lackedBy(match: Supplier, wanted: NewSupplier): Partial<Details> {
  const lacked = Object.fromEntries(
    supplierFields.filter((field) => match[field] === null).map((field) => [field, wanted[field]]),
  );
  // A contact's name and address belong together.
  const { contactName, contactEmail } = wanted;
  if (!match.contactEmail) return contactName ? { ...lacked, contactName } : lacked;
  if (contactEmail === match.contactEmail) return lacked;
  return { ...lacked, contactName: undefined, contactRole: undefined, contactPhone: undefined };
}

/** Matches by id, else by company, else by name ignoring case. A match gains only what it lacked. */
export async function findOrAddSupplier(trx: Trx, wanted: Wanted) {
  await lockList(trx, wanted.buyerVendorId);
  const match = await findMatch(trx, wanted);

  if (!match) {
    const added = newSupplier(wanted);
    await saveSuppliers(trx, [added]);
    return { id: added.id, isNew: true, before: undefined, after: added };
  }

  const { id, buyerVendorId } = match;
  const after = withChanges(match, {
    ...lackedBy(match, wanted),
    services: match.service ? undefined : wanted.services,
    otherContacts: match.otherContacts.length > 0 ? undefined : wanted.otherContacts,
    custom: { ...wanted.custom, ...match.custom },
    lifecycle: wanted.isAssessed && match.lifecycle === 'offboarded' ? 'proposed' : undefined,
  });
  await updateSuppliers(trx, buyerVendorId, [after], wanted.createdAt);
  if (wanted.vendorId) await linkSupplier(trx, buyerVendorId, id, wanted.vendorId);
  return { id, isNew: false, before: match, after };
}

/** Records which company answered for a row, unless the list already places either of them. */
export async function linkSupplier(trx: Trx, buyerVendorId: string, id: string, vendorId: string) {
  await lockList(trx, buyerVendorId);
  if (await findSupplier(trx, buyerVendorId, { vendorId })) return;
  await trx('suppliers').where({ id, vendorId: null }).update({ vendorId });
}

/** Returns how many went. Those that have assessments, files or campaigns stay. */
export async function removeSuppliers(trx: Trx, buyerVendorId: string, ids: string[]) {
  await lockList(trx, buyerVendorId);
  return suppliersOf(trx, buyerVendorId)
    .whereRaw('id = any(?)', [ids])
    .whereRaw('not exists (select from assessments where supplier_id = suppliers.id)')
    .whereRaw('not exists (select from supplier_documents where supplier_id = suppliers.id)')
    .whereRaw(
      `not exists (
      select from agreements join agreement_files on agreement_id = agreements.id
      where supplier_id = suppliers.id)`,
    )
    .whereRaw('not exists (select from campaign_recipients where supplier_id = suppliers.id)')
    .delete();
}
