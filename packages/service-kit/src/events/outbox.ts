import { timestampOf } from '@attestry/contracts';
import { events, type EventPayload, type EventType } from '@attestry/contracts/events';
import { seconds } from '../clock';
import type { Db, Trx } from '../database/connect';
import { newId } from '../ids';
import { requestId } from '../log';
import type { Bus } from './bus';
import { oldestFirst } from './claims';
import { gathering } from './gathering';
import { startQueue, type QueueContext } from './queue';

/**
 * Writes an event in the transaction of the change it reports, so both happen or neither does.
 * Give `expiresAt` to one that carries a code or a link.
 */
export type Emit = <Type extends EventType>(
  trx: Db,
  type: Type,
  payload: EventPayload<Type>,
  options?: { expiresAt?: Date },
) => Promise<void>;

export function startOutbox(context: QueueContext, bus: Bus) {
  const { db, clock } = context;
  const remove = gathering((ids: string[]) => db('outbox').whereIn('id', ids).delete());

  const relay = startQueue(context, {
    table: 'outbox',
    claim: oldestFirst,
    slots: 50,
    longestDelay: seconds(5),
    // An absent broker says nothing about the event, so it waits for as long as it takes.
    maxAttempts: Infinity,
    quietAttempts: 4,
    work: ({ id, type, payload, expiresAt }) =>
      bus.publish({
        id,
        type,
        payload,
        expiresAt: expiresAt && timestampOf(expiresAt),
        requestId: requestId.getStore(),
      }),
    finish: ({ id }) => remove(id),
  });

  const emit: Emit = async (trx, type, payload, { expiresAt } = {}) => {
    const now = clock.now();
    await trx('outbox').insert({
      id: newId(),
      type,
      payload: JSON.stringify(events[type].payload.parse(payload)),
      createdAt: now,
      dueAt: now,
      expiresAt,
      requestId: requestId.getStore(),
    });

    const committed = trx.isTransaction ? (trx as Trx).executionPromise : Promise.resolve();
    committed.then(
      () => relay.wake(),
      () => undefined,
    );
  };

  return { emit, relay };
}
