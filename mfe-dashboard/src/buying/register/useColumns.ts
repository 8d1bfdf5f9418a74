import { useApiQuery, useUrlFilters } from '@attestry/ui';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useCompany } from '../../company/useCompany';
import { fieldsRead } from '../suppliers/cache';
import { isColumnKey } from '../suppliers/useSuppliers';
import { columnsWith } from './columns';

export const usualColumns = ['service', 'tier', 'owner', 'score', 'standing', 'review'];

/** By company: the columns that this browser shows where the address names none. */
const useRemembered = create(
  persist<Record<string, string[]>>(() => ({}), { name: 'attestry.registerColumns' }),
);

/** The name leads, so that choosing no other column is not the same as choosing nothing. */
export const columnsParam = (keys: string[]) => ['name', ...keys].join();

export function useColumns() {
  const companyId = useCompany().id;
  const { filters, setFilters } = useUrlFilters({ columns: '', view: '', page: '1' });
  const remembered = useRemembered((all) => all[companyId]);
  const all = columnsWith(useApiQuery(fieldsRead).data ?? []);
  const keys = filters.columns
    ? [...new Set(filters.columns.split(','))].filter((key) => key !== 'name' && isColumnKey(key))
    : (remembered ?? usualColumns);

  function choose(next: string[]) {
    // A saved view's columns are its own.
    if (!filters.view) useRemembered.setState({ [companyId]: next });
    setFilters({ columns: columnsParam(next), page: filters.page });
  }

  const shown = keys.flatMap((key) => all.find((column) => column.key === key) ?? []);
  return { all, keys, shown, choose };
}

export type RegisterColumns = ReturnType<typeof useColumns>;
