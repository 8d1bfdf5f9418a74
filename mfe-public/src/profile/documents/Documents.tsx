import { documentGroups } from '@attestry/contracts/catalog';
import type { VendorProfile } from '@attestry/contracts/vendors';
import {
  Button,
  download,
  DownloadButton,
  Heading,
  Notice,
  Row,
  Stack,
  Text,
  useInvalidate,
} from '@attestry/ui';
import { DocumentRows } from '@attestry/widgets';
import { lazy, Suspense } from 'react';
import { sentRequestsTag } from '../access/cache';
import { RequestButton, useRequesting } from '../access/RequestButton';
import type { Access } from '../access/useAccess';
import { ProfileSection } from '../ProfileSection';
import { DocumentEntry } from './DocumentEntry';

const RequestAccessDialog = lazy(
  () => import(/* webpackChunkName: "request-access" */ './RequestAccessDialog'),
);

export function Documents({ vendor, access }: { vendor: VendorProfile; access: Access }) {
  const { documents, uniqueId } = vendor;
  const { requests, askable } = access;
  const invalidate = useInvalidate();
  const [requesting, setRequesting] = useRequesting();
  const asked = askable.filter(({ id }) => [id, 'all'].includes(requesting));
  const downloadable = vendor.status === 'listed' ? documents.filter(access.canDownload) : [];

  const groups = documentGroups
    .map((name) => ({ name, members: documents.filter(({ group }) => group === name) }))
    .filter(({ members }) => members.length > 0);

  const actions = (askable.length > 1 || downloadable.length > 1) && (
    <Row data-print="hide">
      {askable.length > 1 && <RequestButton request="all">Request All</RequestButton>}
      {downloadable.length > 1 && (
        <DownloadButton
          save={() =>
            download('GET /api/vendors/:uniqueId/documents/archive', { params: { uniqueId } })
          }
          onFailure={() => invalidate(sentRequestsTag)}
        >
          {downloadable.length === documents.length
            ? 'Download All'
            : `Download ${downloadable.length} Files`}
        </DownloadButton>
      )}
    </Row>
  );

  return (
    <ProfileSection anchor="documents" title="Security Documents" actions={actions}>
      {groups.length === 0 && <Text tone="muted">This company has published no documents.</Text>}
      {requests.isError && (
        <Notice
          tone="danger"
          action={
            <Button size="sm" onClick={() => requests.refetch()}>
              Retry
            </Button>
          }
        >
          Your requests for these documents could not be loaded.
        </Notice>
      )}
      {groups.map(({ name, members }) => (
        <Stack key={name} gap={2}>
          <Heading as="h3" size="md">
            {name}
          </Heading>
          <DocumentRows>
            {members.map((document) => (
              <DocumentEntry key={document.id} {...{ document, access }} />
            ))}
          </DocumentRows>
        </Stack>
      ))}
      <Suspense>
        {access.reader === 'buyer' && !requests.isPending && asked.length > 0 && (
          <RequestAccessDialog
            {...{ askable, asked }}
            companyName={vendor.companyName}
            onClose={() => setRequesting('')}
          />
        )}
      </Suspense>
    </ProfileSection>
  );
}
