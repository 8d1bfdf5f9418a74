import { taskKinds, type Task } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  DataTable,
  EmptyState,
  formatDate,
  oneOf,
  pageNumber,
  Pagination,
  QueryView,
  Row,
  Select,
  Stack,
  TableSkeleton,
  Text,
  useApiQuery,
  useUrlFilters,
  VisuallyHidden,
  type Column,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useCompany } from '../../frame/company';
import { assessmentPath } from '../../risk-assessments/paths';
import { NoWrap, RowLink } from '../../risk-assessments/tableParts';
import { assessSupplierPath, portfolioPath, supplierPath } from '../paths';
import { tierFilterOptions, tierFilters, TierMark } from '../tiers';
import { taskLooks } from './tasks';

const pageSize = 50;

function What({ task: { kind, title } }: { task: Task }) {
  const { label, icon: Icon } = taskLooks[kind];
  return (
    <Row gap={3} wrap={false}>
      <Icon color="var(--text-muted)" style={{ flex: 'none' }} />
      <div>
        <Text strong>{label}</Text>
        {title && (
          <Text size="xs" tone="muted">
            <bdi>{title}</bdi>
          </Text>
        )}
      </div>
    </Row>
  );
}

function Who({ task: { supplierId, companyName } }: { task: Task }) {
  const { dashboardPath } = useCompany();
  const name = <bdi>{companyName}</bdi>;
  if (!supplierId) return <>{name}, your customer</>;
  return <RowLink href={supplierPath(dashboardPath, { id: supplierId })}>{name}</RowLink>;
}

function Action({ task }: { task: Task }) {
  const { kind, assessmentId, findingId, supplierId, companyName } = task;
  const { canEdit } = useCompany();
  if (!canEdit && !assessmentId) return null;
  const action = canEdit ? taskLooks[kind].action : 'View';
  const href = assessmentId
    ? assessmentPath({ id: assessmentId }) + (findingId ? `?tab=findings&finding=${findingId}` : '')
    : assessSupplierPath({ id: supplierId ?? '' });
  return (
    <ButtonLink size="sm" href={href} aria-label={`${action} ${companyName}`}>
      {action}
    </ButtonLink>
  );
}

const columns: Column<Task>[] = [
  { key: 'what', header: 'What', width: '28%', cell: (task) => <What task={task} /> },
  { key: 'who', header: 'Company', width: '26%', cell: (task) => <Who task={task} /> },
  { key: 'tier', header: 'Tier', cell: ({ tier }) => tier && <TierMark tier={tier} /> },
  { key: 'owner', header: 'Owner', cell: ({ owner }) => owner && <bdi>{owner}</bdi> },
  {
    key: 'date',
    header: 'When',
    cell: ({ kind, date, late }) =>
      date && (
        <Text tone={late ? 'warning' : 'secondary'} strong={late}>
          <NoWrap>
            {late ? 'Was due' : taskLooks[kind].when} {formatDate(date)}
          </NoWrap>
        </Text>
      ),
  },
  {
    key: 'action',
    header: 'Action',
    actions: true,
    align: 'end',
    cell: (task) => <Action task={task} />,
  },
];

/** The one list of what needs the company now. An entry leaves it by being dealt with. */
export function Today() {
  const { canEdit, dashboardPath } = useCompany();
  const { filters, setFilters } = useUrlFilters({ kind: '', tier: '', page: '1' });
  const kind = oneOf(taskKinds, filters.kind);
  const tier = oneOf(tierFilters, filters.tier);
  const page = pageNumber(filters.page);
  const tasks = useApiQuery(
    'GET /api/suppliers/today',
    { query: { kind, tier, page, pageSize } },
    { placeholderData: keepPreviousData },
  );
  const hasReviewsDue = tasks.data?.items.some((task) => task.kind === 'reassess');

  return (
    <Stack gap={3}>
      <Row justify="space-between">
        <Row>
          <Select
            aria-label="Kind of work"
            placeholder="All Work"
            options={taskKinds.map((value) => ({ value, label: taskLooks[value].label }))}
            value={kind ?? ''}
            onChange={({ target }) => setFilters({ kind: target.value })}
          />
          <Select
            aria-label="Tier"
            placeholder="All Tiers"
            options={tierFilterOptions}
            value={tier ?? ''}
            onChange={({ target }) => setFilters({ tier: target.value })}
          />
        </Row>
        {canEdit && hasReviewsDue && (
          <ButtonLink href={portfolioPath(dashboardPath, { review: 'due', ...(tier && { tier }) })}>
            Send due reviews together
          </ButtonLink>
        )}
      </Row>
      <QueryView
        query={tasks}
        skeleton={<TableSkeleton />}
        empty={
          <Card>
            <EmptyState
              icon={CircleCheck}
              title={kind || tier ? 'Nothing of this kind needs you' : 'Nothing needs you today'}
              description="Answers to review, overdue work and suppliers due for a review appear here."
            >
              <ButtonLink href={portfolioPath(dashboardPath, { review: 'soon' })}>
                See the next 30 days
              </ButtonLink>
            </EmptyState>
          </Card>
        }
      >
        {({ items, total }) => (
          <>
            <VisuallyHidden role="status">{total} to do</VisuallyHidden>
            <DataTable
              label="Today"
              columns={columns}
              rows={items}
              rowKey={({ key }) => key}
              cardsBelow={820}
            />
            <Pagination
              {...{ page, pageSize, total }}
              onChange={(next) => setFilters({ page: String(next) })}
            />
          </>
        )}
      </QueryView>
    </Stack>
  );
}
