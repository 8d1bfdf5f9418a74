import { companiesIn, type EventPayload } from '@attestry/contracts/events';
import type { NotifyEvent } from '../messages/message';
import type { Notify } from '../service';
import { announcements } from './announcements';
import { newDelivery } from './store';

/** Makes one delivery for each webhook that wants the event, however often it is called. */
export async function queueDeliveries<Type extends NotifyEvent>(
  { db, clock, settings }: Notify,
  { eventId, type, event }: { eventId: string; type: Type; event: EventPayload<Type> },
) {
  for (const { vendorId, type: publicType, data } of announcements[type]?.(event) ?? []) {
    if (!vendorId) continue;
    const listening = () =>
      db('webhooks').where({ vendorId, enabled: true }).whereRaw('? = any(events)', [publicType]);
    if ((await listening().first('id')) === undefined) continue;

    const url = settings.PUBLIC_URL + data.url.replace(/^~/, `/dashboard/${vendorId}`);
    const now = clock.now();
    const aboutVendorIds = companiesIn(type, event);

    await db.transaction(async (trx) => {
      // Held, so that a webhook that is being deleted is either left out or takes its delivery along.
      const ids = (await listening().transacting(trx).forKeyShare().pluck('id')) as string[];
      const rows = ids.map((id) => ({
        ...newDelivery(id, publicType, { ...data, url }, now),
        ...{ eventId, aboutVendorIds, dueAt: now },
      }));
      if (rows.length > 0) await trx('webhookDeliveries').insert(rows).onConflict().ignore();
    });
  }
}
