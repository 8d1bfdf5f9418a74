// Questionnaires that customers sent as files, which go back as the same files with the answers
// written in.
import type { CustomerQuestionnaireSummary } from '@attestry/contracts/assessments';
import {
  Badge,
  ButtonLink,
  DataTable,
  EmptyState,
  formatDate,
  NoMatches,
  Page,
  PagedView,
  PageHeader,
  pageNumber,
  ProgressBar,
  SearchInput,
  Stack,
  Text,
  useApiQuery,
  usePage,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { FileSpreadsheet, Upload } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { FilterBar, RowLink } from '../../lists/tableParts';
import { listRead, useListPath } from './queries';

const pageSize = 25;

function Progress({ counts: { done, draft, unanswered } }: CustomerQuestionnaireSummary) {
  const total = done + draft + unanswered;
  return (
    <Stack gap={1}>
      <Text size="sm">
        {done} of {total} done{draft > 0 && `, ${draft} to confirm`}
      </Text>
      <ProgressBar label="Questions done" value={done} max={total} />
    </Stack>
  );
}

function Due({ finishedAt, dueDate, overdue }: CustomerQuestionnaireSummary) {
  if (finishedAt) return <Badge tone="success">Finished {formatDate(finishedAt)}</Badge>;
  if (!dueDate) return <Text tone="muted">No due date</Text>;
  return overdue ? (
    <Badge tone="warning">Was due {formatDate(dueDate)}</Badge>
  ) : (
    <>Due {formatDate(dueDate)}</>
  );
}

const columnsFor = (path: string): Column<CustomerQuestionnaireSummary>[] => [
  {
    key: 'customer',
    header: 'Customer',
    cell: ({ id, customerName, name }) => (
      <div style={{ overflowWrap: 'anywhere' }}>
        <RowLink href={`${path}/${id}`}>
          <bdi>{customerName}</bdi>
        </RowLink>
        <Text size="sm" tone="muted">
          <bdi>{name}</bdi>
        </Text>
      </div>
    ),
  },
  { key: 'progress', header: 'Progress', width: '30%', cell: (row) => <Progress {...row} /> },
  { key: 'due', header: 'Status', width: 220, cell: (row) => <Due {...row} /> },
];

export default function ListPage() {
  usePage('Customer Files');
  const path = useListPath();
  const { canEdit, dashboardPath } = useCompany();
  const { filters, setFilters, clearFilters } = useUrlFilters({ search: '', page: '1' });
  const { search } = filters;
  const page = pageNumber(filters.page);
  const list = useApiQuery(
    listRead,
    { query: { search, page, pageSize } },
    { placeholderData: keepPreviousData, refetchOnMount: 'always' },
  );

  return (
    <Page>
      <PageHeader
        title="Customer Files"
        description="Answer a customer’s own questionnaire from your library, and send the same file back. They need no account."
        actions={
          canEdit && (
            <ButtonLink variant="primary" icon={Upload} href={`${path}/new`}>
              Answer a File
            </ButtonLink>
          )
        }
      />
      {(search || Boolean(list.data?.total)) && (
        <FilterBar role="search">
          <SearchInput
            label="Search files"
            placeholder="Customer or name"
            value={search}
            onSearch={(next) => setFilters({ search: next })}
          />
        </FilterBar>
      )}
      <PagedView
        {...{ page, pageSize }}
        query={list}
        onPage={(next) => setFilters({ page: String(next) })}
        empty={
          search ? (
            <NoMatches things="files" onClear={clearFilters} />
          ) : (
            <EmptyState
              icon={FileSpreadsheet}
              title="No files yet"
              description="Import last year’s completed questionnaire into your library first, and this year’s is drafted for you."
            >
              <ButtonLink href={`${dashboardPath}/library`}>Open Answer Library</ButtonLink>
            </EmptyState>
          )
        }
      >
        {({ items }) => (
          <DataTable
            label="Customer files"
            columns={columnsFor(path)}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </PagedView>
    </Page>
  );
}
