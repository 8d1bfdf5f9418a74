import { pageNumber, useUrlFilters } from '@attestry/ui';

export const pageSize = 25;

export function usePageNumber() {
  const { filters, setFilters } = useUrlFilters({ page: '1' });
  return [pageNumber(filters.page), (page: number) => setFilters({ page: String(page) })] as const;
}
