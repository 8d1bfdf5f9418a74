import {
  Button,
  Card,
  EmptyState,
  Pagination,
  plural,
  QueryView,
  Row,
  TableSkeleton,
  Text,
} from '@attestry/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { SupplierTable, type TableLook } from './SupplierTable';
import type { Suppliers } from './useSuppliers';

interface SupplierResultsProps extends TableLook {
  suppliers: Suppliers;
  empty: ReactNode;
  /** Stands opposite the count. */
  actions?: ReactNode;
}

export function SupplierResults({ suppliers, empty, actions, ...look }: SupplierResultsProps) {
  const { query, isFiltered, setFilters, clearFilters, order, page, pageSize } = suppliers;

  const noMatch = (
    <EmptyState
      icon={SearchX}
      title="No matching companies"
      description="Try other words, or clear the filters to see them all."
    >
      <Button onClick={clearFilters}>Clear Filters</Button>
    </EmptyState>
  );

  return (
    <QueryView
      query={query}
      skeleton={<TableSkeleton />}
      error={{
        title: 'Error loading companies',
        fallback: 'Failed to fetch companies',
        retryLabel: 'Try Again',
      }}
      empty={<Card>{isFiltered || page > 1 ? noMatch : empty}</Card>}
    >
      {({ items, total }) => (
        <>
          <Row justify="space-between">
            <Row>
              <Text size="sm" tone="muted" role="status">
                {plural(total, 'company', 'companies')}
              </Text>
              {isFiltered && (
                <Button size="sm" variant="ghost" onClick={clearFilters}>
                  Show all
                </Button>
              )}
            </Row>
            {actions}
          </Row>
          <SupplierTable suppliers={items} order={order.table} {...look} />
          <Pagination
            {...{ page, pageSize, total }}
            onChange={(next) => setFilters({ page: String(next) })}
          />
        </>
      )}
    </QueryView>
  );
}
