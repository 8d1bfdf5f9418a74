import type { AccessRequest } from '@attestry/contracts/documents';
import type { ProfileDocument } from '@attestry/contracts/vendors';
import { Badge, formatDate, Text, useInvalidate } from '@attestry/ui';
import { DocumentDownload, DocumentRow } from '@attestry/widgets';
import { Clock } from 'lucide-react';
import { sentRequestsTag } from '../access/cache';
import { RequestButton } from '../access/RequestButton';
import type { Access } from '../access/useAccess';
import { AcceptedNda } from './AcceptedNda';

function describe({ status, expiresAt, requestedAt, reason, stamp }: AccessRequest) {
  switch (status) {
    case 'pending':
      return `You asked on ${formatDate(requestedAt)}. The answer will come by email.`;
    case 'granted':
      return (
        expiresAt &&
        `You have access until ${formatDate(expiresAt)}.${stamp ? ' Each copy is stamped with your address.' : ''}`
      );
    case 'refused':
      return (
        <>
          Your request was refused
          {reason ? (
            <>
              : <bdi>{reason}</bdi>
            </>
          ) : (
            '.'
          )}
        </>
      );
    case 'revoked':
      return 'The company has withdrawn your access.';
    case 'expired':
      return 'Your access has ended.';
  }
}

export function DocumentEntry({ document, access }: { document: ProfileDocument; access: Access }) {
  const invalidate = useInvalidate();
  const request = access.requestFor(document);
  const isPublic = document.visibility === 'public';

  function action() {
    if (access.canDownload(document)) {
      // A failure may mean that the access has ended.
      return <DocumentDownload document={document} onFailure={() => invalidate(sentRequestsTag)} />;
    }
    if (request?.status === 'pending') return <Badge icon={Clock}>Requested</Badge>;
    return (
      <RequestButton request={document.id} aria-label={`Request access to ${document.title}`}>
        Request Access
      </RequestButton>
    );
  }

  const note = request && !isPublic && (
    <Text size="sm" tone={request.status === 'granted' ? 'success' : 'secondary'}>
      {describe(request)} {request.acceptedNdaId && <AcceptedNda ndaId={request.acceptedNdaId} />}
    </Text>
  );

  return (
    <DocumentRow document={document} showVisibility={!isPublic} note={note}>
      {action()}
    </DocumentRow>
  );
}
