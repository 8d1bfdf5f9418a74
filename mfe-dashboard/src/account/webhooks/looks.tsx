import type { Webhook, WebhookDelivery, WebhookFormat } from '@attestry/contracts/notify';
import { Badge } from '@attestry/ui';

export const formatLooks: Record<WebhookFormat, { label: string; hint: string }> = {
  slack: { label: 'Slack', hint: 'The address of an incoming webhook for one channel.' },
  teams: {
    label: 'Microsoft Teams',
    hint: 'The address of a workflow that posts to a channel when a webhook request is received.',
  },
  json: { label: 'Signed JSON', hint: 'An https address of your own that takes a POST.' },
};

export const titleOf = ({ name, host }: Webhook) => name ?? host;

export function WebhookState({ webhook }: { webhook: Webhook }) {
  if (webhook.failure) return <Badge tone="danger">Off after failing</Badge>;
  if (!webhook.enabled) return <Badge>Off</Badge>;
  if (webhook.failingSince) return <Badge tone="warning">Failing</Badge>;
  return <Badge tone="success">On</Badge>;
}

export const outcomeOf = ({ status, error }: WebhookDelivery['tries'][number]) =>
  error ?? `The receiver answered ${status}.`;

/** Says how a test or a resend went. A failed resend leaves a delivered event delivered. */
export function toastFor({ tries: [tried] }: WebhookDelivery) {
  const description = tried && outcomeOf(tried);
  return String(tried?.status).startsWith('2')
    ? { title: 'Delivered', description }
    : { title: 'Not delivered', description, variant: 'destructive' as const };
}
