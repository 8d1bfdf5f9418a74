// One webhook with its deliveries, for finding out why a receiver did not hear of something.
import { webhookEvents, type Webhook } from '@attestry/contracts/notify';
import {
  ButtonLink,
  Card,
  Facts,
  formatDateTime,
  MessagePage,
  Notice,
  Page,
  PageHeader,
  QueryView,
  Skeleton,
  Stack,
  useApiQuery,
  usePage,
} from '@attestry/ui';
import { Webhook as WebhookIcon } from 'lucide-react';
import { BackLink } from '../../navigation/BackLink';
import { webhooksRead } from './cache';
import { Deliveries } from './Deliveries';
import { formatLooks, titleOf, WebhookState } from './looks';
import { WebhookActions } from './WebhookActions';

const failures = {
  failing: 'Its receiver took no delivery for a day.',
  gone: 'Its receiver answered that it is gone (410).',
};

function Trouble({ webhook: { enabled, failure, failingSince } }: { webhook: Webhook }) {
  if (failure) {
    return (
      <Notice tone="warning" title="This webhook was switched off">
        {failures[failure]} It hears of no new events until you switch it on again.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      {enabled &&
        failingSince &&
        `Every try has failed since ${formatDateTime(failingSince)}. After a day of that, the webhook is switched off.`}
    </Notice>
  );
}

function Details({ webhook, listPath }: { webhook: Webhook; listPath: string }) {
  usePage(titleOf(webhook));
  const facts = [
    { label: 'State', value: <WebhookState webhook={webhook} /> },
    { label: 'Format', value: formatLooks[webhook.format].label },
    { label: 'Host', value: webhook.host },
  ];

  return (
    <Page>
      <BackLink href={listPath}>Webhooks</BackLink>
      <PageHeader
        title={<bdi>{titleOf(webhook)}</bdi>}
        actions={<WebhookActions webhook={webhook} listPath={listPath} />}
      />
      <Stack>
        <Trouble webhook={webhook} />
        <Card>
          <Facts facts={facts} />
          <Facts
            facts={[
              {
                label: 'Sends when',
                wide: true,
                value: webhook.events.map((type) => `${webhookEvents[type].summary}.`).join(' '),
              },
            ]}
          />
        </Card>
        <Deliveries webhookId={webhook.id} />
      </Stack>
    </Page>
  );
}

export function WebhookDetails({ webhookId, listPath }: { webhookId: string; listPath: string }) {
  const webhooks = useApiQuery(webhooksRead);
  const webhook = webhooks.data?.find(({ id }) => id === webhookId);
  if (webhook) return <Details webhook={webhook} listPath={listPath} />;

  if (webhooks.data && !webhooks.isFetching) {
    return (
      <MessagePage icon={WebhookIcon} title="This webhook no longer exists">
        <ButtonLink href={listPath}>Back to Webhooks</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <Page>
      <QueryView query={webhooks} skeleton={<Skeleton height={320} />}>
        {() => <Skeleton height={320} />}
      </QueryView>
    </Page>
  );
}
