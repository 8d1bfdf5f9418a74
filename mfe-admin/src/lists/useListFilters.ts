import { oneOf, pageNumber, useUrlFilters } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';

const pageSize = 20;

/** Others change these lists too, so each is fetched afresh whenever it is shown. */
export const listOptions = { staleTime: 0, placeholderData: keepPreviousData };

/** A tab's search, status and page: as the address bar has them, and as the server takes them. */
export function useListFilters<Status extends string>(statusLabels: Record<Status, string>) {
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    status: '',
    page: '1',
  });
  const statuses = Object.keys(statusLabels) as Status[];

  return {
    searchText: filters.search,
    statusOptions: Object.entries<string>(statusLabels).map(([value, label]) => ({ value, label })),
    query: {
      search: filters.search.trim() || undefined,
      status: oneOf(statuses, filters.status),
      page: pageNumber(filters.page),
      pageSize,
    },
    setFilters,
    clearFilters,
  };
}

export type ListFilters = ReturnType<typeof useListFilters<string>>;
