import { useApiQuery } from '@attestry/ui';
import { useCompany } from '../../frame/company';

/** The files uploaded for one assessment, read from the service that holds them. */
export function useAttachments(assessmentId: string) {
  const params = { vendorId: useCompany().id };
  return useApiQuery('GET /api/vendors/:vendorId/documents', { params, query: { assessmentId } });
}

export function useLibrary() {
  const params = { vendorId: useCompany().id };
  return useApiQuery('GET /api/vendors/:vendorId/documents', { params, query: { pageSize: 200 } });
}
