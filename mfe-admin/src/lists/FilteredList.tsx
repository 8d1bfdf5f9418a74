import {
  Button,
  DataTable,
  EmptyState,
  Field,
  media,
  Pagination,
  plural,
  QueryView,
  Row,
  SearchInput,
  Select,
  Stack,
  TableSkeleton,
  Text,
  type Column,
} from '@attestry/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { cardsBelow } from './cells';
import type { ListFilters } from './useListFilters';

const Toolbar = styled(Row)`
  > :first-child {
    flex: 0 1 360px;
  }

  > :nth-child(2) {
    flex: 0 1 200px;
  }

  > p {
    margin-left: auto;
  }

  ${media.phone} {
    > :first-child {
      flex-basis: 100%;
    }
  }
`;

interface FilteredListProps<Item> {
  label: string;
  noun: [one: string, many: string];
  searchPlaceholder: string;
  filters: ListFilters;
  list: UseQueryResult<{ items: Item[]; total: number }>;
  columns: readonly Column<Item>[];
  /** Shown when there is nothing at all, as opposed to nothing that matches. */
  empty: ReactNode;
}

/** What the three tabs share: search, a status filter, the table and its pages. */
export function FilteredList<Item extends { id: string }>(props: FilteredListProps<Item>) {
  const { label, noun, searchPlaceholder, filters, list, columns, empty } = props;
  const { query, setFilters } = filters;
  const { page, pageSize } = query;
  const top = useRef<HTMLDivElement>(null);

  // Deciding the last row of the last page empties it, as does an old link.
  const lastPage = Math.max(1, Math.ceil((list.data?.total ?? 0) / pageSize));
  const isPastTheEnd = list.isSuccess && !list.isFetching && page > lastPage;
  const showLastPage = useEffectEvent(() => setFilters({ page: String(lastPage) }));
  useEffect(() => {
    if (isPastTheEnd) showLastPage();
  }, [isPastTheEnd]);

  function turnTo(next: number) {
    setFilters({ page: String(next) });
    top.current?.scrollIntoView();
  }

  const noMatches = (
    <EmptyState icon={SearchX} title={`No matching ${noun[1]}`}>
      <Button onClick={filters.clearFilters}>Clear Filters</Button>
    </EmptyState>
  );

  return (
    <Stack ref={top}>
      <Toolbar>
        <SearchInput
          label={`Search ${noun[1]}`}
          placeholder={searchPlaceholder}
          value={filters.searchText}
          onSearch={(search) => setFilters({ search })}
        />
        <Field label="Status" hideLabel>
          <Select
            placeholder="All statuses"
            options={filters.statusOptions}
            value={query.status ?? ''}
            onChange={(event) => setFilters({ status: event.target.value })}
          />
        </Field>
        <Text size="sm" tone="muted" role="status">
          {list.data && plural(list.data.total, ...noun)}
        </Text>
      </Toolbar>
      <QueryView
        query={list}
        skeleton={<TableSkeleton />}
        isEmpty={({ total }) => total === 0}
        empty={query.search || query.status ? noMatches : empty}
      >
        {({ items, total }) => (
          <>
            <DataTable
              cardsBelow={cardsBelow}
              label={label}
              columns={columns}
              rows={items}
              rowKey={({ id }) => id}
              sort={filters.order}
              onSortChange={({ key, direction }) => setFilters({ sort: key, direction })}
            />
            <Pagination page={page} pageSize={pageSize} total={total} onChange={turnTo} />
          </>
        )}
      </QueryView>
    </Stack>
  );
}
