import type { ProfileDocument, VendorProfile } from '@attestry/contracts/vendors';
import { useApiQuery, useSession } from '@attestry/ui';
import { sentRequestsRead } from './cache';

/** An insider is a member of the company, or an admin. */
export type Reader = 'visitor' | 'buyer' | 'insider';

export type Access = ReturnType<typeof useAccess>;

/** What the reader of a profile has, and can ask for. */
export function useAccess({ id: vendorId, documents }: VendorProfile) {
  const session = useSession();
  const isInsider = session?.isAdmin || session?.vendor?.id === vendorId;
  const reader: Reader = isInsider ? 'insider' : session ? 'buyer' : 'visitor';
  const onRequest = documents.filter(({ visibility }) => visibility !== 'public');
  const requests = useApiQuery(
    sentRequestsRead,
    { query: { vendorId, pageSize: 200 } },
    {
      enabled: reader === 'buyer' && onRequest.length > 0,
      // The owner may have answered since this page was last open.
      refetchOnMount: 'always',
    },
  );

  const requestFor = ({ id }: ProfileDocument) =>
    requests.data?.items.find(({ documentId }) => documentId === id);
  const having = (status: string) => onRequest.filter((it) => requestFor(it)?.status === status);
  const [granted, pending] = [having('granted'), having('pending')];

  return {
    reader,
    requests,
    requestFor,
    onRequest,
    granted,
    pending,
    askable: isInsider
      ? []
      : onRequest.filter((it) => !granted.includes(it) && !pending.includes(it)),
    canDownload: (document: ProfileDocument) =>
      reader === 'insider' || document.visibility === 'public' || granted.includes(document),
  };
}
