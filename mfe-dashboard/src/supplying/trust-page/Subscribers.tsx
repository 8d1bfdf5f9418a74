import type { Subscriber } from '@attestry/contracts/vendors';
import { api, Button, EmptyState, formatDate, useApiQuery, type Column } from '@attestry/ui';
import { Bell } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { PagedTable } from '../../lists/PagedTable';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';
import { useRemoval } from '../../lists/useRemoval';
import { subscribersRead, subscribersTag } from './cache';

const columns: Column<Subscriber>[] = [
  { key: 'email', header: 'Address', cell: ({ email }) => email },
  { key: 'since', header: 'Since', width: 140, cell: ({ confirmedAt }) => formatDate(confirmedAt) },
];

export function Subscribers() {
  const { canEdit } = useCompany();
  const [page, setPage] = usePageNumber();

  const removal = useRemoval<Subscriber>({
    title: 'Remove this subscriber?',
    describe: ({ email }) => `${email} will get no more of your updates, and is not told.`,
    confirmLabel: 'Remove',
    call: ({ id }) =>
      api('DELETE /api/trust-page/subscribers/:subscriberId', { params: { subscriberId: id } }),
    tags: [subscribersTag],
    done: 'Subscriber Removed',
  });

  const actions = (subscriber: Subscriber) => (
    <Button
      size="sm"
      variant="ghost"
      aria-label={`Remove ${subscriber.email}`}
      onClick={() => removal.ask(subscriber)}
    >
      Remove
    </Button>
  );

  return (
    <>
      <PagedTable
        label="Subscribers"
        columns={columns}
        actions={canEdit && actions}
        page={page}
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
      />
      {removal.dialog}
    </>
  );
}
