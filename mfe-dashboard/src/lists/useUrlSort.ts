import { oneOf, useUrlFilters, type Sort } from '@attestry/ui';

/** A table's order, kept in the URL. Changing it returns to the first page. */
export function useUrlSort<Key extends string>(keys: readonly Key[], usual: Sort & { key: Key }) {
  const { filters, setFilters } = useUrlFilters({ sort: usual.key, direction: usual.direction });
  const key = oneOf(keys, filters.sort) ?? usual.key;
  const direction = oneOf(['asc', 'desc'], filters.direction) ?? usual.direction;

  return {
    query: { sort: key, direction },
    table: {
      sort: { key, direction },
      onSortChange: (next: Sort) => setFilters({ sort: next.key, direction: next.direction }),
    },
  };
}

export type TableOrder = ReturnType<typeof useUrlSort>['table'];
