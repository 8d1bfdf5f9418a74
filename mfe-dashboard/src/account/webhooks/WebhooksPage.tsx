// Where an owner connects the company's chat, tracker or own programs to its events.
import { maxWebhooks, type Webhook } from '@attestry/contracts/notify';
import {
  Button,
  DataTable,
  EmptyState,
  formatDateTime,
  Page,
  PageHeader,
  plural,
  QueryView,
  TableSkeleton,
  Text,
  useApiQuery,
  usePage,
  type Column,
} from '@attestry/ui';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { OwnersOnly } from '../../company/OwnersOnly';
import { useCompany } from '../../company/useCompany';
import { RowLink } from '../../lists/tableParts';
import { useLeadOn } from '../../navigation/useLeadOn';
import { webhooksRead } from './cache';
import { formatLooks, titleOf, WebhookState } from './looks';
import { SecretDialog } from './SecretDialog';
import { WebhookDialog } from './WebhookDialog';
import { WebhookDetails } from './WebhookDetails';

const columnsUnder = (listPath: string): Column<Webhook>[] => [
  {
    key: 'name',
    header: 'Webhook',
    cell: (webhook) => (
      <>
        <RowLink href={`${listPath}/${webhook.id}`}>
          <bdi>{titleOf(webhook)}</bdi>
        </RowLink>
        <Text size="sm" tone="muted">
          {formatLooks[webhook.format].label}
          {webhook.name && ` · ${webhook.host}`}
        </Text>
      </>
    ),
  },
  { key: 'events', header: 'Sends', cell: ({ events }) => plural(events.length, 'event') },
  { key: 'state', header: 'State', cell: (webhook) => <WebhookState webhook={webhook} /> },
  {
    key: 'delivered',
    header: 'Last delivered',
    cell: ({ lastDeliveredAt }) => (lastDeliveredAt ? formatDateTime(lastDeliveredAt) : 'Never'),
  },
];

function WebhookList({ listPath }: { listPath: string }) {
  usePage('Webhooks');
  const leadOn = useLeadOn();
  const webhooks = useApiQuery(webhooksRead);
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();

  return (
    <Page>
      <PageHeader
        title="Webhooks"
        description={
          <>
            Send events to Slack, Teams or your own tools. The{' '}
            <a href="/api/docs#webhooks" target="_blank">
              API reference
            </a>{' '}
            lists what each one says.
          </>
        }
        actions={
          (webhooks.data?.length ?? 0) < maxWebhooks && (
            <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
              New Webhook
            </Button>
          )
        }
      />
      <QueryView
        query={webhooks}
        skeleton={<TableSkeleton rows={2} />}
        isEmpty={(items) => items.length === 0}
        empty={
          <EmptyState
            icon={WebhookIcon}
            title="No webhooks yet"
            description="Tell a channel when a supplier answers, or open a ticket for each finding."
          >
            <Button onClick={() => setAdding(true)}>Add Your First Webhook</Button>
          </EmptyState>
        }
      >
        {(items) => (
          <DataTable
            label="Webhooks"
            columns={columnsUnder(listPath)}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </QueryView>

      {isAdding && (
        <WebhookDialog
          onClose={() => setAdding(false)}
          // A chat checks no signature, so its next step is a test.
          onAdded={(added) =>
            added.format === 'json' && added.secret
              ? setSecret(added.secret)
              : leadOn(`${listPath}/${added.id}`)
          }
        />
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </Page>
  );
}

export default function WebhooksPage({ params }: { params: { webhookId?: string } }) {
  const listPath = `${useCompany().dashboardPath}/webhooks`;
  return (
    <OwnersOnly title="Webhooks are for owners" description="Ask one of them to add or change one.">
      {params.webhookId ? (
        <WebhookDetails webhookId={params.webhookId} listPath={listPath} />
      ) : (
        <WebhookList listPath={listPath} />
      )}
    </OwnersOnly>
  );
}
