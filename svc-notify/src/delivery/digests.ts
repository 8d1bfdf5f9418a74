import { digestHour } from '@attestry/contracts/notify';
import { hours, later, minutes } from '@attestry/service-kit';
import type { Notice } from '../messages/message';
import type { PreferenceRow } from '../preferences/store';
import type { Notify } from '../service';
import type { SendMails } from './send-mails';

type Entry = Notice & { id: string; createdAt: Date };

const entriesShown = 100;

/** A digest's day runs from one morning to the next, where its reader is. */
const dayOf = (instant: Date, timeZone: string) =>
  later(instant, -hours(digestHour)).toLocaleDateString('sv', { timeZone });

function digestOf(entries: Entry[]) {
  const count = entries.length === 1 ? '1 update' : `${entries.length} updates`;
  const more = entries.length - entriesShown;
  return {
    subject: `Your daily digest: ${count}`,
    summary: 'This is what has happened since your last digest.',
    entries: entries.slice(0, entriesShown),
    details: more > 0 ? [`There are ${more} more behind the bell in your dashboard.`] : [],
    footnote: 'You can choose what comes in this digest under Settings.',
  };
}

export function digestJob({ db, clock, log, every }: Notify, sendMails: SendMails) {
  async function sendTo({ accountId, email, timeZone }: PreferenceRow) {
    const today = dayOf(clock.now(), timeZone);
    const waiting = await db('digestEntries')
      .where({ accountId })
      .orderBy(['createdAt', 'id'])
      .select<Entry[]>();
    const due = waiting.filter(({ createdAt }) => dayOf(createdAt, timeZone) < today);
    const last = due.at(-1);
    if (!last) return;

    // Under the same id, a digest that was sent just before a crash is not sent again.
    const cause = { eventId: `digest ${last.id}`, isAwaited: false };
    const { errors } = await sendMails(cause, [{ mail: { address: email }, ...digestOf(due) }]);
    if (errors.length > 0) return log.warn({ err: errors[0] }, 'A digest will be retried');
    await db('digestEntries')
      .whereRaw('id = any(?)', [due.map(({ id }) => id)])
      .delete();
  }

  every('digests', minutes(10), async () => {
    const readers = await db<PreferenceRow>('mailPreferences').whereIn(
      'accountId',
      db('digestEntries').select('accountId'),
    );
    for (const reader of readers) await sendTo(reader);
  });
}
