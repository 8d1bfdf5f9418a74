import type { Subscriber } from '@attestry/contracts/vendors';
import {
  api,
  Button,
  ConfirmDialog,
  DataTable,
  EmptyState,
  formatDate,
  PagedView,
  useApiQuery,
  useInvalidate,
  useShell,
  type Column,
} from '@attestry/ui';
import { Bell } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';
import { subscribersRead, subscribersTag } from './cache';

const columns: Column<Subscriber>[] = [
  { key: 'email', header: 'Address', cell: ({ email }) => email },
  { key: 'since', header: 'Since', width: 140, cell: ({ confirmedAt }) => formatDate(confirmedAt) },
];

export function Subscribers() {
  const { canEdit } = useCompany();
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [page, setPage] = usePageNumber();
  const [removing, setRemoving] = useState<Subscriber>();

  async function remove({ id }: Subscriber) {
    await api('DELETE /api/trust-page/subscribers/:subscriberId', {
      params: { subscriberId: id },
    }).finally(() => invalidate(subscribersTag));
    toast({ title: 'Subscriber Removed' });
  }

  const actions: Column<Subscriber> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    width: 110,
    cell: (subscriber) => (
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Remove ${subscriber.email}`}
        onClick={() => setRemoving(subscriber)}
      >
        Remove
      </Button>
    ),
  };

  return (
    <>
      <PagedView
        {...{ page, pageSize }}
        onPage={setPage}
        query={useApiQuery(
          subscribersRead,
          { query: { page, pageSize } },
          { refetchOnMount: 'always' },
        )}
        empty={
          <EmptyState
            icon={Bell}
            title="No subscribers yet"
            description="Once your profile has an update or a subprocessor, anyone can subscribe there."
          />
        }
      >
        {({ items }) => (
          <DataTable
            label="Subscribers"
            columns={canEdit ? [...columns, actions] : columns}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </PagedView>
      {removing && (
        <ConfirmDialog
          destructive
          title="Remove this subscriber?"
          description={`${removing.email} will get no more of your updates, and is not told.`}
          confirmLabel="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}
