// What one company's rows ask of its entry in the register.
import {
  highestTier,
  supplierFields,
  supplierForm,
  type ImportField,
} from '@attestry/contracts/assessments';
import type { Details } from '../details';
import type { Changes, Supplier } from '../supplier';
import { contactsIn } from './contacts';
import { firstOf, firstValues, type Reading, type Values } from './reading';
import type { Entry } from './rows';
import { rowsByService, servicesIn } from './services';

const ownFields = supplierFields.filter(
  (field) => !/^(?:name|service|tier|lifecycle|contact.*)$/.test(field),
);

/** A supplier is offboarded only if every row says so. */
const stageIn = (entries: Entry[]) =>
  (['active', 'proposed', 'offboarded'] as const).find((stage) =>
    stage === 'offboarded'
      ? entries.every(({ values }) => values.lifecycle === stage)
      : entries.some(({ values }) => values.lifecycle === stage),
  );

/** Without the services that have ended while the supplier goes on, since they would set its tier. */
export function rowsInUse(entries: Entry[], { warn, mapping }: Reading) {
  if (stageIn(entries) === 'offboarded') return entries;
  return entries.filter(({ row, values }) => {
    if (values.lifecycle !== 'offboarded') return true;
    warn(
      row,
      mapping.lifecycle ?? '',
      `This row is not used: it has ended, and another for ${values.name} has not.`,
    );
    return false;
  });
}

/** Where each row is a service, the rows may well differ in these. */
function acrossServices(entries: Entry[]): Values {
  const all = (field: ImportField) => [
    ...new Set(entries.flatMap(({ values }) => values[field] ?? [])),
  ];
  const notes = all('notes').join('\n\n');
  return {
    owner: all('owner')[0],
    nextReviewDate: all('nextReviewDate').sort()[0],
    ...(supplierForm.shape.notes.safeParse(notes).success && { notes: notes || undefined }),
  };
}

/** The file's spelling of a name never replaces the register's. */
export function changesFrom(
  stored: Supplier | undefined,
  entries: Entry[],
  reading: Reading,
): Changes {
  const joined = rowsByService(entries).length > 1 ? acrossServices(entries) : {};
  const fields = ownFields.filter((field) => !(field in joined));
  const custom = reading.custom.flatMap(({ column, id }, place) => {
    const value = firstOf(entries, (entry) => entry.custom?.[place], column, reading);
    return value === undefined ? [] : [[id, value] as const];
  });
  return {
    ...({ ...firstValues(entries, fields, reading), ...joined } as Partial<Details>),
    ...contactsIn(stored, entries, reading),
    ...servicesIn(stored, entries, reading),
    lifecycle: stageIn(entries),
    custom: Object.fromEntries(custom),
  };
}

/** One company's rows as one, for a preview. */
export function inBrief(entries: Entry[]): Values {
  const reading: Reading = { custom: [], mapping: {}, warn: () => undefined };
  const rows = rowsInUse(entries, reading);
  const { services, tier } = servicesIn(undefined, rows, reading);
  const highest = (services && highestTier(services)) ?? tier;
  return {
    ...Object.fromEntries(rows.toReversed().flatMap(({ values }) => Object.entries(values))),
    ...(services && { service: services.map(({ name }) => name).join(', ') }),
    ...(highest && { tier: highest }),
  };
}
