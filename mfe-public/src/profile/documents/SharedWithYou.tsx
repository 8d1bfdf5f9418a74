import { continuePath } from '@attestry/contracts';
import type { DocumentShare } from '@attestry/contracts/documents';
import type { VendorProfile } from '@attestry/contracts/vendors';
import {
  Button,
  ButtonLink,
  Notice,
  plural,
  useApiQuery,
  UserText,
  useSession,
  useUrlFilters,
} from '@attestry/ui';
import { MailOpen } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { sharesRead } from '../access/cache';
import type { Access } from '../access/useAccess';

const OpenShareDialog = lazy(
  () => import(/* webpackChunkName: "open-share" */ './OpenShareDialog'),
);

/** What the owner has shared with the reader's address. The mail's link has `?shared`, and nothing secret. */
export function SharedWithYou({ vendor, access }: { vendor: VendorProfile; access: Access }) {
  const session = useSession();
  const [path] = useLocation();
  const isExpected = useUrlFilters({ shared: '' }).filters.shared !== '';
  const [opening, setOpening] = useState<DocumentShare>();
  const shares = useApiQuery(
    sharesRead,
    { params: { uniqueId: vendor.uniqueId } },
    { enabled: access.reader === 'buyer' && access.onRequest.length > 0, refetchOnMount: 'always' },
  );
  const proceed = (
    <ButtonLink
      size="sm"
      variant="primary"
      href={continuePath({ next: `${path}?shared=1`, company: true })}
    >
      Continue
    </ButtonLink>
  );

  if (isExpected && !session) {
    return (
      <Notice tone="brand" icon={MailOpen} title="Were documents shared with you?" action={proceed}>
        Confirm the address that the mail came to. You need no password.
      </Notice>
    );
  }
  if (isExpected && shares.isError) {
    return (
      <Notice
        tone="danger"
        action={
          <Button size="sm" onClick={() => shares.refetch()}>
            Retry
          </Button>
        }
      >
        What was shared with you could not be loaded.
      </Notice>
    );
  }
  if (
    isExpected &&
    shares.data?.length === 0 &&
    access.requests.data &&
    !access.requests.isFetching &&
    access.granted.length === 0
  ) {
    return (
      <Notice title={`Nothing is shared with ${session?.account.email}`}>
        The share has ended, or was for another address.
      </Notice>
    );
  }

  return (
    <>
      {shares.data?.map((share) => (
        <Notice
          key={share.id}
          tone="brand"
          icon={MailOpen}
          title={`${plural(share.documents.length, 'document')} shared with you`}
          action={
            session?.vendor ? (
              <Button size="sm" variant="primary" onClick={() => setOpening(share)}>
                Open
              </Button>
            ) : (
              proceed
            )
          }
        >
          {share.message && <UserText>{share.message}</UserText>}
        </Notice>
      ))}
      <Suspense>
        {opening && <OpenShareDialog share={opening} onClose={() => setOpening(undefined)} />}
      </Suspense>
    </>
  );
}
