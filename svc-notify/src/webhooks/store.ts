import {
  webhookPayload,
  type Webhook,
  type WebhookDelivery,
  type WebhookEventType,
} from '@attestry/contracts/notify';
import { newId } from '@attestry/service-kit';

export interface WebhookRow extends Pick<
  Webhook,
  'id' | 'name' | 'url' | 'format' | 'events' | 'enabled' | 'failure'
> {
  vendorId: string;
  secret: string;
  oldSecret: string | null;
  oldSecretUntil: Date | null;
  failingSince: Date | null;
  lastDeliveredAt: Date | null;
  createdAt: Date;
}

export interface DeliveryRow extends Pick<WebhookDelivery, 'id' | 'status' | 'tries'> {
  webhookId: string;
  type: WebhookEventType;
  payload: string;
  /** How many of its scheduled tries have failed. */
  failures: number;
  dueAt: Date | null;
  createdAt: Date;
}

export const hostOf = ({ url }: Pick<WebhookRow, 'url'>) => new URL(url).host;

/** Parsing drops every field that the event's public schema does not name. */
export function newDelivery(webhookId: string, type: WebhookEventType, data: object, now: Date) {
  const payload = webhookPayload(type).parse({ type, timestamp: now.toISOString(), data });
  return {
    id: `msg_${newId()}`,
    webhookId,
    type,
    payload: JSON.stringify(payload),
    createdAt: now,
  };
}

export const presentWebhook = (row: WebhookRow): Webhook => ({
  ...row,
  host: hostOf(row),
  failingSince: row.failingSince?.toISOString() ?? null,
  lastDeliveredAt: row.lastDeliveredAt?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
});

export const presentDelivery = (row: DeliveryRow): WebhookDelivery => ({
  ...row,
  payload: JSON.parse(row.payload) as WebhookDelivery['payload'],
  createdAt: row.createdAt.toISOString(),
  nextTryAt: row.dueAt?.toISOString() ?? null,
});
