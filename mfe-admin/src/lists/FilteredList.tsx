import {
  Card,
  DataTable,
  Field,
  media,
  NoMatches,
  PagedView,
  plural,
  Row,
  SearchInput,
  Select,
  Stack,
  Text,
  type Column,
} from '@attestry/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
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

/** What the lists share: search, a status filter, the table and its pages. */
export function FilteredList<Item extends { id: string }>(props: FilteredListProps<Item>) {
  const { label, noun, searchPlaceholder, filters, list, columns, empty } = props;
  const { query, setFilters } = filters;
  const { page, pageSize } = query;
  const isFiltered = Boolean(query.search ?? query.status);

  return (
    <Stack gap={3}>
      <Toolbar>
        <SearchInput
          label={`Search ${noun[1]}`}
          placeholder={searchPlaceholder}
          value={filters.searchText}
          onSearch={(search) => setFilters({ search })}
        />
        <Field label="Status" hideLabel>
          <Select
            placeholder="All Statuses"
            options={filters.statusOptions}
            value={query.status ?? ''}
            onChange={(event) => setFilters({ status: event.target.value })}
          />
        </Field>
        <Text size="sm" tone="muted" role="status">
          {list.data && plural(list.data.total, ...noun)}
        </Text>
      </Toolbar>
      <PagedView
        query={list}
        {...{ page, pageSize }}
        sort={filters.order}
        onPage={(next) => setFilters({ page: String(next) })}
        empty={
          isFiltered ? (
            <NoMatches things={noun[1]} onClear={filters.clearFilters} />
          ) : (
            <Card>{empty}</Card>
          )
        }
      >
        {({ items }) => (
          <DataTable
            cardsBelow={cardsBelow}
            label={label}
            columns={columns}
            rows={items}
            rowKey={({ id }) => id}
            sort={filters.order}
            onSortChange={({ key, direction }) => setFilters({ sort: key, direction })}
          />
        )}
      </PagedView>
    </Stack>
  );
}
