import type { DocumentDownload } from '@attestry/contracts/documents';
import {
  Badge,
  DataTable,
  EmptyState,
  formatDateTime,
  Pagination,
  QueryView,
  Row,
  Stack,
  TableSkeleton,
  useApiQuery,
  type Column,
} from '@attestry/ui';
import { Download, Stamp } from 'lucide-react';
import { Reader } from './Reader';
import { pageSize, usePageNumber } from './usePageNumber';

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
    <QueryView
      query={useApiQuery('GET /api/document-requests/downloads', { query: { page, pageSize } })}
      skeleton={<TableSkeleton />}
      isEmpty={({ total }) => total === 0}
      empty={
        <EmptyState
          icon={Download}
          title="No downloads yet"
          description="See here who downloads what you grant or give as evidence. Readers of public documents are only counted."
        />
      }
    >
      {({ items, total }) => (
        <Stack>
          <DataTable label="Downloads" columns={columns} rows={items} rowKey={({ id }) => id} />
          <Pagination page={page} pageSize={pageSize} total={total} onChange={setPage} />
        </Stack>
      )}
    </QueryView>
  );
}
