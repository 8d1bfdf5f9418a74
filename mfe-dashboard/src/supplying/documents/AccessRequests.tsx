import type { AccessRequestStatus, ReceivedAccessRequest } from '@attestry/contracts/documents';
import {
  Badge,
  Button,
  EmptyState,
  formatDate,
  Row,
  Stack,
  Text,
  useApiQuery,
  UserText,
  type Column,
  type Tone,
} from '@attestry/ui';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { PagedTable } from '../../lists/PagedTable';
import { accessRequestsRead } from './cache';
import { DecisionDialog, type Decision } from './DecisionDialog';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';

const looks: Record<
  AccessRequestStatus,
  { label: string; tone: Tone; decisions: Decision['kind'][] }
> = {
  pending: { label: 'Waiting', tone: 'warning', decisions: ['refuse', 'grant'] },
  granted: { label: 'Granted', tone: 'success', decisions: ['revoke'] },
  refused: { label: 'Refused', tone: 'neutral', decisions: ['grant'] },
  revoked: { label: 'Revoked', tone: 'neutral', decisions: ['grant'] },
  expired: { label: 'Expired', tone: 'neutral', decisions: ['grant'] },
};

const decisionsOn = ({ status, isLatest, documentIsPrivate }: ReceivedAccessRequest) =>
  looks[status].decisions.filter((kind) => isLatest && !(kind === 'grant' && documentIsPrivate));

const decisionLabels = { grant: 'Grant', refuse: 'Refuse', revoke: 'Revoke' };

const columns: Column<ReceivedAccessRequest>[] = [
  {
    key: 'company',
    header: 'Asked by',
    cell: (request) => (
      <Stack gap={1} align="flex-start">
        <Text strong>
          <bdi>{request.requesterCompanyName}</bdi>
        </Text>
        <Text size="sm" tone="muted">
          {request.requesterEmail}
        </Text>
        {!request.requesterReviewed && <Badge tone="warning">Not reviewed by an admin</Badge>}
        {request.acceptedNdaId && <Badge tone="success">NDA accepted</Badge>}
      </Stack>
    ),
  },
  {
    key: 'document',
    header: 'Document',
    cell: ({ documentTitle, message }) => (
      <Stack gap={1}>
        <bdi>{documentTitle}</bdi>
        {message && (
          <Text as="div" size="sm" tone="muted">
            <UserText>{message}</UserText>
          </Text>
        )}
      </Stack>
    ),
  },
  { key: 'asked', header: 'Asked', width: 130, cell: ({ requestedAt }) => formatDate(requestedAt) },
  {
    key: 'status',
    header: 'Status',
    width: 160,
    cell: ({ status, expiresAt, stamp, documentIsPrivate, heldAsEvidence, grantedBy }) => (
      <Stack gap={1} align="flex-start">
        {status === 'granted' && documentIsPrivate ? (
          <Badge tone="warning">Paused</Badge>
        ) : (
          <Badge tone={looks[status].tone}>{looks[status].label}</Badge>
        )}
        {documentIsPrivate && (
          <Text size="sm" tone="muted">
            The document is private
          </Text>
        )}
        {grantedBy && (
          <Text size="sm" tone="muted">
            {grantedBy === 'domain' ? 'By approved domain' : 'By your share'}
          </Text>
        )}
        {heldAsEvidence && (
          <Text size="sm" tone="muted">
            Holds it as evidence
          </Text>
        )}
        {status === 'granted' && expiresAt && (
          <Text size="sm" tone="muted">
            Until {formatDate(expiresAt)}
            {stamp && ', stamped'}
          </Text>
        )}
      </Stack>
    ),
  },
];

export function AccessRequests() {
  const { canEdit } = useCompany();
  const [page, setPage] = usePageNumber();
  const [decision, setDecision] = useState<Decision>();

  const actions = (request: ReceivedAccessRequest) => (
    <Row gap={2} wrap={false} justify="flex-end">
      {decisionsOn(request).map((kind) => (
        <Button
          key={kind}
          size="sm"
          aria-label={`${decisionLabels[kind]}: ${request.requesterCompanyName}, ${request.documentTitle}`}
          onClick={() => setDecision({ kind, request })}
        >
          {decisionLabels[kind]}
        </Button>
      ))}
    </Row>
  );

  return (
    <Stack>
      <PagedTable
        label="Access requests"
        columns={columns}
        actions={canEdit && actions}
        page={page}
        onPage={setPage}
        query={useApiQuery(accessRequestsRead, { query: { page, pageSize } })}
        empty={
          <EmptyState
            icon={KeyRound}
            title="No requests yet"
            description="When a buyer asks for a document that you have set to On request, you decide here."
          />
        }
      />
      {decision && <DecisionDialog {...decision} onClose={() => setDecision(undefined)} />}
    </Stack>
  );
}
