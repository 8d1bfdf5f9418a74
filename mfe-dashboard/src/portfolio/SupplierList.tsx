import { portfolioSorts, type PortfolioCompany } from '@attestry/contracts/assessments';
import { industries } from '@attestry/contracts/catalog';
import {
  Button,
  Card,
  EmptyState,
  oneOf,
  pageNumber,
  Pagination,
  plural,
  QueryView,
  SearchInput,
  Select,
  Stack,
  TableSkeleton,
  Text,
  useApiQuery,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompany } from '../frame/company';
import { FilterBar } from '../risk-assessments/tableParts';
import { useUrlSort } from '../risk-assessments/useUrlSort';
import { SupplierTable } from './SupplierTable';

const pageSize = 50;

interface SupplierListProps {
  columns: Column<PortfolioCompany>[];
  /** Shown while the portfolio has no company at all. */
  empty: ReactNode;
}

/** The portfolio's companies, with search, the industry filter and each one's history. */
export function SupplierList({ columns, empty }: SupplierListProps) {
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    industry: '',
    page: '1',
  });
  const { search } = filters;
  const industry = oneOf(industries, filters.industry);
  const page = pageNumber(filters.page);
  const order = useUrlSort(portfolioSorts, { key: 'name', direction: 'asc' });
  const suppliers = useApiQuery(
    'GET /api/vendors/:vendorId/assessment-companies',
    {
      params: { vendorId: useCompany().id },
      query: { search, industry, page, pageSize, ...order.query },
    },
    { placeholderData: keepPreviousData },
  );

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
    <Stack gap={3}>
      <FilterBar role="search">
        <SearchInput
          label="Search your companies"
          placeholder="Search by company or contact"
          value={search}
          onSearch={(text) => setFilters({ search: text })}
        />
        <Select
          aria-label="Industry"
          placeholder="All Industries"
          options={industries}
          value={industry ?? ''}
          onChange={({ target }) => setFilters({ industry: target.value })}
        />
      </FilterBar>
      <QueryView
        query={suppliers}
        skeleton={<TableSkeleton />}
        error={{
          title: 'Error loading companies',
          fallback: 'Failed to fetch companies',
          retryLabel: 'Try Again',
        }}
        empty={<Card>{search || industry || page > 1 ? noMatch : empty}</Card>}
      >
        {({ items, total }) => (
          <>
            <SupplierTable suppliers={items} columns={columns} order={order.table} />
            <Text size="sm" tone="muted" role="status">
              {plural(total, 'company', 'companies')}
            </Text>
            <Pagination
              {...{ page, pageSize, total }}
              onChange={(next) => setFilters({ page: String(next) })}
            />
          </>
        )}
      </QueryView>
    </Stack>
  );
}
