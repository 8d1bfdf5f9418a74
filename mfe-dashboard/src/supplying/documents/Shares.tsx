import type { DocumentShare } from '@attestry/contracts/documents';
import {
  api,
  Badge,
  Button,
  EmptyState,
  formatDate,
  Row,
  Stack,
  Text,
  useApiQuery,
  type Column,
  type Tone,
} from '@attestry/ui';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { PagedTable } from '../../lists/PagedTable';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';
import { useRemoval } from '../../lists/useRemoval';
import { accessRequestsTag, sharesRead } from './cache';
import { ShareDialog } from './ShareDialog';

const looks: Record<DocumentShare['status'], { label: string; tone: Tone }> = {
  sent: { label: 'Not opened yet', tone: 'warning' },
  opened: { label: 'Opened', tone: 'success' },
  revoked: { label: 'Revoked', tone: 'neutral' },
  expired: { label: 'Expired', tone: 'neutral' },
};

const isRunning = ({ status }: DocumentShare) => status === 'sent' || status === 'opened';

const columns: Column<DocumentShare>[] = [
  { key: 'email', header: 'Shared with', cell: ({ email }) => <Text strong>{email}</Text> },
  {
    key: 'documents',
    header: 'Documents',
    cell: ({ documents }) =>
      documents.map(({ title }) => title).join(', ') || 'No longer on request',
  },
  { key: 'sent', header: 'Shared', width: 130, cell: ({ createdAt }) => formatDate(createdAt) },
  {
    key: 'status',
    header: 'Status',
    width: 190,
    cell: (share) => (
      <Stack gap={1} align="flex-start">
        <Badge tone={looks[share.status].tone}>{looks[share.status].label}</Badge>
        {isRunning(share) && (
          <Text size="sm" tone="muted">
            Until {formatDate(share.expiresAt)}
            {share.stamp && ', stamped'}
          </Text>
        )}
      </Stack>
    ),
  },
];

export function Shares() {
  const { canEdit } = useCompany();
  const [page, setPage] = usePageNumber();
  const [isSharing, setSharing] = useState(false);

  const removal = useRemoval<DocumentShare>({
    title: 'Revoke this share?',
    describe: ({ email }) => `${email} and their company lose the access that it gave.`,
    confirmLabel: 'Revoke',
    call: ({ id }) => api('POST /api/document-shares/:shareId/revoke', { params: { shareId: id } }),
    tags: [accessRequestsTag],
    done: 'Share Revoked',
  });

  const actions = (share: DocumentShare) =>
    isRunning(share) && (
      <Button
        size="sm"
        aria-label={`Revoke the share with ${share.email}`}
        onClick={() => removal.ask(share)}
      >
        Revoke
      </Button>
    );

  return (
    <Stack>
      <Row justify="space-between">
        <Text tone="secondary">Give someone your documents before they ask.</Text>
        {canEdit && (
          <Button variant="primary" icon={Send} onClick={() => setSharing(true)}>
            Share Documents
          </Button>
        )}
      </Row>
      <PagedTable
        label="Shares"
        columns={columns}
        actions={canEdit && actions}
        page={page}
        onPage={setPage}
        query={useApiQuery(sharesRead, { query: { page, pageSize } })}
        empty={
          <EmptyState
            icon={Send}
            title="No shares yet"
            description="A share is for one address and a period. You see when it is opened, and each download."
          />
        }
      />
      {isSharing && <ShareDialog onClose={() => setSharing(false)} />}
      {removal.dialog}
    </Stack>
  );
}
