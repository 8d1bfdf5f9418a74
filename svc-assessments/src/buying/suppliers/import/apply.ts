import { isDeepStrictEqual } from 'node:util';
import type { ImportReport } from '@attestry/contracts/assessments';
import { conflict, newId, type Db, type Member, type ReportProgress } from '@attestry/service-kit';
import { groupBy } from '../../../base/group-by';
import type { Assessments } from '../../../service';
import { agreementsWith, saveAgreements } from '../agreements/store';
import type { AgreementRow } from '../agreements/terms';
import { addCustomFields, customFieldsOf, requireRoomFor } from '../custom-fields/store';
import { memberAddresses, newOwners, tellOwners, type Handover } from '../owners';
import { missingReason } from '../services';
import { lockList, saveSuppliers, suppliersNamed, updateSuppliers } from '../store';
import { newSupplier, withChanges, type Supplier } from '../supplier';
import { isSameName, nameKeyOf } from '../text';
import { agreementsFrom } from './agreements';
import { changesFrom, rowsInUse } from './changes';
import { underPresentNames } from './former-names';
import { recordPast, unrecorded, type PastReview } from './past-reviews';
import type { List } from './read-list';
import type { Reading } from './reading';
import type { Entry } from './rows';

type Tally = Pick<
  ImportReport,
  'created' | 'updated' | 'unchanged' | 'reviews' | 'repeats' | 'warnings' | 'errors'
>;

const isUnchanged = (before: Supplier, after: Supplier) =>
  isDeepStrictEqual(withChanges(before, {}), after);

/** The field of each custom column. Those that are new are made, unless this is a dry run. */
function fieldsFor(db: Db, buyerVendorId: string, { customColumns }: List, isDryRun: boolean) {
  return db.transaction(async (trx) => {
    await lockList(trx, buyerVendorId);
    const stored = await customFieldsOf(trx, buyerVendorId);
    const columns = customColumns.map(({ column, label, type, options }) => {
      const known = stored.find((field) => isSameName(field.label, label));
      if (known && known.type !== type)
        throw conflict(`The field ${label} has just changed. Try again.`);
      return { column, field: known ?? { id: newId(), label, type, options } };
    });
    const added = columns.map(({ field }) => field).filter((field) => !stored.includes(field));
    requireRoomFor(stored.length + added.length);
    if (!isDryRun) await addCustomFields(trx, buyerVendorId, added);
    return columns.map(({ column, field }) => ({ column, id: field.id }));
  });
}

/** Adds and updates the list's suppliers, a batch at a time so that other requests get a turn. */
export async function applyList(
  service: Assessments,
  { caller, fileName }: { caller: Member; fileName: string },
  list: List,
  isDryRun: boolean,
  progress?: ReportProgress,
) {
  const { db, call, clock, inSteps } = service;
  const tally: Tally = {
    created: 0,
    updated: 0,
    unchanged: 0,
    reviews: 0,
    repeats: 0,
    warnings: [...list.fileWarnings],
    errors: [...list.errors],
  };
  const [buyerVendorId, now] = [caller.company.id, clock.now()];
  const origin = { buyerVendorId, vendorId: null, createdAt: now };
  const namesColleagues = list.companies.some((entries) =>
    entries.some(({ values }) => `${values.owner} ${values.serviceOwner}`.includes('@')),
  );
  const members =
    namesColleagues && !isDryRun ? await memberAddresses(call, buyerVendorId) : new Set<string>();
  const reading: Reading = {
    mapping: list.mapping,
    custom: await fieldsFor(db, buyerVendorId, list, isDryRun || list.companies.length === 0),
    warn: (row, column, message) => tally.warnings.push({ row, column, message }),
  };

  const agrees = (supplier: Supplier, entry: Entry) =>
    isUnchanged(
      supplier,
      withChanges(supplier, changesFrom(supplier, [entry], { ...reading, warn: () => undefined })),
    );

  /** What becomes of one company. Undefined if its rows are left out, or repeat what is stored. */
  function planOne(all: Entry[], namesakes: Supplier[], agreements: Map<string, AgreementRow[]>) {
    // An export has rows for each of two companies that share a name. Neither is a repeat.
    const rows =
      namesakes.length > 1 ? all.filter((it) => !namesakes.some((one) => agrees(one, it))) : all;
    tally.unchanged += Math.min(all.length - rows.length, namesakes.length);
    const entries = rowsInUse(rows, reading);
    const name = entries[0]?.values.name;
    if (name === undefined) return undefined;

    const before =
      namesakes.find(({ website }) => entries.some(({ values }) => values.website === website)) ??
      namesakes[0];
    const changes = changesFrom(before, entries, reading);
    const after = before
      ? withChanges(before, changes)
      : newSupplier({ ...origin, ...changes, name });
    const message = missingReason(after);
    if (message) {
      for (const { row } of rows)
        tally.errors.push({ row, column: list.mapping.tier ?? '', message });
      return undefined;
    }

    const terms = agreementsFrom(after, agreements.get(after.id) ?? [], entries, {
      ...reading,
      now,
    });
    const isChanged = before !== undefined && !isUnchanged(before, after);
    tally[!before ? 'created' : isChanged || terms.length > 0 ? 'updated' : 'unchanged']++;
    tally.repeats += rows.length - 1;
    const past = rows.map((entry): PastReview => ({ ...entry, supplier: after }));
    return { before, after, isChanged, terms, past };
  }

  async function plan(reader: Db, companies: Entry[][]) {
    const nameOf = ([first]: Entry[]) => first?.values.name ?? '';
    const found = await suppliersNamed(reader, buyerVendorId, companies.map(nameOf));
    const stored = groupBy(found, ({ name }) => nameKeyOf(name));
    const agreements = groupBy(
      await agreementsWith(
        reader,
        found.map(({ id }) => id),
      ),
      (it) => it.supplierId,
    );
    const plans = companies.flatMap(
      (all) => planOne(all, stored.get(nameKeyOf(nameOf(all))) ?? [], agreements) ?? [],
    );

    const { due, early } = await unrecorded(
      reader,
      plans.flatMap(({ past }) => past),
      now,
    );
    tally.reviews += due.length;
    for (const { row } of early) {
      reading.warn(
        row,
        list.mapping.lastReviewDate ?? '',
        'This date is still to come, so no review is recorded.',
      );
    }
    return { plans, due };
  }

  const handovers: Handover[] = [];
  const write = (batch: Entry[][]) =>
    db.transaction(async (trx) => {
      await lockList(trx, buyerVendorId);
      const { plans, due } = await plan(trx, batch);
      await saveSuppliers(
        trx,
        plans.flatMap(({ before, after }) => (before ? [] : after)),
      );
      await updateSuppliers(
        trx,
        buyerVendorId,
        plans.flatMap(({ isChanged, after }) => (isChanged ? after : [])),
        now,
      );
      await saveAgreements(
        trx,
        plans.flatMap(({ terms }) => terms),
      );
      await recordPast(trx, due, { caller, fileName, now });
      handovers.push(...plans.filter((one) => newOwners(one).some((email) => members.has(email))));
    });

  const companies = await underPresentNames(db, buyerVendorId, list.companies);
  await inSteps(companies, isDryRun ? (batch) => plan(db, batch) : write, { progress });
  if (handovers.length > 0)
    await db.transaction((trx) => tellOwners(service, trx, caller, handovers, { members }));

  for (const problems of [tally.warnings, tally.errors]) problems.sort((a, b) => a.row - b.row);
  return tally;
}
