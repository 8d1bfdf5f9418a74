import {
  endsBeforeItStarts,
  importDateFields,
  importFields,
  type CustomValue,
  type DateOrder,
  type ImportChoices,
  type ImportProblem,
  type ImportReport,
  type ImportField,
} from '@attestry/contracts/assessments';
import type { Row } from '@attestry/office';
import { countEach } from '../../../base/group-by';
import { tidyField } from '../details';
import { nameKeyOf } from '../text';
import { customReader, offeredType, type CustomColumn } from './custom-columns';
import { isAmbiguous, provenOrder, readDate } from './dates';
import type { Layout } from './layout';
import { isSum, repeatsHeader, summaryRows } from './other-rows';
import { tierReader } from './tiers';
import { readValue } from './values';

const tierWordsShown = 30;

/** A valid row. It has a value only where its cell is not empty. */
export interface Entry {
  row: number;
  values: Partial<Record<ImportField, string>> & { name: string };
  /** One for each custom column. */
  custom?: (CustomValue | undefined)[];
}

/** A cell merged down over several rows belongs to each of them. */
function withMergedCells({ sheet, body }: Layout): Row[] {
  const merges = sheet.merges.filter(({ top, bottom }) => bottom > top);
  if (merges.length === 0) return body;

  const rows = body.map(({ number, cells }) => ({ number, cells: [...cells] }));
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  for (const { left, top, bottom } of merges) {
    const first = indexes.get(top) ?? rows.length;
    const text = rows[first]?.cells[left] ?? '';
    for (let at = first + 1, row = rows[at]; row && row.number <= bottom; row = rows[++at]) {
      row.cells[left] ||= text;
    }
  }
  return rows;
}

/** The numbers of a CSV file's rows in which an unquoted separator has pushed the values along. */
function overlongRows({ sheet: { rows, fieldCounts }, header }: Layout) {
  const width = header && fieldCounts?.[rows.indexOf(header)];
  return new Set(rows.filter(({ cells }) => width && cells.length > width).map((it) => it.number));
}

/** A column that does not prove its own order follows the others', if they agree. */
function settleDates(columns: Map<number, string[]>, chosen: DateOrder | null | undefined) {
  const read = [...columns].map(([place, cells]) => ({
    place,
    cells,
    readings: cells.map(readDate),
  }));
  const numeric = read.filter(({ readings }) => readings.some(({ separator }) => separator));
  const shared = provenOrder(numeric.flatMap(({ readings }) => readings));
  const orders = new Map(
    read.map((it) => [it.place, chosen ?? provenOrder(it.readings) ?? shared]),
  );

  const doubts = read.flatMap(({ place, cells, readings }) => {
    const at = readings.findIndex(isAmbiguous);
    const { day_first: dayFirst, month_first: monthFirst } = readings[at] ?? {};
    const order = orders.get(place) ?? null;
    return dayFirst && monthFirst ? { example: cells[at] ?? '', dayFirst, monthFirst, order } : [];
  });
  const ambiguousDate: ImportReport['ambiguousDate'] =
    doubts.find(({ order }) => !order) ?? doubts[0] ?? null;
  return { orders, ambiguousDate };
}

/** The valid rows, gathered by company in the file's order, and why the others are left out. */
export function readRows(layout: Layout, choices: ImportChoices, custom: CustomColumn[]) {
  const { header, columns, places } = layout;
  const { dateOrder, tiers } = choices;
  const { name: namePlace = 0, tier: tierPlace = -1 } = places;
  const rows = withMergedCells(layout).filter((row) => !repeatsHeader(row, header));
  const overlong = overlongRows(layout);
  const summary = summaryRows(rows, namePlace);
  const listed = rows.filter((row) => !summary.has(row) && !isSum(row, namePlace));
  const valuesAt = (place: number) => listed.flatMap(({ cells }) => cells[place] || []);
  const datePlaces = [
    ...importDateFields.flatMap((field) => places[field] ?? []),
    ...custom.filter(({ type }) => type === 'date').map(({ place }) => place),
  ];
  const { orders, ambiguousDate } = settleDates(
    new Map(datePlaces.map((at) => [at, valuesAt(at)])),
    dateOrder,
  );
  const readers = custom.map((column) =>
    customReader(column, valuesAt(column.place), {
      ...choices,
      dateOrder: orders.get(column.place),
    }),
  );
  const tierCounts = countEach(valuesAt(tierPlace).map((cell) => tidyField('tier', cell)));
  const readTier = tierReader([...tierCounts.keys()], tiers);

  const companies = new Map<string, Entry[]>();
  const errors: ImportProblem[] = [];

  for (const row of rows) {
    const errorsBefore = errors.length;
    const refuse = (place: number, message: string) =>
      errors.push({ row: row.number, column: columns[place] ?? '', message });
    const values: Entry['values'] = { name: '' };
    const customValues: Entry['custom'] = [];

    if (overlong.has(row.number)) {
      refuse(
        namePlace,
        'This row has more cells than the header. Put quotation marks round any value that contains the separator.',
      );
    } else if (summary.has(row)) {
      refuse(namePlace, 'This is part of a summary under the list, not a company.');
    } else if (isSum(row, namePlace)) {
      refuse(namePlace, 'This is a row of totals, not a company.');
    } else {
      for (const field of importFields) {
        const place = places[field];
        if (place === undefined) continue;
        const { value, problem } = readValue(field, row.cells[place] ?? '', {
          dateOrder: orders.get(place),
          header: columns[place] ?? '',
          readTier,
        });
        if (problem) refuse(place, problem);
        if (value) values[field] = value;
      }
      for (const { place, read } of readers) {
        const { value, problem } = read(row.cells[place] ?? '');
        if (problem) refuse(place, problem);
        customValues.push(value);
      }
      if (endsBeforeItStarts({ startDate: values.agreementStart, endDate: values.agreementEnd })) {
        refuse(places.agreementEnd ?? namePlace, 'The agreement cannot end before it starts.');
      }
      const isUndated = !values.lastReviewDate && (values.lastDecision ?? values.lastScore);
      if (isUndated && errors.length === errorsBefore) {
        const place = places.lastReviewDate ?? places.lastDecision ?? namePlace;
        refuse(place, 'A past decision or score needs the date of its review.');
      }
    }
    if (errors.length > errorsBefore) continue;

    const key = nameKeyOf(values.name);
    const entries = companies.get(key) ?? [];
    entries.push({ row: row.number, values, ...(custom.length > 0 && { custom: customValues }) });
    companies.set(key, entries);
  }
  const tierWords = [...tierCounts]
    .map(([word, count]) => ({ word: word.slice(0, 200), rows: count, tier: readTier(word) }))
    .slice(0, tierWordsShown);
  const taken = [...Object.values(places), ...custom.map(({ place }) => place)];
  const ignored = columns.flatMap((column, place) =>
    column && !taken.includes(place) ? { column, place } : [],
  );
  return {
    companies: [...companies.values()],
    errors,
    ambiguousDate,
    ambiguousNumber: readers.find((it) => it.ambiguousNumber)?.ambiguousNumber ?? null,
    tierWords,
    customColumns: readers.map(({ column }) => column),
    ignoredColumns: ignored.map(({ column }) => column),
    offeredFields: ignored.flatMap(({ column, place }) => {
      const type = offeredType(valuesAt(place));
      return type ? { column, type } : [];
    }),
  };
}
