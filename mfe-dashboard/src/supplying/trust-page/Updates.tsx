import type { ProfileUpdate } from '@attestry/contracts/vendors';
import {
  api,
  Button,
  ConfirmDialog,
  DataTable,
  EmptyState,
  formatDate,
  Notice,
  PagedView,
  Row,
  Stack,
  Text,
  useApiQuery,
  useInvalidate,
  UserText,
  useShell,
  type Column,
} from '@attestry/ui';
import { Megaphone, Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';
import { partnersTag, unannouncedRead } from '../partners/cache';
import { updatesRead, updatesTag } from './cache';
import { UpdateDialog, type UpdateDraft } from './UpdateDialog';

const columns: Column<ProfileUpdate>[] = [
  {
    key: 'update',
    header: 'Update',
    cell: ({ title, text }) => (
      <Stack gap={0}>
        <Text strong>
          <bdi>{title}</bdi>
        </Text>
        <Text as="div" size="sm" tone="secondary">
          <UserText>{text}</UserText>
        </Text>
      </Stack>
    ),
  },
  { key: 'posted', header: 'Posted', width: 140, cell: ({ postedAt }) => formatDate(postedAt) },
];

export function Updates() {
  const { canEdit, uniqueId } = useCompany();
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [page, setPage] = usePageNumber();
  const [draft, setDraft] = useState<UpdateDraft>();
  const [removing, setRemoving] = useState<ProfileUpdate>();
  const changes = useApiQuery(unannouncedRead).data?.changes.join('\n');

  async function remove({ id }: ProfileUpdate) {
    await api('DELETE /api/trust-page/updates/:updateId', { params: { updateId: id } });
    await invalidate(updatesTag, partnersTag);
    toast({ title: 'Update Removed' });
  }

  const announce = () =>
    setDraft({
      title: 'Changes to our subprocessors',
      text: changes,
      announcesSubprocessors: true,
    });
  const actions: Column<ProfileUpdate> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    width: 110,
    cell: (update) => (
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Remove ${update.title}`}
        onClick={() => setRemoving(update)}
      >
        Remove
      </Button>
    ),
  };

  return (
    <Stack>
      <Row justify="space-between">
        <Text tone="secondary">Dated news on your profile. Anyone can subscribe to it.</Text>
        {canEdit && (
          <Button variant="primary" icon={Plus} onClick={() => setDraft({ title: '', text: '' })}>
            New Update
          </Button>
        )}
      </Row>
      {canEdit && changes && (
        <Notice
          tone="brand"
          title="Your subprocessors have changed since you last told your readers"
          action={
            <Button size="sm" onClick={announce}>
              Announce
            </Button>
          }
        >
          <UserText>{changes}</UserText>
        </Notice>
      )}
      <PagedView
        {...{ page, pageSize }}
        onPage={setPage}
        query={useApiQuery(updatesRead, { params: { uniqueId }, query: { page, pageSize } })}
        empty={
          <EmptyState
            icon={Megaphone}
            title="No updates yet"
            description="Tell customers of a new report, a new subprocessor, or how a vulnerability affects you."
          />
        }
      >
        {({ items }) => (
          <DataTable
            label="Updates"
            columns={canEdit ? [...columns, actions] : columns}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </PagedView>
      {draft && <UpdateDialog draft={draft} onClose={() => setDraft(undefined)} />}
      {removing && (
        <ConfirmDialog
          destructive
          title="Remove this update?"
          description={
            <>
              <bdi>{removing.title}</bdi> will leave your profile. Mail that was sent stays sent.
            </>
          }
          confirmLabel="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Stack>
  );
}
