import { taskKinds, taskSides } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  DataTable,
  EmptyState,
  NoMatches,
  oneOf,
  PagedView,
  pageNumber,
  Row,
  Select,
  Stack,
  useApiQuery,
  useSession,
  useUrlFilters,
  VisuallyHidden,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { portfolioPath } from '../../navigation/portfolioPaths';
import { tasksRead } from '../suppliers/cache';
import { tierFilterOptions, tierFilters } from '../suppliers/tiers';
import { taskColumns } from './taskColumns';
import { taskLooks } from './tasks';

const pageSize = 50;

function AllDone() {
  const { dashboardPath } = useCompany();
  return (
    <Card>
      <EmptyState
        icon={CircleCheck}
        title="Nothing needs you today"
        description="Answers to review, overdue work and suppliers due for a review appear here."
      >
        <ButtonLink href={portfolioPath(dashboardPath, { review: 'soon' })}>
          See the Next 30 Days
        </ButtonLink>
      </EmptyState>
    </Card>
  );
}

/** The one list of what needs the company now. An entry leaves it by being dealt with. */
export function Today() {
  const { canEdit, dashboardPath } = useCompany();
  const { filters, setFilters, clearFilters } = useUrlFilters({
    side: '',
    kind: '',
    tier: '',
    owner: '',
    page: '1',
  });
  const { owner } = filters;
  const mine = useSession()?.account.email ?? '';
  const kind = oneOf(taskKinds, filters.kind);
  const side = oneOf(taskSides, filters.side);
  const tier = oneOf(tierFilters, filters.tier);
  const page = pageNumber(filters.page);
  const tasks = useApiQuery(
    tasksRead,
    { query: { side, kind, tier, owner, page, pageSize } },
    { placeholderData: keepPreviousData },
  );
  const hasReviewsDue = tasks.data?.items.some((task) => task.kind === 'reassess');

  return (
    <Stack gap={3}>
      <Row justify="space-between">
        <Row>
          <Select
            aria-label="Whose work"
            placeholder="Suppliers and Customers"
            options={[
              { value: 'buyer', label: 'About your suppliers' },
              { value: 'supplier', label: 'From your customers' },
            ]}
            value={side ?? ''}
            onChange={({ target }) => setFilters({ side: target.value })}
          />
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
          <Select
            aria-label="Owner"
            placeholder="All Owners"
            options={[{ value: mine, label: 'Mine' }, ...(owner && owner !== mine ? [owner] : [])]}
            value={owner}
            onChange={({ target }) => setFilters({ owner: target.value })}
          />
        </Row>
        {canEdit && hasReviewsDue && (
          <ButtonLink
            href={portfolioPath(dashboardPath, {
              review: 'due',
              ...(tier && { tier }),
              ...(owner && { owner }),
            })}
          >
            Send Due Reviews Together
          </ButtonLink>
        )}
      </Row>
      <PagedView
        query={tasks}
        {...{ page, pageSize }}
        onPage={(next) => setFilters({ page: String(next) })}
        empty={
          side || kind || tier || owner ? (
            <NoMatches things="work" onClear={clearFilters} />
          ) : (
            <AllDone />
          )
        }
      >
        {({ items, total }) => (
          <>
            <VisuallyHidden role="status">{total} to do</VisuallyHidden>
            <DataTable
              label="Today"
              columns={taskColumns}
              rows={items}
              rowKey={({ key }) => key}
              cardsBelow={820}
            />
          </>
        )}
      </PagedView>
    </Stack>
  );
}
