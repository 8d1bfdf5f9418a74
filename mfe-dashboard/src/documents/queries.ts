import { api, upload, useApiQuery, useInvalidate } from '@attestry/ui';
import type { DocumentDetails, UploadRequest } from '@attestry/widgets';
import { useVendorParams } from '../profile/queries';

export const useLibrary = (query: { page?: number; pageSize: number }) =>
  useApiQuery('GET /api/vendors/:vendorId/documents', { params: useVendorParams(), query });

/** Each refreshes the lists, and rejects for the form or dialog that called it to show why. */
export function useLibraryWrites() {
  const params = useVendorParams();
  const invalidate = useInvalidate();
  const refresh = () =>
    invalidate('GET /api/vendors/:vendorId/documents', 'GET /api/document-requests');

  return {
    add: (request: UploadRequest) =>
      upload('POST /api/vendors/:vendorId/documents', { params, ...request }).then(refresh),
    change: ({ id }: { id: string }, { visibility, ...details }: DocumentDetails) =>
      api('PATCH /api/documents/:documentId', {
        params: { documentId: id },
        body: { ...details, visibility: visibility ?? undefined },
      }).then(refresh),
    remove: ({ id }: { id: string }) =>
      api('DELETE /api/documents/:documentId', { params: { documentId: id } }).then(refresh),
  };
}
