import {
  highestTier,
  maxOtherContacts,
  maxServices,
  supplierFields,
  supplierForm,
  type SupplierService,
} from '@attestry/contracts/assessments';
import { conflict, invalidField, type Trx } from '@attestry/service-kit';
import { joinRecipients } from './merge-recipients';
import { servicesOf } from './services';
import { findSupplier, lockList, ownSupplier, updateSuppliers } from './store';
import { isSamePerson, mainContactOf, withChanges, type Supplier } from './supplier';
import { distinctNames, isSameName } from './text';

/** The tables whose rows are a supplier's history. */
const historyTables = ['assessments', 'supplierDocuments', 'agreements', 'campaignRecipients'];

/** Of two services with one name, the one with the higher tier leads. */
function mergedService(kept: SupplierService, twin: SupplierService | undefined) {
  if (!twin) return kept;
  return {
    ...(highestTier([kept, twin]) === kept.tier ? kept : twin),
    name: kept.name,
    owner: kept.owner ?? twin.owner,
    dataKinds: distinctNames([...kept.dataKinds, ...twin.dataKinds]),
    dataLocation: kept.dataLocation ?? twin.dataLocation,
  };
}

function mergedServices(kept: SupplierService[], others: SupplierService[]) {
  const namesake = (among: SupplierService[], { name }: SupplierService) =>
    among.find((one) => isSameName(one.name, name));
  return [
    ...kept.map((one) => mergedService(one, namesake(others, one))),
    ...others.filter((one) => !namesake(kept, one)),
  ];
}

function mergedContacts(kept: Supplier, duplicate: Supplier) {
  const all = [
    mainContactOf(kept),
    mainContactOf(duplicate),
    ...kept.otherContacts,
    ...duplicate.otherContacts,
  ].filter(({ name, email }) => name ?? email);
  const [main, ...otherContacts] = all
    .filter((one) => all.find((other) => isSamePerson(one, other)) === one)
    .map((one) => {
      const known = (part: keyof typeof one) =>
        all.find((other) => isSamePerson(one, other) && other[part])?.[part];
      return {
        name: known('name'),
        email: known('email'),
        role: known('role'),
        phone: known('phone'),
      };
    });
  return {
    contactName: main?.name,
    contactEmail: main?.email,
    contactRole: main?.role,
    contactPhone: main?.phone,
    otherContacts,
  };
}

/** Where both have a value, the kept row's stays. Lists and notes are joined. */
function merged(kept: Supplier, duplicate: Supplier): Supplier {
  const both = [kept, duplicate];
  const lacked = supplierFields.filter((field) => kept[field] === null);
  const chosenDate = both.find((one) => one.reviewDateIsChosen)?.nextReviewDate ?? null;
  const joined = withChanges(kept, {
    ...Object.fromEntries(lacked.map((field) => [field, duplicate[field]])),
    ...mergedContacts(kept, duplicate),
    services: mergedServices(servicesOf(kept), servicesOf(duplicate)),
    formerNames: [...kept.formerNames, ...duplicate.formerNames, duplicate.name],
    custom: { ...duplicate.custom, ...kept.custom },
    notes: [...new Set(both.flatMap(({ notes }) => notes ?? []))].join('\n\n'),
    lifecycle: (['active', 'proposed'] as const).find((stage) =>
      both.some((one) => one.lifecycle === stage),
    ),
  });
  return {
    // A row without services has a tier of its own, which may be the highest.
    ...withChanges(joined, {
      tier: highestTier(both),
      tierReason: `Merged with ${duplicate.name}`,
    }),
    vendorId: kept.vendorId ?? duplicate.vendorId,
    nextReviewDate: chosenDate,
    reviewDateIsChosen: chosenDate !== null,
  };
}

function requireRoom({ services, otherContacts, notes }: Supplier) {
  const excess =
    (services.length > maxServices && 'services') ||
    (otherContacts.length > maxOtherContacts && 'contacts') ||
    (!supplierForm.shape.notes.safeParse(notes).success && 'notes');
  if (excess)
    throw conflict(
      `Together they have more ${excess} than a supplier can hold. Remove some first.`,
    );
}

export async function mergeSuppliers(
  trx: Trx,
  buyerVendorId: string,
  { keptId, duplicateId }: { keptId: string; duplicateId: string },
  now: Date,
) {
  // Whatever locks both an assessment and the list takes them in this order.
  await trx('assessments')
    .where({ supplierId: duplicateId, requestorVendorId: buyerVendorId })
    .orderBy('id')
    .forUpdate()
    .select('id');
  await lockList(trx, buyerVendorId);
  const kept = await ownSupplier(trx, buyerVendorId, keptId);
  const duplicate = await findSupplier(trx, buyerVendorId, { id: duplicateId });
  if (!duplicate) throw invalidField('duplicateId', 'That supplier is not in your portfolio');
  if (keptId === duplicateId) throw invalidField('duplicateId', 'Choose another supplier');
  if (kept.vendorId && duplicate.vendorId) {
    throw conflict(
      'These are linked to two different companies on Attestry. Unlink one of them first.',
    );
  }

  const whole = merged(kept, duplicate);
  requireRoom(whole);
  await joinRecipients(trx, [keptId, duplicateId]);
  for (const table of historyTables) {
    await trx(table).where({ supplierId: duplicateId }).update({ supplierId: keptId });
  }
  await trx('suppliers').where({ id: duplicateId }).delete();
  await updateSuppliers(trx, buyerVendorId, [whole], now);
}
