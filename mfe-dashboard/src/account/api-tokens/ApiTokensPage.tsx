// Lists and revokes the tokens with which programs act as a member. An owner sees the whole team's.
import type { ApiToken } from '@attestry/contracts/vendors';
import {
  api,
  Badge,
  Button,
  DataTable,
  EmptyState,
  formatDate,
  formatDateTime,
  Page,
  PagedView,
  PageHeader,
  pageNumber,
  TableSkeleton,
  Text,
  useApiQuery,
  usePage,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { useRemoval } from '../../lists/useRemoval';
import { apiTokensRead, apiTokensTag } from './cache';
import { NewTokenDialog } from './NewTokenDialog';

const pageSize = 50;

const columns: Column<ApiToken>[] = [
  {
    key: 'name',
    header: 'Token',
    cell: ({ name, hint }) => (
      <>
        <Text strong>
          <bdi>{name}</bdi>
        </Text>
        <Text size="sm" tone="muted">
          Ends in {hint}
        </Text>
      </>
    ),
  },
  {
    key: 'scope',
    header: 'Access',
    cell: ({ scope }) => (scope === 'write' ? 'Read and write' : 'Read'),
  },
  { key: 'holder', header: 'Acts as', cell: ({ createdBy }) => createdBy },
  {
    key: 'used',
    header: 'Last used',
    cell: ({ lastUsedAt }) => (lastUsedAt ? formatDateTime(lastUsedAt) : 'Never'),
  },
  {
    key: 'expires',
    header: 'Expires',
    cell: ({ expired, expiresAt }) =>
      expired ? (
        <Badge tone="warning">Expired {formatDate(expiresAt)}</Badge>
      ) : (
        formatDate(expiresAt)
      ),
  },
];

export default function ApiTokensPage() {
  usePage('API Tokens');
  const { role } = useCompany();
  const { filters, setFilters } = useUrlFilters({ page: '1' });
  const page = pageNumber(filters.page);
  const tokens = useApiQuery(apiTokensRead, { query: { page, pageSize } });
  const [isCreating, setCreating] = useState(false);

  const removal = useRemoval<ApiToken>({
    title: 'Revoke this token?',
    describe: ({ name }) => (
      <>
        Whatever uses <bdi>{name}</bdi> stops working at once.
      </>
    ),
    confirmLabel: 'Revoke Token',
    call: ({ id }) => api('DELETE /api/tokens/:tokenId', { params: { tokenId: id } }),
    tags: [apiTokensTag],
    done: 'Token Revoked',
  });

  const actions: Column<ApiToken> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: (token) => (
      <Button size="sm" aria-label={`Revoke ${token.name}`} onClick={() => removal.ask(token)}>
        Revoke
      </Button>
    ),
  };

  return (
    <Page>
      <PageHeader
        title="API Tokens"
        description={
          <>
            {role === 'owner' ? "Your whole team's tokens" : 'Your own tokens'}, for scripts and
            other tools. The{' '}
            <a href="/api/docs" target="_blank">
              API reference
            </a>{' '}
            lists what they can call.
          </>
        }
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
            New Token
          </Button>
        }
      />
      <PagedView
        {...{ page, pageSize }}
        onPage={(next) => setFilters({ page: String(next) })}
        query={tokens}
        skeleton={<TableSkeleton rows={3} />}
        empty={
          <EmptyState
            icon={KeyRound}
            title="No tokens yet"
            description="Feed supplier scores to a report, or send assessments from your purchasing system."
          >
            <Button onClick={() => setCreating(true)}>Create Your First Token</Button>
          </EmptyState>
        }
      >
        {({ items }) => (
          <DataTable
            label="API tokens"
            cardsBelow={820}
            columns={[...columns, actions]}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </PagedView>

      {isCreating && <NewTokenDialog onClose={() => setCreating(false)} />}
      {removal.dialog}
    </Page>
  );
}
