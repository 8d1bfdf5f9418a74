import {
  assessmentGrades,
  columnKey,
  lifecycles,
  portfolioSorts,
  reviewFilters,
  standings,
} from '@attestry/contracts/assessments';
import { industries } from '@attestry/contracts/catalog';
import { oneOf, pageNumber, useApiQuery, useUrlFilters } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { useUrlSort } from '../../lists/useUrlSort';
import { suppliersRead } from './cache';
import { tierFilters } from './tiers';

const pageSize = 50;

const noFilters = {
  search: '',
  industry: '',
  tier: '',
  grade: '',
  standing: '',
  review: '',
  lifecycle: '',
  owner: '',
  where: '',
};

export const isColumnKey = (key: string) => columnKey('').safeParse(key).success;

/** One page of the portfolio, as the address bar filters and sorts it. */
export function useSuppliers() {
  const { filters, setFilters, clearFilters } = useUrlFilters({
    ...noFilters,
    view: '',
    page: '1',
  });
  const checked = {
    search: filters.search,
    industry: oneOf(industries, filters.industry),
    tier: oneOf(tierFilters, filters.tier),
    grade: oneOf([...assessmentGrades, 'none'], filters.grade),
    standing: oneOf(standings, filters.standing),
    review: oneOf(reviewFilters, filters.review),
    lifecycle: oneOf([...lifecycles, 'all'], filters.lifecycle),
    owner: filters.owner,
    where: filters.where,
  };
  const page = pageNumber(filters.page);
  const sorts = [...portfolioSorts, ...useSearchParams()[0].getAll('sort').filter(isColumnKey)];
  const order = useUrlSort(sorts, { key: 'name', direction: 'asc' });
  const query = useApiQuery(
    suppliersRead,
    {
      params: { vendorId: useCompany().id },
      query: { ...checked, page, pageSize, ...order.query },
    },
    { placeholderData: keepPreviousData },
  );

  const isFiltered = Object.values(checked).some(Boolean);
  return { query, filters: checked, isFiltered, setFilters, clearFilters, order, page, pageSize };
}

export type Suppliers = ReturnType<typeof useSuppliers>;
