import type { ReceivedAccessRequest } from '@attestry/contracts/documents';
import {
  api,
  Checkbox,
  ConfirmDialog,
  Field,
  LeaveGuard,
  Notice,
  Text,
  Textarea,
  useApiQuery,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { useState } from 'react';
import { publishedSummaryRead } from '../answer-library/cache';
import { accessRequestsTag } from './cache';
import { PeriodField } from './PeriodField';

export interface Decision {
  kind: 'grant' | 'refuse' | 'revoke';
  request: ReceivedAccessRequest;
}

const wording = {
  grant: {
    title: 'Grant access?',
    confirmLabel: 'Grant',
    done: 'Access Granted',
    effect: 'will be able to download',
  },
  refuse: {
    title: 'Refuse this request?',
    confirmLabel: 'Refuse',
    done: 'Request Refused',
    effect: 'will be told that it cannot have',
  },
  revoke: {
    title: 'Revoke access?',
    confirmLabel: 'Revoke',
    done: 'Access Revoked',
    effect: 'will lose its grant to download',
  },
};

export function DecisionDialog({ kind, request, onClose }: Decision & { onClose: () => void }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [days, setDays] = useState(30);
  const [stamp, setStamp] = useState(request.stamp);
  const [reason, setReason] = useState('');
  const others = request.status === 'pending' ? request.waitingWith : [];
  const [withOthers, setWithOthers] = useState(others.length > 0);
  const hasRestricted = useApiQuery(publishedSummaryRead, {}, { enabled: kind === 'grant' }).data
    ?.hasRestricted;
  const { title, confirmLabel, done, effect } = wording[kind];
  const params = { accessRequestId: request.id };

  const calls = {
    grant: () =>
      api('POST /api/document-requests/:accessRequestId/grant', {
        params,
        body: { days, stamp, withOthers },
      }),
    refuse: () =>
      api('POST /api/document-requests/:accessRequestId/refuse', {
        params,
        body: { reason, withOthers },
      }),
    revoke: () => api('POST /api/document-requests/:accessRequestId/revoke', { params }),
  };

  async function decide() {
    // Also after a refusal: most often a colleague has decided first.
    await calls[kind]().finally(() => invalidate(accessRequestsTag));
    toast({ title: done });
  }

  return (
    <ConfirmDialog
      destructive={kind !== 'grant'}
      title={title}
      description={
        <>
          <bdi>{request.requesterCompanyName}</bdi>
          {request.requesterCompanyName !== request.requesterMailDomain &&
            ` (${request.requesterMailDomain})`}{' '}
          {effect} <bdi>{request.documentTitle}</bdi>.
        </>
      }
      confirmLabel={confirmLabel}
      onConfirm={decide}
      onClose={onClose}
    >
      {kind !== 'grant' && request.heldAsEvidence !== false && (
        <Notice tone="warning">
          {request.heldAsEvidence
            ? 'It can still download the file, since you gave it as evidence in an assessment.'
            : 'If you gave it the file as evidence in an assessment, it can still download it there.'}
        </Notice>
      )}
      {others.length > 0 && (
        <Checkbox
          label="The same for what was asked with it"
          description={others.join(', ')}
          checked={withOthers}
          onChange={({ target }) => setWithOthers(target.checked)}
        />
      )}
      {kind === 'grant' && hasRestricted && (
        <Text size="sm" tone="muted">
          It will also read your answers for approved readers.
        </Text>
      )}
      {kind === 'grant' && (
        <PeriodField value={days} onChange={(event) => setDays(Number(event.target.value))} />
      )}
      {kind === 'grant' && (request.documentIsPdf || withOthers) && (
        <Checkbox
          label="Stamp each copy"
          description="Every page of a downloaded PDF shows the reader’s address and the date. Your original stays as it is."
          checked={stamp}
          onChange={({ target }) => setStamp(target.checked)}
        />
      )}
      {kind === 'refuse' && (
        <Field label="Reason" optional>
          <Textarea
            rows={3}
            maxLength={1000}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        </Field>
      )}
      <LeaveGuard when={reason.trim() !== ''} />
    </ConfirmDialog>
  );
}
