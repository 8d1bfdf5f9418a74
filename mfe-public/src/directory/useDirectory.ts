import type { Page } from '@attestry/contracts';
import { frameworks, industries, profileGrades } from '@attestry/contracts/catalog';
import { api, oneOf, useUrlFilters, type ApiInput } from '@attestry/ui';
import { keepPreviousData, useInfiniteQuery, type InfiniteData } from '@tanstack/react-query';

type VendorQuery = NonNullable<ApiInput<'GET /api/vendors'>['query']>;

export const sorts = [
  { value: 'score', label: 'Highest score' },
  { value: 'newest', label: 'Newest' },
  { value: 'updated', label: 'Recently updated' },
  { value: 'name', label: 'Name' },
] as const satisfies { value: VendorQuery['sort']; label: string }[];

const noFilters = { search: '', industry: '', framework: '', minGrade: '' };
const valuesOf = <Value>(options: readonly { value: Value }[]) => options.map(({ value }) => value);

/** The URL's filters, without any value that the server would refuse. */
export function useDirectoryFilters() {
  const { filters, setFilters } = useUrlFilters({ ...noFilters, sort: 'score', compare: '' });
  const narrowing = {
    search: filters.search,
    industry: oneOf(industries, filters.industry),
    framework: oneOf(valuesOf(frameworks), filters.framework),
    minGrade: oneOf(profileGrades, filters.minGrade),
  };
  return {
    query: { ...narrowing, sort: oneOf(valuesOf(sorts), filters.sort) ?? 'score' },
    compare: filters.compare,
    isNarrowed: Object.values(narrowing).some(Boolean),
    setFilters,
    clearFilters: () => setFilters(noFilters),
  };
}

export type DirectoryFilters = ReturnType<typeof useDirectoryFilters>;

const pageSize = 9;

/** A listing between two presses of Load More shifts the pages, which could repeat a card. */
function joinPages<Item extends { id: string }>({ pages }: InfiniteData<Page<Item>>): Page<Item> {
  const byId = new Map(pages.flatMap(({ items }) => items.map((item) => [item.id, item])));
  return { total: 0, ...pages.at(-1), items: [...byId.values()] };
}

function useLoadMore<Item extends { id: string }>(
  key: readonly unknown[],
  fetchPage: (page: number, signal: AbortSignal) => Promise<Page<Item>>,
) {
  return useInfiniteQuery({
    queryKey: key,
    queryFn: ({ pageParam, signal }) => fetchPage(pageParam, signal),
    initialPageParam: 1,
    getNextPageParam: (last, _, page) => (page * pageSize < last.total ? page + 1 : undefined),
    select: joinPages<Item>,
    placeholderData: keepPreviousData,
  });
}

export const useVendors = (query: VendorQuery) =>
  useLoadMore(['GET /api/vendors', 'pages', query], (page, signal) =>
    api('GET /api/vendors', { query: { ...query, page, pageSize }, signal }),
  );

export const useCompletedAssessments = (search: string) =>
  useLoadMore(['GET /api/risk-assessments/completed', 'pages', search], (page, signal) =>
    api('GET /api/risk-assessments/completed', { query: { search, page, pageSize }, signal }),
  );
