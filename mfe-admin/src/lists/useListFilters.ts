import { oneOf, pageNumber, useUrlFilters } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';

const pageSize = 20;

/** Others change these lists too, so each is fetched afresh whenever it is shown. */
export const listOptions = { staleTime: 0, placeholderData: keepPreviousData };

/** A tab's search, status, order and page: as the address bar has them, and as the server takes them. */
export function useListFilters<Status extends string, SortKey extends string>(
  statusLabels: Record<Status, string>,
  sortKeys: readonly SortKey[],
) {
  const { filters, setFilters } = useUrlFilters({
    search: '',
    status: '',
    sort: '',
    direction: 'asc',
    page: '1',
  });
  const statuses = Object.keys(statusLabels) as Status[];
  const key = oneOf(sortKeys, filters.sort);
  const direction = oneOf(['asc', 'desc'], filters.direction) ?? 'asc';
  const order = key ? { key, direction } : undefined;

  return {
    searchText: filters.search,
    statusOptions: Object.entries<string>(statusLabels).map(([value, label]) => ({ value, label })),
    order,
    query: {
      search: filters.search.trim() || undefined,
      status: oneOf(statuses, filters.status),
      sort: order?.key,
      direction: order?.direction,
      page: pageNumber(filters.page),
      pageSize,
    },
    setFilters,
    clearFilters: () => setFilters({ search: '', status: '' }),
  };
}

export type ListFilters = ReturnType<typeof useListFilters<string, string>>;
