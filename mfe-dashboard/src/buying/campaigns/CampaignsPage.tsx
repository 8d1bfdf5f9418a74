// A campaign asks many suppliers one urgent question. Each row leads to its board.
import {
  campaignRequestPath,
  type Campaign,
  type CampaignRequest,
} from '@attestry/contracts/assessments';
import {
  Badge,
  ButtonLink,
  Card,
  DataTable,
  EmptyState,
  formatDate,
  formatNumber,
  Page,
  PagedView,
  PageHeader,
  pageNumber,
  Tabs,
  Text,
  useApiQuery,
  usePage,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { Inbox, Plus, Siren } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { NoWrap, RowLink } from '../../lists/tableParts';
import { campaignPath, newCampaignPath } from '../../navigation/campaignPaths';
import { campaignsRead } from './cache';
import { countOf, countWith, StatusBadge } from './status';

const pageSize = 50;

const dueColumn = {
  key: 'due',
  header: 'Due',
  cell: ({ dueDate, closedAt }: Campaign | CampaignRequest) =>
    closedAt ? <Badge>Closed</Badge> : <NoWrap>{formatDate(dueDate)}</NoWrap>,
};

const sentColumns = (dashboardPath: string): Column<Campaign>[] => [
  {
    key: 'title',
    header: 'Campaign',
    cell: ({ id, title, createdAt }) => (
      <>
        <RowLink href={campaignPath(dashboardPath, id)}>
          <bdi>{title}</bdi>
        </RowLink>
        <Text size="xs" tone="muted">
          Started on {formatDate(createdAt)}
        </Text>
      </>
    ),
  },
  {
    key: 'replied',
    header: 'Replied',
    cell: (it) =>
      `${formatNumber(countOf(it) - countWith(it, 'no_reply'))} of ${formatNumber(countOf(it))}`,
  },
  { key: 'affected', header: 'Affected', cell: (it) => formatNumber(countWith(it, 'affected')) },
  {
    key: 'investigating',
    header: 'Investigating',
    cell: (it) => formatNumber(countWith(it, 'investigating')),
  },
  dueColumn,
];

const receivedColumns: Column<CampaignRequest>[] = [
  {
    key: 'title',
    header: 'Question',
    cell: ({ id, title }) => (
      <RowLink href={campaignRequestPath(id)}>
        <bdi>{title}</bdi>
      </RowLink>
    ),
  },
  { key: 'from', header: 'Customer', cell: ({ requestor }) => <bdi>{requestor.companyName}</bdi> },
  {
    key: 'answer',
    header: 'Your answer',
    cell: ({ latest }) => <StatusBadge status={latest?.status ?? 'no_reply'} />,
  },
  dueColumn,
];

export default function CampaignsPage() {
  usePage('Campaigns');
  const { canEdit, dashboardPath } = useCompany();
  const { filters, setFilters } = useUrlFilters({ tab: '', page: '1' });
  const page = pageNumber(filters.page);
  const sent = useApiQuery(campaignsRead, { query: { page, pageSize } });
  const received = useApiQuery('GET /api/campaign-requests', { query: { page, pageSize } });
  const onlyReceives = sent.data?.total === 0 && Boolean(received.data?.total);
  const tab =
    (filters.tab || (onlyReceives ? 'received' : '')) === 'received' ? 'received' : 'sent';
  const paging = { page, pageSize, onPage: (next: number) => setFilters({ page: String(next) }) };

  return (
    <Page>
      <PageHeader
        title="Campaigns"
        description="One urgent question to many suppliers, such as who is affected by a new vulnerability."
        actions={
          canEdit && (
            <ButtonLink variant="primary" icon={Plus} href={newCampaignPath(dashboardPath)}>
              New Campaign
            </ButtonLink>
          )
        }
      />
      <Tabs
        label="Campaigns"
        tabs={[
          { value: 'sent', label: 'Sent', count: sent.data?.total },
          { value: 'received', label: 'Received', count: received.data?.total },
        ]}
        value={tab}
        onChange={(next) => setFilters({ tab: next })}
      >
        {tab === 'sent' ? (
          <PagedView
            query={sent}
            {...paging}
            empty={
              <Card>
                <EmptyState
                  icon={Siren}
                  title="No campaigns yet"
                  description="When a serious vulnerability is published, ask your suppliers here and watch their answers arrive."
                />
              </Card>
            }
          >
            {({ items }) => (
              <DataTable
                label="Sent campaigns"
                columns={sentColumns(dashboardPath)}
                rows={items}
                rowKey={({ id }) => id}
              />
            )}
          </PagedView>
        ) : (
          <PagedView
            query={received}
            {...paging}
            empty={
              <Card>
                <EmptyState icon={Inbox} title="No customer has asked you anything" />
              </Card>
            }
          >
            {({ items }) => (
              <DataTable
                label="Received campaigns"
                columns={receivedColumns}
                rows={items}
                rowKey={({ id }) => id}
              />
            )}
          </PagedView>
        )}
      </Tabs>
    </Page>
  );
}
