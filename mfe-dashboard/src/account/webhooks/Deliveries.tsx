import { deliveryStatuses, type WebhookDelivery } from '@attestry/contracts/notify';
import {
  api,
  Badge,
  Button,
  DataTable,
  Dialog,
  EmptyState,
  formatDateTime,
  Heading,
  NoMatches,
  oneOf,
  PagedView,
  pageNumber,
  Row,
  SectionHeader,
  Select,
  Stack,
  Text,
  TextButton,
  useApiQuery,
  useShell,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { deliveriesRead } from './cache';
import { outcomeOf, toastFor } from './looks';
import { useWebhookAction } from './useWebhookAction';

const pageSize = 25;

const statusLooks = {
  pending: { label: 'Waiting', tone: 'warning' },
  delivered: { label: 'Delivered', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
} as const;

const Payload = styled.pre`
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-muted);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

function DeliveryDialog({ delivery, onClose }: { delivery: WebhookDelivery; onClose: () => void }) {
  return (
    <Dialog size="lg" title={delivery.type} description={delivery.id} onClose={onClose}>
      <Payload>{JSON.stringify(delivery.payload, null, 2)}</Payload>
      {delivery.tries.length > 0 && (
        <Stack gap={1}>
          <Heading as="h3" size="md">
            Tries
          </Heading>
          {delivery.tries.map((tried, index) => (
            <Text key={index} size="sm" tone="secondary">
              {formatDateTime(tried.at)} · {outcomeOf(tried)} ({tried.milliseconds} ms)
            </Text>
          ))}
        </Stack>
      )}
    </Dialog>
  );
}

function Resend({ webhookId, delivery }: { webhookId: string; delivery: WebhookDelivery }) {
  const { toast } = useShell();
  const params = { webhookId, deliveryId: delivery.id };
  const resend = useWebhookAction('Could not resend', async () =>
    toast(
      toastFor(
        await api('POST /api/webhooks/:webhookId/deliveries/:deliveryId/resend', { params }),
      ),
    ),
  );
  return (
    <Button
      size="sm"
      aria-label={`Resend ${delivery.type}`}
      busy={resend.isPending}
      onClick={() => resend.mutate()}
    >
      Resend
    </Button>
  );
}

function Status({ delivery: { status, tries, nextTryAt } }: { delivery: WebhookDelivery }) {
  return (
    <Row gap={2}>
      <Badge tone={statusLooks[status].tone}>{statusLooks[status].label}</Badge>
      {status !== 'delivered' && tries[0] && (
        <Text size="sm" tone="muted">
          {outcomeOf(tries[0])}
          {nextTryAt && ` Next try: ${formatDateTime(nextTryAt)}.`}
        </Text>
      )}
    </Row>
  );
}

export function Deliveries({ webhookId }: { webhookId: string }) {
  const { filters, setFilters, clearFilters } = useUrlFilters({ status: '', page: '1' });
  const status = oneOf(deliveryStatuses, filters.status);
  const page = pageNumber(filters.page);
  const [opened, setOpened] = useState<WebhookDelivery>();
  const deliveries = useApiQuery(
    deliveriesRead,
    { params: { webhookId }, query: { status, page, pageSize } },
    { placeholderData: keepPreviousData, refetchInterval: 10_000 },
  );

  const columns: Column<WebhookDelivery>[] = [
    {
      key: 'type',
      header: 'Event',
      cell: (it) => <TextButton onClick={() => setOpened(it)}>{it.type}</TextButton>,
    },
    { key: 'at', header: 'When', cell: ({ createdAt }) => formatDateTime(createdAt) },
    { key: 'status', header: 'Outcome', width: '45%', cell: (it) => <Status delivery={it} /> },
    {
      key: 'actions',
      header: 'Actions',
      actions: true,
      align: 'end',
      cell: (it) => <Resend webhookId={webhookId} delivery={it} />,
    },
  ];

  return (
    <Stack as="section" gap={3}>
      <SectionHeader
        title="Deliveries"
        description="Those of the last 30 days. One that fails is tried again for a day."
        actions={
          <Select
            aria-label="Outcome"
            placeholder="All Outcomes"
            options={deliveryStatuses.map((value) => ({ value, label: statusLooks[value].label }))}
            value={status ?? ''}
            onChange={({ target }) => setFilters({ status: target.value })}
          />
        }
      />
      <PagedView
        query={deliveries}
        {...{ page, pageSize }}
        onPage={(next) => setFilters({ page: String(next) })}
        empty={
          status ? (
            <NoMatches things="deliveries" onClear={clearFilters} />
          ) : (
            <EmptyState
              icon={Inbox}
              title="Nothing has been sent yet"
              description="Send a test to see that the address works."
            />
          )
        }
      >
        {({ items }) => (
          <DataTable label="Deliveries" columns={columns} rows={items} rowKey={({ id }) => id} />
        )}
      </PagedView>
      {opened && <DeliveryDialog delivery={opened} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}
