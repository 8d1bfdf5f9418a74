import { Button, Card, NoMatches, PagedView, plural, Row, Text } from '@attestry/ui';
import { useRef, type ReactNode } from 'react';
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
  const count = useRef<HTMLParagraphElement>(null);

  // Its button goes with the filters.
  function showAll() {
    count.current?.focus();
    clearFilters();
  }

  return (
    <PagedView
      query={query}
      {...{ page, pageSize }}
      sort={order.table.sort}
      onPage={(next) => setFilters({ page: String(next) })}
      error={{
        title: 'Error loading companies',
        fallback: 'Failed to fetch companies',
        retryLabel: 'Try Again',
      }}
      empty={
        isFiltered ? <NoMatches things="companies" onClear={clearFilters} /> : <Card>{empty}</Card>
      }
    >
      {({ items, total }) => (
        <>
          <Row justify="space-between">
            <Row>
              <Text ref={count} size="sm" tone="muted" role="status" tabIndex={-1}>
                {plural(total, 'company', 'companies')}
              </Text>
              {isFiltered && (
                <Button size="sm" variant="ghost" onClick={showAll}>
                  Show All
                </Button>
              )}
            </Row>
            {actions}
          </Row>
          <SupplierTable suppliers={items} order={order.table} {...look} />
        </>
      )}
    </PagedView>
  );
}
