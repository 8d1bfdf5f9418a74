import { later, seconds, type Clock } from '../clock';
import type { Db } from '../database/connect';
import { rowsOf } from '../database/queries';
import { requestId, type Log } from '../log';
import { startLoop, type Loop } from '../loop';

export interface QueuedEvent {
  id: string;
  type: string;
  payload: unknown;
  expiresAt: Date | null;
  attempts: number;
  requestId: string | null;
}

export interface QueueContext {
  db: Db;
  clock: Clock;
  log: Log;
}

interface Queue {
  table: 'outbox' | 'inbox';
  batchSize: number;
  longestDelay: number;
  maxAttempts: number;
  /** Failures up to this many are expected, as at start-up, and not worth a warning. */
  quietAttempts: number;
  work(event: QueuedEvent): Promise<void>;
  finish(event: QueuedEvent): Promise<unknown>;
}

// Renewed while the work lasts, so it can be short: a killed worker's rows wait only this long.
const lease = seconds(9);

// A lease rather than a held lock: the claim commits before the work starts, so no transaction
// stays open across a network call. An id cursor would skip rows that commit out of order.
const claim = `
  with due as materialized (
    select id from :table: where due_at <= :now order by position limit :batchSize
    for update skip locked
  ), claimed as (
    update :table: set due_at = :leasedUntil, attempts = attempts + 1
    where id in (select id from due)
    returning *
  )
  select * from claimed order by position`;

/** Works through a table's due rows, on any number of replicas at once. */
export function startQueue({ db, clock, log }: QueueContext, queue: Queue): Loop {
  const { table, batchSize } = queue;

  async function retryLater({ id, type, attempts }: QueuedEvent, err: unknown) {
    const isDead = attempts >= queue.maxAttempts;
    const delay = Math.min(seconds(2 ** (attempts - 2)), queue.longestDelay);
    const level = isDead ? 'error' : attempts > queue.quietAttempts ? 'warn' : 'debug';
    log[level](
      { err, table, type, attempts },
      isDead ? 'Gave up on an event' : 'An event will be retried',
    );

    await db(table)
      .where({ id })
      .whereNotNull('dueAt')
      .update({
        lastError: String(err).replaceAll('\0', '').slice(0, 500),
        dueAt: isDead ? null : later(clock.now(), delay),
        deadAt: isDead ? clock.now() : null,
      });
  }

  async function workUnderLease(event: QueuedEvent) {
    const renewal = setInterval(() => {
      db(table)
        .where({ id: event.id })
        .whereNotNull('dueAt')
        .update({ dueAt: later(clock.now(), lease) })
        .catch((err: unknown) => log.warn({ err, table }, 'Could not renew a lease'));
    }, lease / 3);
    await queue.work(event).finally(() => clearInterval(renewal));
  }

  async function attempt(event: QueuedEvent) {
    try {
      if (!event.expiresAt || event.expiresAt > clock.now()) await workUnderLease(event);
      await queue.finish(event);
    } catch (error) {
      await retryLater(event, error);
    }
  }

  return startLoop(
    seconds(1),
    async (isStopping) => {
      while (!isStopping()) {
        const now = clock.now();
        const leasedUntil = later(now, lease);
        const batch = await rowsOf<QueuedEvent>(db, claim, { table, now, leasedUntil, batchSize });
        await Promise.all(
          batch.map((event) => requestId.run(event.requestId ?? undefined, attempt, event)),
        );
        if (batch.length < batchSize) return;
      }
    },
    (err) => log.warn({ err, table }, 'Could not read the queue'),
  );
}
