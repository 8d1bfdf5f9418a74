// How several rows about one company come to one value.
import type { CustomValue, ImportField } from '@attestry/contracts/assessments';
import type { Entry } from './rows';
import { quoted } from './values';

export type Values = Partial<Entry['values']>;

export interface Reading {
  /** The header and the field of each custom column. */
  custom: { column: string; id: string }[];
  mapping: Partial<Record<ImportField, string>>;
  warn: (row: number, column: string, message: string) => void;
}

/** The first row to give a value wins, and one that disagrees is named. */
export function firstOf<Value extends CustomValue>(
  entries: Entry[],
  valueIn: (entry: Entry) => Value | undefined,
  column: string,
  { warn }: Reading,
) {
  const first = entries.map(valueIn).find((value) => value !== undefined);
  for (const entry of entries) {
    const value = valueIn(entry);
    if (value === undefined || value === first) continue;
    const message = `${quoted(String(value))} is not used: an earlier row for ${entries[0]?.values.name} says otherwise.`;
    warn(entry.row, column, message);
  }
  return first;
}

export const firstValues = (
  entries: Entry[],
  fields: readonly ImportField[],
  reading: Reading,
): Values =>
  Object.fromEntries(
    fields.map((field) => [
      field,
      firstOf(entries, ({ values }) => values[field], reading.mapping[field] ?? field, reading),
    ]),
  );
