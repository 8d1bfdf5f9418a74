import { newId } from '@attestry/service-kit';
import { accountsOf } from '../messages/audiences';
import { noticeOf, type Message } from '../messages/message';
import type { Notify } from '../service';

/** At most one for each account and event, however often it is called. */
export async function addNotifications(
  { db, clock, call }: Notify,
  event: { eventId: string; type: string; aboutVendorIds: string[] },
  messages: Message[],
) {
  for (const message of messages) {
    const accounts = message.bell ? await accountsOf(call, message.bell) : [];
    if (accounts.length === 0) continue;

    const notification = { ...event, ...noticeOf(message), createdAt: clock.now() };
    await db('notifications')
      .insert(accounts.map(({ accountId }) => ({ ...notification, id: newId(), accountId })))
      .onConflict(['eventId', 'accountId'])
      .ignore();
  }
}
