import { auditOutcomes, calendarDate } from '@attestry/contracts';
import type { AuditKind } from '@attestry/contracts/vendors';
import {
  Button,
  DataTable,
  download,
  EmptyState,
  errorMessage,
  Field,
  Input,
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
  useShell,
  useUrlFilters,
} from '@attestry/ui';
import { Download, ScrollText } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { columns, outcomeLabels } from './columns';

const pageSize = 50;

const kindLabels: Record<AuditKind, string> = {
  security: 'Access and sign-in',
  change: 'Changes',
  download: 'Downloads',
  read: 'Reads',
};

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const dateIn = (text: string) => calendarDate('Date').safeParse(text).data;

const Toolbar = styled(Row)`
  align-items: flex-end;

  > * {
    flex: 1 1 140px;
  }

  > :first-child {
    flex: 3 1 260px;
  }
`;

/** A company's log or the admins', with its filters in the URL. The export follows the filters. */
export function AuditLog({ route }: { route: 'GET /api/audit-log' | 'GET /api/admin/audit-log' }) {
  const { toast } = useShell();
  const [isExporting, setExporting] = useState(false);
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    kind: '',
    outcome: '',
    from: '',
    to: '',
    page: '1',
  });
  const query = {
    search: filters.search.trim() || undefined,
    kind: oneOf(Object.keys(kindLabels) as AuditKind[], filters.kind),
    outcome: oneOf(auditOutcomes, filters.outcome),
    from: dateIn(filters.from),
    to: dateIn(filters.to),
  };
  const page = pageNumber(filters.page);
  const log = useApiQuery(
    route,
    { query: { ...query, page, pageSize } },
    { staleTime: 0, placeholderData: (previous) => previous },
  );

  async function exportLog() {
    setExporting(true);
    await download(`${route}/export`, { query }).catch((error: unknown) =>
      toast({ title: 'Export Failed', description: errorMessage(error), variant: 'destructive' }),
    );
    setExporting(false);
  }

  const empty = Object.values(query).some(Boolean) ? (
    <NoMatches things="entries" onClear={clearFilters} />
  ) : (
    <EmptyState
      icon={ScrollText}
      title="Nothing yet"
      description="Sign-ins, changes and downloads appear here within seconds."
    />
  );

  return (
    <Stack>
      <Toolbar>
        <SearchInput
          label="Search the log"
          placeholder="Person, action, name or IP address"
          value={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        <Field label="Kind">
          <Select
            placeholder="All kinds"
            options={optionsOf(kindLabels)}
            value={query.kind ?? ''}
            onChange={(event) => setFilters({ kind: event.target.value })}
          />
        </Field>
        <Field label="Outcome">
          <Select
            placeholder="All outcomes"
            options={optionsOf(outcomeLabels)}
            value={query.outcome ?? ''}
            onChange={(event) => setFilters({ outcome: event.target.value })}
          />
        </Field>
        <Field label="From (UTC)">
          <Input
            type="date"
            value={filters.from}
            onChange={(event) => setFilters({ from: event.target.value })}
          />
        </Field>
        <Field label="To (UTC)">
          <Input
            type="date"
            value={filters.to}
            onChange={(event) => setFilters({ to: event.target.value })}
          />
        </Field>
      </Toolbar>
      <Row justify="space-between">
        <Text size="sm" tone="muted" role="status">
          {log.data && plural(log.data.total, 'entry', 'entries')}
        </Text>
        <Button size="sm" icon={Download} busy={isExporting} onClick={exportLog}>
          Export CSV
        </Button>
      </Row>
      <PagedView
        {...{ page, pageSize }}
        onPage={(next) => setFilters({ page: String(next) })}
        query={log}
        empty={empty}
      >
        {({ items }) => (
          <DataTable
            label="Audit log"
            cardsBelow={860}
            columns={columns}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </PagedView>
    </Stack>
  );
}
