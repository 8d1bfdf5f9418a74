// A campaign's live board: who is affected, and who has yet to say.
import {
  recipientStatuses,
  recipientStatusLabels,
  type Campaign,
  type CampaignRecipient,
} from '@attestry/contracts/assessments';
import {
  Button,
  ErrorState,
  formatDate,
  formatDateTime,
  formatNumber,
  hasStatus,
  Loading,
  NoMatches,
  NotFoundPage,
  Notice,
  oneOf,
  Page,
  PagedView,
  PageHeader,
  pageNumber,
  SearchInput,
  Select,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  usePage,
  UserText,
  useUrlFilters,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useCompany } from '../../../company/useCompany';
import { FilterBar } from '../../../lists/tableParts';
import { BackLink } from '../../../navigation/BackLink';
import { campaignsPath } from '../../../navigation/campaignPaths';
import { tierFilterOptions, tierFilters } from '../../suppliers/tiers';
import { campaignRead, recipientsRead } from '../cache';
import { countOf, countWith } from '../status';
import { CampaignActions } from './CampaignActions';
import { Counts } from './Counts';
import { EnterAnswerDialog, HistoryDialog, RaiseFindingDialog } from './recipientDialogs';
import { RecipientTable, type RecipientTask } from './RecipientTable';

const pageSize = 50;
const live = { refetchInterval: 5000 };
const dialogs = { history: HistoryDialog, enter: EnterAnswerDialog, finding: RaiseFindingDialog };
const statusOptions = recipientStatuses.map((value) => ({
  value,
  label: recipientStatusLabels[value],
}));

function Board({ campaign }: { campaign: Campaign }) {
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    status: '',
    tier: '',
    page: '1',
  });
  const page = pageNumber(filters.page);
  const query = {
    search: filters.search || undefined,
    status: oneOf(recipientStatuses, filters.status),
    tier: oneOf(tierFilters, filters.tier),
  };
  const recipients = useApiQuery(
    recipientsRead,
    { params: { campaignId: campaign.id }, query: { ...query, page, pageSize } },
    { ...live, placeholderData: keepPreviousData },
  );
  // Held here, since an arriving answer may move its row off this page.
  const [open, setOpen] = useState<{ task: RecipientTask; recipient: CampaignRecipient }>();
  const OpenDialog = open && dialogs[open.task];

  return (
    <>
      <Counts campaign={campaign} chosen={filters} onChoose={setFilters} />
      <Stack gap={3}>
        <FilterBar>
          <SearchInput
            label="Search suppliers"
            placeholder="Search suppliers"
            value={filters.search}
            onSearch={(search) => setFilters({ search })}
          />
          <Select
            aria-label="Status"
            placeholder="All Statuses"
            options={statusOptions}
            value={filters.status}
            onChange={({ target }) => setFilters({ status: target.value })}
          />
          <Select
            aria-label="Tier"
            placeholder="All Tiers"
            options={tierFilterOptions}
            value={filters.tier}
            onChange={({ target }) => setFilters({ tier: target.value })}
          />
        </FilterBar>
        <PagedView
          query={recipients}
          {...{ page, pageSize }}
          onPage={(next) => setFilters({ page: String(next) })}
          empty={<NoMatches things="suppliers" onClear={clearFilters} />}
        >
          {({ items }) => (
            <RecipientTable
              campaign={campaign}
              rows={items}
              onOpen={(task, recipient) => setOpen({ task, recipient })}
            />
          )}
        </PagedView>
      </Stack>
      {OpenDialog && (
        <OpenDialog
          campaign={campaign}
          recipient={open.recipient}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

function Question({ description, questions }: Campaign) {
  if (!description && questions.length === 0) return null;
  return (
    <details>
      <summary>What suppliers were asked</summary>
      <Stack gap={2} style={{ paddingTop: 'var(--space-2)' }}>
        {description && <UserText>{description}</UserText>}
        {questions.map((question, index) => (
          <Text key={question} tone="secondary">
            {index + 1}. <bdi>{question}</bdi>
          </Text>
        ))}
      </Stack>
    </details>
  );
}

function summaryOf(campaign: Campaign) {
  const { closedAt, dueDate } = campaign;
  const all = countOf(campaign);
  const replied = `${formatNumber(all - countWith(campaign, 'no_reply'))} of ${formatNumber(all)} replied`;
  return `${replied} · ${closedAt ? `Closed on ${formatDate(closedAt)}` : `Due on ${formatDate(dueDate)}`}`;
}

export default function BoardPage({ params }: { params: { campaignId: string } }) {
  const { dashboardPath } = useCompany();
  const query = useApiQuery(campaignRead, { params: { campaignId: params.campaignId } }, live);
  const { data: campaign, error, dataUpdatedAt } = query;
  usePage(campaign?.title ?? 'Campaign');
  if (hasStatus(error, 404)) return <NotFoundPage />;

  return (
    <Page>
      <BackLink href={campaignsPath(dashboardPath)}>Campaigns</BackLink>
      <PageHeader
        title={<bdi>{campaign?.title ?? 'Campaign'}</bdi>}
        description={campaign && summaryOf(campaign)}
        actions={campaign && <CampaignActions campaign={campaign} />}
      />
      {campaign ? (
        <>
          {error && (
            <Notice
              tone="warning"
              title="The board is not up to date"
              action={
                <Button size="sm" onClick={() => void query.refetch()}>
                  Retry
                </Button>
              }
            >
              It shows the answers of {formatDateTime(new Date(dataUpdatedAt).toISOString())}.
            </Notice>
          )}
          <Question {...campaign} />
          <Board campaign={campaign} />
        </>
      ) : error ? (
        <ErrorState error={error} onRetry={query.refetch} />
      ) : (
        <Loading>
          <Skeleton height={420} />
        </Loading>
      )}
    </Page>
  );
}
