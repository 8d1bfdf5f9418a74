import { api, upload, useApiQuery, useInvalidate, useReadAhead, type ApiInput } from '@attestry/ui';
import type { DocumentDetails, UploadRequest } from '@attestry/widgets';
import { documentsRead, documentsTag } from './cache';
import { useVendorParams } from './profile';

type DocumentQuery = ApiInput<'GET /api/vendors/:vendorId/documents'>['query'];

const all = { pageSize: 200 };

/** The company's documents: by default all of them, to choose among. */
export const useDocuments = (query: DocumentQuery = all) =>
  useApiQuery(documentsRead, { params: useVendorParams(), query });

export const useDocumentsAhead = () =>
  useReadAhead(documentsRead, { params: useVendorParams(), query: all });

/** The files uploaded for one assessment, read from the service that holds them. */
export const useAttachments = (assessmentId: string) => useDocuments({ assessmentId });

/** Each refreshes the lists, and rejects for the form or dialog that called it to show why. */
export function useDocumentWrites() {
  const params = useVendorParams();
  const invalidate = useInvalidate();
  const refresh = () => invalidate(documentsTag);

  return {
    add: (request: UploadRequest) =>
      upload('POST /api/vendors/:vendorId/documents', { params, ...request }).then(refresh),
    /** For evidence: it is kept with the company's documents, so that it can be cited again. */
    addPrivate: async (request: UploadRequest) => {
      const body = { ...request.body, visibility: 'private' } as const;
      const added = await upload('POST /api/vendors/:vendorId/documents', {
        ...request,
        params,
        body,
      });
      await refresh();
      return added;
    },
    change: ({ id }: { id: string }, { visibility, ...details }: Partial<DocumentDetails>) =>
      api('PATCH /api/documents/:documentId', {
        params: { documentId: id },
        body: { ...details, visibility: visibility ?? undefined },
      }).then(refresh),
    remove: ({ id }: { id: string }) =>
      api('DELETE /api/documents/:documentId', { params: { documentId: id } }).then(refresh),
  };
}
