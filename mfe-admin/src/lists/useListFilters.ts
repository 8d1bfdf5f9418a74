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

  return {
    searchText: filters.search,
    statusOptions: Object.entries<string>(statusLabels).map(([value, label]) => ({ value, label })),
    query: {
      search: filters.search.trim() || undefined,
      status: oneOf(statuses, filters.status),
      sort: oneOf(sortKeys, filters.sort),
      direction: oneOf(['asc', 'desc'], filters.direction) ?? 'asc',
      page: pageNumber(filters.page),
      pageSize,
    },
    setFilters,
    clearFilters: () => setFilters({ search: '', status: '' }),
  };
}

export type ListFilters = ReturnType<typeof useListFilters<string, string>>;
