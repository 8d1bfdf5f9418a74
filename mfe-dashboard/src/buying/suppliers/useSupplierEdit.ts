import type { PortfolioCompany } from '@attestry/contracts/assessments';
import { api, ApiError, type ApiInput } from '@attestry/ui';
import { supplierRead } from './cache';
import { useRefreshPortfolio } from './queries';

export type SupplierEdit = ApiInput<'PATCH /api/suppliers/:supplierId'>['body'];

/** A list is written whole, so an edit is made to what the supplier holds now, not to the page's copy. */
export function useSupplierEdit({ id: supplierId }: { id: string }) {
  const refresh = useRefreshPortfolio();
  return async (edit: (current: PortfolioCompany) => SupplierEdit) => {
    const params = { supplierId };
    try {
      const body = edit(await api(supplierRead, { params }));
      await api('PATCH /api/suppliers/:supplierId', { params, body });
    } finally {
      await refresh();
    }
  };
}

export function goneMeanwhile(thing: string) {
  const message = `Someone has just changed or removed this ${thing}. Cancel to see how it stands.`;
  return new ApiError(409, JSON.stringify({ message }));
}
