// Sends what is due, on any number of replicas. A receiver only ever waits for itself.
import { isDiskFull, later, rowsOf, seconds, startLoop, type Loop } from '@attestry/service-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Notify } from '../service';
import { attempt, patience } from './attempt';
import type { DeliveryRow, WebhookRow } from './store';

/** A replica calls each webhook once at a time, and at most this many webhooks. */
const slots = 500;

/** What a killed replica had in hand is due again after this. */
const lease = patience + seconds(5);

// The second test of `due_at` is made again on a row that another replica has just claimed.
const claimSql = `
  update webhook_deliveries set due_at = :leasedUntil
  where due_at <= :now and id in (
    select distinct on (webhook_id) it.id
    from webhook_deliveries it join webhooks on webhooks.id = webhook_id
    where due_at <= :now and enabled and webhook_id <> all(:busy)
    order by webhook_id, position
    limit :limit)
  returning *`;

export function startSender(service: Notify): Loop {
  const { db, clock, log } = service;
  const running = new Map<string, Promise<unknown>>();
  const warn = (err: unknown) =>
    log[isDiskFull(err) ? 'debug' : 'warn']({ err }, 'Could not send a webhook');

  async function send(delivery: DeliveryRow) {
    const webhook = await db<WebhookRow>('webhooks').where({ id: delivery.webhookId }).first();
    if (webhook) await attempt(service, webhook, delivery, { isScheduled: true });
  }

  async function fillSlots() {
    const now = clock.now();
    const claimed = await rowsOf<DeliveryRow>(db, claimSql, {
      now,
      leasedUntil: later(now, lease),
      busy: [...running.keys()],
      limit: slots - running.size,
    });
    for (const delivery of claimed) {
      const sending = send(delivery)
        .catch(warn)
        .finally(() => {
          running.delete(delivery.webhookId);
          void loop.wake();
        });
      running.set(delivery.webhookId, sending);
    }
  }

  const loop = startLoop(seconds(1), fillSlots, warn);
  const finished = () => Promise.all(running.values());

  return {
    async wake() {
      for (await loop.wake(); running.size > 0; await loop.wake()) await finished();
    },
    // What is left unfinished is taken up when its lease ends.
    stop: async () =>
      void (await Promise.race([
        loop.stop().then(finished),
        sleep(seconds(5), undefined, { ref: false }),
      ])),
  };
}
