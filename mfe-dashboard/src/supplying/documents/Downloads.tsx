import type { DocumentDownload } from '@attestry/contracts/documents';
import { Badge, EmptyState, formatDateTime, Row, useApiQuery, type Column } from '@attestry/ui';
import { Download, Stamp } from 'lucide-react';
import { PagedTable } from '../../lists/PagedTable';
import { Reader } from './Reader';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';

const bases: Record<DocumentDownload['basis'], string> = {
  grant: 'Granted',
  evidence: 'Given as evidence',
  admin: 'Review of your listing',
};

const columns: Column<DocumentDownload>[] = [
  {
    key: 'reader',
    header: 'Downloaded by',
    cell: ({ basis, readerCompanyName, readerEmail }) => (
      <Reader
        name={readerCompanyName ?? (basis === 'admin' ? 'An admin' : 'A removed company')}
        email={readerEmail}
      />
    ),
  },
  { key: 'document', header: 'Document', cell: ({ documentTitle }) => <bdi>{documentTitle}</bdi> },
  {
    key: 'basis',
    header: 'Access',
    cell: ({ basis, stamped }) => (
      <Row>
        {bases[basis]}
        {stamped && <Badge icon={Stamp}>Stamped</Badge>}
      </Row>
    ),
  },
  { key: 'at', header: 'When', width: 200, cell: ({ at }) => formatDateTime(at) },
];

export function Downloads() {
  const [page, setPage] = usePageNumber();
  return (
    <PagedTable
      label="Downloads"
      columns={columns}
      page={page}
      onPage={setPage}
      query={useApiQuery('GET /api/document-requests/downloads', { query: { page, pageSize } })}
      empty={
        <EmptyState
          icon={Download}
          title="No downloads yet"
          description="See here who downloads what you grant or give as evidence. Readers of public documents are only counted."
        />
      }
    />
  );
}
