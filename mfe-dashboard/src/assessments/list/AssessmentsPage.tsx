// Sent and received assessments share this list, since one company is often both buyer and
// supplier.
import { assessmentSorts, type AssessmentStatus } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  EmptyState,
  NoMatches,
  oneOf,
  Page,
  PagedView,
  PageHeader,
  pageNumber,
  plural,
  SearchInput,
  Select,
  Stack,
  Text,
  useApiQuery,
  usePage,
  useUrlFilters,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { ClipboardCheck, Plus } from 'lucide-react';
import { Redirect, useSearchParams } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { FilterBar } from '../../lists/tableParts';
import { useUrlSort } from '../../lists/useUrlSort';
import { createPath } from '../../navigation/assessmentPaths';
import { useRememberList } from '../../navigation/wayBack';
import { statusLooks } from '../badges';
import { assessmentsRead } from '../cache';
import { AssessmentTable } from './AssessmentTable';

const pageSize = 50;

const types = [
  { value: 'sent', label: 'Sent by Me' },
  { value: 'received', label: 'Received' },
] as const;

const statuses = [
  ...Object.entries(statusLooks).map(([value, { label }]) => ({
    value: value as AssessmentStatus,
    label,
  })),
  { value: 'overdue', label: 'Overdue' } as const,
];

const chosen = <Value extends string>(options: readonly { value: Value }[], text: string) =>
  oneOf(
    options.map(({ value }) => value),
    text,
  );

export default function AssessmentsPage() {
  const vendorId = useSearchParams()[0].get('target');
  if (vendorId)
    return <Redirect replace to={`${createPath}?target=${encodeURIComponent(vendorId)}`} />;
  return <Assessments />;
}

function Assessments() {
  usePage('Risk Assessments');
  useRememberList('Risk Assessments');
  const { canEdit, isGuest } = useCompany();
  const canSend = canEdit && !isGuest;
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    type: '',
    status: '',
    page: '1',
  });
  const { search } = filters;
  const type = chosen(types, filters.type);
  const status = chosen(statuses, filters.status);
  const page = pageNumber(filters.page);
  const order = useUrlSort(assessmentSorts, { key: 'created', direction: 'desc' });
  const assessments = useApiQuery(
    assessmentsRead,
    { query: { search, type, status, page, pageSize, ...order.query } },
    { placeholderData: keepPreviousData },
  );

  const newAssessment = canSend && (
    <ButtonLink variant="primary" icon={Plus} href={createPath}>
      New Assessment
    </ButtonLink>
  );

  const empty =
    search || type || status ? (
      <NoMatches things="assessments" onClear={clearFilters} />
    ) : (
      <Card>
        <EmptyState
          icon={ClipboardCheck}
          title="No assessments yet"
          description={
            isGuest
              ? 'Requests that you are sent appear here.'
              : 'Ask a supplier to answer the security questionnaire. Requests that other companies send you appear here too.'
          }
        >
          {canSend && <ButtonLink href={createPath}>Send Your First Assessment</ButtonLink>}
        </EmptyState>
      </Card>
    );

  return (
    <Page>
      <PageHeader
        title="Risk Assessments"
        description="Those you have sent to suppliers, and those others have asked of you."
        actions={newAssessment}
      />
      <Stack gap={3}>
        <FilterBar role="search">
          <SearchInput
            label="Search assessments"
            placeholder="Search by company or contact"
            value={search}
            onSearch={(text) => setFilters({ search: text })}
          />
          <Select
            aria-label="Type"
            placeholder="All"
            options={types}
            value={type ?? ''}
            onChange={({ target }) => setFilters({ type: target.value })}
          />
          <Select
            aria-label="Status"
            placeholder="All Statuses"
            options={statuses}
            value={status ?? ''}
            onChange={({ target }) => setFilters({ status: target.value })}
          />
        </FilterBar>
        <PagedView
          query={assessments}
          {...{ page, pageSize, empty }}
          sort={order.table.sort}
          onPage={(next) => setFilters({ page: String(next) })}
          error={{ title: 'Failed to fetch assessments' }}
        >
          {({ items, total }) => (
            <>
              <Text size="sm" tone="muted" role="status">
                {plural(total, 'assessment')}
              </Text>
              <AssessmentTable assessments={items} order={order.table} />
            </>
          )}
        </PagedView>
      </Stack>
    </Page>
  );
}
