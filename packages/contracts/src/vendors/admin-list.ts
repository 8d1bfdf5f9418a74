import { z } from 'zod';
import { optional, pageQuery, searchText, sortDirection } from '../fields';

/** The query of each of an admin's lists. A list keeps an order of its own until `sort` is given. */
export const adminListQuery = <const Status extends string, const Sort extends string>(
  statuses: readonly Status[],
  sorts: readonly Sort[],
) =>
  pageQuery.extend({
    search: searchText,
    status: optional(z.enum(statuses)),
    sort: optional(z.enum(sorts, 'Not a way to sort')),
    direction: sortDirection.default('asc'),
  });
