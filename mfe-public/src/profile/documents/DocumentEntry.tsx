import type { AccessRequest } from '@attestry/contracts/documents';
import type { ProfileDocument } from '@attestry/contracts/vendors';
import {
  Badge,
  Button,
  ButtonLink,
  download,
  formatDate,
  hasStatus,
  Text,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { DocumentRow } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { Clock, Download } from 'lucide-react';
import { useLocation } from 'wouter';
import { AcceptedNda } from './AcceptedNda';

/** An insider is a member of the company, or an admin. */
export type Reader = 'visitor' | 'buyer' | 'insider';

function DownloadButton({ document }: { document: ProfileDocument }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const saving = useMutation({
    mutationFn: () =>
      download('GET /api/documents/:documentId/download', { params: { documentId: document.id } }),
    onSuccess: () => toast({ title: 'Download Started', description: document.fileName }),
    async onError(error) {
      const hasEnded = hasStatus(error, 403);
      toast({
        title: 'Download Failed',
        description: hasEnded
          ? 'You no longer have access to this document. You can ask for it again.'
          : 'Unable to download document. Please try again.',
        variant: 'destructive',
      });
      if (hasEnded) await invalidate('GET /api/document-requests/sent');
    },
  });

  return (
    <Button
      size="sm"
      icon={Download}
      aria-label={`Download ${document.title}`}
      busy={saving.isPending}
      onClick={() => saving.mutate()}
    >
      Download
    </Button>
  );
}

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

interface DocumentEntryProps {
  document: ProfileDocument;
  reader: Reader;
  /** The latest from the reader's company. */
  request: AccessRequest | undefined;
  onRequest: () => void;
}

export function DocumentEntry({ document, reader, request, onRequest }: DocumentEntryProps) {
  const [path] = useLocation();
  const isPublic = document.visibility === 'public';

  function action() {
    if (isPublic || reader === 'insider' || request?.status === 'granted') {
      return <DownloadButton document={document} />;
    }
    if (reader === 'visitor') {
      return (
        <ButtonLink size="sm" href={`/signin?next=${encodeURIComponent(path)}`}>
          Sign In to Request
        </ButtonLink>
      );
    }
    if (request?.status === 'pending') return <Badge icon={Clock}>Requested</Badge>;
    return (
      <Button size="sm" aria-label={`Request access to ${document.title}`} onClick={onRequest}>
        Request Access
      </Button>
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
