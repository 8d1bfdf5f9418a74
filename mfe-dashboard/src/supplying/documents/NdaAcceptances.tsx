import type { NdaAcceptance } from '@attestry/contracts/documents';
import {
  Dialog,
  EmptyState,
  formatDate,
  formatDateTime,
  QueryView,
  SectionHeader,
  Skeleton,
  Stack,
  TextButton,
  useApiQuery,
  type Column,
} from '@attestry/ui';
import { NdaText } from '@attestry/widgets';
import { useState } from 'react';
import { PagedTable } from '../../lists/PagedTable';
import { Reader } from './Reader';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';

function WordingDialog({
  of: { ndaId, version },
  onClose,
}: {
  of: NdaAcceptance;
  onClose: () => void;
}) {
  const wording = useApiQuery('GET /api/nda/:ndaId', { params: { ndaId } });
  return (
    <Dialog
      size="lg"
      title={`Version ${version}`}
      description={wording.data && `Written on ${formatDate(wording.data.createdAt)}.`}
      onClose={onClose}
    >
      <QueryView query={wording} skeleton={<Skeleton height={160} />}>
        {({ text }) => <NdaText text={text} />}
      </QueryView>
    </Dialog>
  );
}

export function NdaAcceptances() {
  const [page, setPage] = usePageNumber();
  const [reading, setReading] = useState<NdaAcceptance>();
  const columns: Column<NdaAcceptance>[] = [
    {
      key: 'reader',
      header: 'Accepted by',
      cell: (it) => <Reader name={it.readerCompanyName} email={it.readerEmail} />,
    },
    { key: 'document', header: 'To ask for', cell: (it) => <bdi>{it.documentTitle}</bdi> },
    {
      key: 'wording',
      header: 'Wording',
      cell: (it) => <TextButton onClick={() => setReading(it)}>Version {it.version}</TextButton>,
    },
    { key: 'at', header: 'When', width: 200, cell: (it) => formatDateTime(it.acceptedAt) },
  ];

  return (
    <Stack as="section" aria-label="Acceptances">
      <SectionHeader title="Who has accepted" />
      <PagedTable
        label="Acceptances"
        columns={columns}
        page={page}
        onPage={setPage}
        query={useApiQuery('GET /api/nda/acceptances', { query: { page, pageSize } })}
        empty={<EmptyState title="Nobody yet" />}
      />
      {reading && <WordingDialog of={reading} onClose={() => setReading(undefined)} />}
    </Stack>
  );
}
