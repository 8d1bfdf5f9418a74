import type { WebhookDelivery } from '@attestry/contracts/notify';
import { hours, later, minutes, OutboundError, seconds, type Trx } from '@attestry/service-kit';
import { Webhook as Signer } from 'standardwebhooks';
import type { Notify } from '../service';
import { bodyIn } from './chat';
import { hostOf, type DeliveryRow, type WebhookRow } from './store';

export const patience = seconds(15);

/** After each failed try. They add up to a little over a day. */
const delays = [seconds(5), ...[1, 5, 30].map(minutes), ...[2, 4, 7, 11].map(hours)];

const triesKept = 20;

type Try = WebhookDelivery['tries'][number];

async function post({ clock, outbound }: Notify, webhook: WebhookRow, delivery: DeliveryRow) {
  const { url, format, secret, oldSecret, oldSecretUntil } = webhook;
  const [now, startedAt] = [clock.now(), performance.now()];
  const body = bodyIn(format, delivery.payload);
  const secrets =
    oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret];
  const headers = {
    'content-type': 'application/json',
    'webhook-id': delivery.id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets
      .map((one) => new Signer(one).sign(delivery.id, now, body))
      .join(' '),
  };

  // The reply's body is not kept: on an opened range, it could show an internal page to a user.
  const outcome = await outbound
    .fetch(url, { method: 'POST', headers, body, timeout: patience, ignoreBody: true })
    .then(
      ({ status }) => ({ status, error: null }),
      (error: unknown) => {
        if (error instanceof OutboundError) return { status: null, error: error.message };
        throw error;
      },
    );
  const milliseconds = Math.round(performance.now() - startedAt);
  return { at: now.toISOString(), milliseconds, ...outcome } satisfies Try;
}

async function switchOff(
  { emit }: Notify,
  trx: Trx,
  webhook: WebhookRow,
  failure: 'failing' | 'gone',
) {
  const { id: webhookId, vendorId } = webhook;
  await trx('webhooks').where({ id: webhookId }).update({ enabled: false, failure });
  await emit(trx, 'webhook.switched-off', { vendorId, webhookId, host: hostOf(webhook), failure });
}

/** Tries a delivery once. A try that an owner asks for can succeed, but its failure costs nothing. */
export async function attempt(
  service: Notify,
  called: WebhookRow,
  sent: DeliveryRow,
  { isScheduled }: { isScheduled: boolean },
) {
  const tried = await post(service, called, sent);
  const now = service.clock.now();
  const isDelivered = tried.status !== null && tried.status >= 200 && tried.status < 300;

  return service.db.transaction(async (trx) => {
    const webhook = await trx<WebhookRow>('webhooks')
      .where({ id: called.id })
      .forNoKeyUpdate()
      .first();
    const delivery = await trx<DeliveryRow>('webhookDeliveries').where({ id: sent.id }).first();
    if (!webhook || !delivery) return undefined;

    const tries = [tried, ...delivery.tries].slice(0, triesKept);
    let changes: Partial<DeliveryRow> = {};
    if (isDelivered) {
      changes = { status: 'delivered', dueAt: null };
      await trx('webhooks')
        .where({ id: webhook.id })
        .update({ lastDeliveredAt: now, failingSince: null });
    } else if (isScheduled && delivery.status === 'pending') {
      const delay = delays[delivery.failures];
      changes = {
        failures: delivery.failures + 1,
        status: delay ? 'pending' : 'failed',
        dueAt: delay ? later(now, delay) : null,
      };
      // An answer from the address that it had before says nothing about the webhook now.
      if (webhook.url === called.url && webhook.enabled) {
        const failingSince = webhook.failingSince ?? now;
        await trx('webhooks').where({ id: webhook.id }).update({ failingSince });
        if (tried.status === 410) await switchOff(service, trx, webhook, 'gone');
        else if (failingSince <= later(now, -hours(24)))
          await switchOff(service, trx, webhook, 'failing');
      }
    }

    await trx('webhookDeliveries')
      .where({ id: delivery.id })
      .update({ ...changes, tries: JSON.stringify(tries) });
    return { ...delivery, ...changes, tries };
  });
}
