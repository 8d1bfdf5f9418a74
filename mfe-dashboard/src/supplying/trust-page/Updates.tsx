import type { ProfileUpdate } from '@attestry/contracts/vendors';
import {
  api,
  Button,
  EmptyState,
  formatDate,
  Notice,
  Row,
  Stack,
  Text,
  useApiQuery,
  UserText,
  type Column,
} from '@attestry/ui';
import { Megaphone, Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { PagedTable } from '../../lists/PagedTable';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';
import { useRemoval } from '../../lists/useRemoval';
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
  const [page, setPage] = usePageNumber();
  const [draft, setDraft] = useState<UpdateDraft>();
  const changes = useApiQuery(unannouncedRead).data?.changes.join('\n');

  const removal = useRemoval<ProfileUpdate>({
    title: 'Remove this update?',
    describe: ({ title }) => (
      <>
        <bdi>{title}</bdi> will leave your profile. Mail that was sent stays sent.
      </>
    ),
    confirmLabel: 'Remove',
    call: ({ id }) => api('DELETE /api/trust-page/updates/:updateId', { params: { updateId: id } }),
    tags: [updatesTag, partnersTag],
    done: 'Update Removed',
  });

  const announce = () =>
    setDraft({
      title: 'Changes to our subprocessors',
      text: changes,
      announcesSubprocessors: true,
    });
  const actions = (update: ProfileUpdate) => (
    <Button
      size="sm"
      variant="ghost"
      aria-label={`Remove ${update.title}`}
      onClick={() => removal.ask(update)}
    >
      Remove
    </Button>
  );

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
      <PagedTable
        label="Updates"
        columns={columns}
        actions={canEdit && actions}
        page={page}
        onPage={setPage}
        query={useApiQuery(updatesRead, { params: { uniqueId }, query: { page, pageSize } })}
        empty={
          <EmptyState
            icon={Megaphone}
            title="No updates yet"
            description="Tell customers of a new report, a new subprocessor, or how a vulnerability affects you."
          />
        }
      />
      {draft && <UpdateDialog draft={draft} onClose={() => setDraft(undefined)} />}
      {removal.dialog}
    </Stack>
  );
}
