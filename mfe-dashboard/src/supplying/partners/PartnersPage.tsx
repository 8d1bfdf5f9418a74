// The companies that this one relies on. Those marked as subprocessors are listed as such on its
// profile.
import type { Partner } from '@attestry/contracts/vendors';
import {
  api,
  Badge,
  Button,
  ButtonLink,
  ConfirmDialog,
  DataTable,
  EmptyState,
  Notice,
  Page,
  PageHeader,
  QueryView,
  Row,
  TableSkeleton,
  Text,
  useApiQuery,
  useInvalidate,
  usePage,
  UserText,
  useShell,
  type Column,
} from '@attestry/ui';
import { Handshake, Plus } from 'lucide-react';
import { useState } from 'react';
import { useVendorParams } from '../../company/profile';
import { useCompany } from '../../company/useCompany';
import { partnersRead, partnersTag, unannouncedRead } from './cache';
import { PartnerDialog } from './PartnerDialog';

const columns: Column<Partner>[] = [
  {
    key: 'name',
    header: 'Partner',
    cell: ({ partnerName, isSubprocessor }) => (
      <Row>
        <Text strong>
          <bdi>{partnerName}</bdi>
        </Text>
        {isSubprocessor && <Badge tone="brand">Subprocessor</Badge>}
      </Row>
    ),
  },
  { key: 'type', header: 'Type', cell: ({ partnerType }) => <bdi>{partnerType ?? '–'}</bdi> },
  {
    key: 'description',
    header: 'What they do',
    cell: ({ description }) => <UserText>{description ?? '–'}</UserText>,
  },
  { key: 'location', header: 'Location', cell: ({ location }) => <bdi>{location ?? '–'}</bdi> },
];

export default function PartnersPage() {
  usePage('Partners');
  const { canEdit, dashboardPath } = useCompany();
  const { toast } = useShell();
  const invalidate = useInvalidate();
  // A profile names at most 50, which is one page.
  const partners = useApiQuery(partnersRead, {
    params: useVendorParams(),
  });
  const hasNews = Boolean(useApiQuery(unannouncedRead).data?.changes.length);
  const [editing, setEditing] = useState<{ partner?: Partner }>();
  const [removing, setRemoving] = useState<Partner>();

  async function remove({ id }: Partner) {
    await api('DELETE /api/vendor-partners/:partnerId', { params: { partnerId: id } });
    await invalidate(partnersTag);
    toast({ title: 'Partner Removed' });
  }

  const actions: Column<Partner> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: (partner) => (
      <Row gap={2} wrap={false} justify="flex-end">
        <Button
          size="sm"
          aria-label={`Edit ${partner.partnerName}`}
          onClick={() => setEditing({ partner })}
        >
          Edit
        </Button>
        <Button
          size="sm"
          variant="ghost"
          aria-label={`Remove ${partner.partnerName}`}
          onClick={() => setRemoving(partner)}
        >
          Remove
        </Button>
      </Row>
    ),
  };

  return (
    <Page>
      <PageHeader
        title="Partners"
        description="The companies that your service depends on, as your public profile names them."
        actions={
          canEdit && (
            <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
              Add Partner
            </Button>
          )
        }
      />
      {canEdit && hasNews && (
        <Notice
          tone="brand"
          action={
            <ButtonLink size="sm" href={`${dashboardPath}/trust-page?tab=updates`}>
              Go to Updates
            </ButtonLink>
          }
        >
          Your subprocessors have changed since you last told your readers.
        </Notice>
      )}
      <QueryView
        query={partners}
        skeleton={<TableSkeleton rows={3} />}
        empty={
          <EmptyState
            icon={Handshake}
            title="No partners yet"
            description="Buyers want to know who else handles their data, such as your hosting provider."
          >
            {canEdit && <Button onClick={() => setEditing({})}>Add Your First Partner</Button>}
          </EmptyState>
        }
      >
        {({ items }) => (
          <DataTable
            label="Partners"
            columns={canEdit ? [...columns, actions] : columns}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </QueryView>

      {editing && (
        <PartnerDialog
          partner={editing.partner}
          others={partners.data?.items.filter(({ id }) => id !== editing.partner?.id) ?? []}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          destructive
          title="Remove this partner?"
          description={
            <>
              <bdi>{removing.partnerName}</bdi> will leave your profile.
            </>
          }
          confirmLabel="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Page>
  );
}
