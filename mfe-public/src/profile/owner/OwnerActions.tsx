import type { VendorProfile } from '@attestry/contracts/vendors';
import {
  Button,
  ButtonLink,
  Row,
  Stack,
  Text,
  useApiQuery,
  useHost,
  useSession,
  useUrlFilters,
} from '@attestry/ui';
import { Code, Pencil } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { styled } from 'styled-components';

const dialogs = {
  editCode: lazy(() => import(/* webpackChunkName: "edit-code" */ './EditCodeDialog')),
  editRequest: lazy(() => import(/* webpackChunkName: "edit-request" */ './EditRequestDialog')),
  badge: lazy(() => import(/* webpackChunkName: "badge" */ './BadgeDialog')),
};

const Frame = styled(Stack)`
  padding: var(--space-2) var(--space-1);
`;

/** Also if the person is acting for another of their companies just now. */
function useIsMember(vendorId: string) {
  const session = useSession();
  const isActive = session?.vendor?.id === vendorId;
  const { data } = useApiQuery(
    'GET /api/auth/companies',
    { query: { pageSize: 200 } },
    { enabled: session !== null && !isActive },
  );
  return isActive || Boolean(data?.items.some(({ id }) => id === vendorId));
}

export function OwnerActions({ vendor }: { vendor: VendorProfile }) {
  const isOwn = useIsMember(vendor.id);
  const host = useHost();
  const isListed = vendor.status === 'listed';
  const [open, setOpen] = useState<keyof typeof dialogs>();
  // Set for someone who left the request to confirm their address.
  const { filters, setFilters } = useUrlFilters({ ask: '' });
  const isBack = filters.ask === 'edit' && isListed && !isOwn;
  const OpenDialog = isBack ? dialogs.editRequest : open && dialogs[open];

  // Nobody claims a profile on a closed installation.
  if (host && !isOwn) return null;

  function close() {
    setOpen(undefined);
    if (isBack) setFilters({ ask: '' });
  }

  return (
    <Frame gap={2} data-print="hide">
      <Text size="sm" tone="muted">
        {isOwn ? 'This is your company.' : 'Is this your company?'}
      </Text>
      <Row>
        {isOwn ? (
          <ButtonLink size="sm" icon={Pencil} href={`/dashboard/${vendor.uniqueId}`}>
            Edit Profile
          </ButtonLink>
        ) : (
          <Button size="sm" icon={Pencil} onClick={() => setOpen('editCode')}>
            Edit Profile
          </Button>
        )}
        {isListed && !isOwn && (
          <Button size="sm" onClick={() => setOpen('editRequest')}>
            Request edit access
          </Button>
        )}
        {isListed && (
          <Button size="sm" icon={Code} onClick={() => setOpen('badge')}>
            Embed Badge
          </Button>
        )}
      </Row>
      <Suspense>{OpenDialog && <OpenDialog vendor={vendor} onClose={close} />}</Suspense>
    </Frame>
  );
}
