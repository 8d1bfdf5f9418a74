import {
  findingFilters,
  findingSorts,
  findingStatusLabels,
  severities,
  severityLabels,
  type ListedFinding,
} from '@attestry/contracts/assessments';
import {
  Card,
  DataTable,
  EmptyState,
  formatDate,
  NoMatches,
  oneOf,
  PagedView,
  pageNumber,
  plural,
  Row,
  SearchInput,
  Select,
  Stack,
  Text,
  useApiQuery,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { shortened } from '../../answers/labelledQuestions';
import { FindingBadges } from '../../assessments/review/badges';
import { NoWrap, RowLink } from '../../lists/tableParts';
import { useUrlSort } from '../../lists/useUrlSort';
import { findingPath } from '../../navigation/assessmentPaths';
import { tierFilterOptions, tierFilters } from '../suppliers/tiers';
import { supplierColumn } from './supplierColumn';

const pageSize = 50;
const ages = ['30', '90', '180', '365'];
const statusLabels = {
  ...findingStatusLabels,
  unsettled: 'Open or answered',
  overdue: 'Overdue',
  all: 'All, resolved too',
};

const columns: Column<ListedFinding>[] = [
  {
    key: 'title',
    header: 'Finding',
    cell: ({ id, assessmentId, title, acceptance }) => (
      <>
        <RowLink href={findingPath(assessmentId, id)}>
          <bdi>{title}</bdi>
        </RowLink>
        {acceptance && (
          <Text size="xs" tone="muted">
            Accepted by <bdi>{acceptance.by}</bdi>: <bdi>{shortened(acceptance.reason, 160)}</bdi>
          </Text>
        )}
      </>
    ),
  },
  { ...supplierColumn, sortable: true },
  {
    key: 'severity',
    header: 'Severity',
    sortable: true,
    cell: (finding) => (
      <Row gap={1}>
        <FindingBadges finding={finding} />
      </Row>
    ),
  },
  { key: 'owner', header: 'Owner', sortable: true, cell: ({ owner }) => <bdi>{owner}</bdi> },
  {
    key: 'age',
    header: 'Age',
    sortable: true,
    cell: ({ age }) => <NoWrap>{plural(age, 'day')}</NoWrap>,
  },
  {
    key: 'due',
    header: 'Due',
    sortable: true,
    cell: ({ dueDate }) => <NoWrap>{formatDate(dueDate)}</NoWrap>,
  },
];

export function Findings() {
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    status: '',
    severity: '',
    tier: '',
    age: '',
    page: '1',
  });
  const order = useUrlSort(findingSorts, { key: 'severity', direction: 'asc' });
  const page = pageNumber(filters.page);
  const chosen = {
    search: filters.search || undefined,
    status: oneOf(findingFilters, filters.status),
    severity: oneOf(severities, filters.severity),
    tier: oneOf(tierFilters, filters.tier),
    minAge: Number(oneOf(ages, filters.age)) || undefined,
  };
  const findings = useApiQuery(
    'GET /api/findings',
    { query: { ...chosen, ...order.query, page, pageSize } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  const selects = [
    [
      'status',
      'Status',
      'Open and Accepted',
      findingFilters.map((value) => ({ value, label: statusLabels[value] })),
    ],
    [
      'severity',
      'Severity',
      'All Severities',
      severities.map((value) => ({ value, label: severityLabels[value] })),
    ],
    ['tier', 'Tier', 'All Tiers', tierFilterOptions],
    ['age', 'Age', 'Any Age', ages.map((value) => ({ value, label: `${value} days or more` }))],
  ] as const;

  return (
    <Stack gap={3}>
      <Row>
        <SearchInput
          label="Search findings, owners and suppliers"
          placeholder="Title, owner or supplier"
          value={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        {selects.map(([name, label, placeholder, options]) => (
          <Select
            key={name}
            aria-label={label}
            {...{ placeholder, options }}
            value={filters[name]}
            onChange={({ target }) => setFilters({ [name]: target.value })}
          />
        ))}
      </Row>
      <PagedView
        query={findings}
        {...{ page, pageSize }}
        onPage={(next) => setFilters({ page: String(next) })}
        empty={
          Object.values(chosen).some(Boolean) ? (
            <NoMatches things="findings" onClear={clearFilters} />
          ) : (
            <Card>
              <EmptyState
                icon={Flag}
                title="No open findings or accepted risks"
                description="Those that you raise on any assessment are listed here."
              />
            </Card>
          )
        }
      >
        {({ items }) => (
          <DataTable
            label="Findings"
            columns={columns}
            rows={items}
            rowKey={({ id }) => id}
            cardsBelow={820}
            {...order.table}
          />
        )}
      </PagedView>
    </Stack>
  );
}
