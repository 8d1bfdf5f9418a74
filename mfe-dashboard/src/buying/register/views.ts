// A saved view is an address of the register, under a name.
import type { ViewQuery } from '@attestry/contracts/assessments';
import { columnsParam } from './useColumns';

export function searchOf({ columns, ...filters }: Partial<ViewQuery>) {
  const given = Object.entries({ ...filters, columns: columns && columnsParam(columns) });
  const search = new URLSearchParams(
    given.flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  search.sort();
  return search;
}

/** A view that names no columns has whichever are shown. */
export const isSameView = (saved: ViewQuery, shown: ViewQuery) =>
  String(searchOf({ columns: shown.columns, ...saved })) === String(searchOf(shown));
