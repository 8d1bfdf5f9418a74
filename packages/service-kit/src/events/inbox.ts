import type { ServiceName } from '@attestry/contracts';
import {
  events,
  isEventType,
  companiesIn,
  type EventPayload,
  type EventType,
} from '@attestry/contracts/events';
import { minutes } from '../clock';
import type { Db, Trx } from '../database/connect';
import { hashSecret } from '../ids';
import type { Loop } from '../loop';
import { isAnyPurged } from '../privacy/purged';
import type { Bus, Message } from './bus';
import {
  allButBulk,
  awaitedLane,
  bulkLane,
  inTurns,
  onlyIn,
  type Claim,
  type QueuedEvent,
} from './claims';
import { gathering } from './gathering';
import { startQueue, type QueueContext } from './queue';

export interface Received<Payload> {
  eventId: string;
  payload: Payload;
}

type JointChange<Payload> = (trx: Trx, events: Received<Payload>[]) => Promise<unknown>;

export interface Delivery<Payload = unknown> {
  eventId: string;
  /** From 1. A handler that throws is called again later. */
  attempt: number;
  /**
   * Runs `change` and marks the event handled in one transaction, so the change happens exactly
   * once. Work outside it, such as sending mail, happens at least once.
   */
  commit: (change: (trx: Trx) => Promise<unknown>) => Promise<void>;
  /** As `commit`, for a busy type: events that give the same function at once share its call. */
  commitTogether: (change: JointChange<Payload>) => Promise<void>;
}

export type EventHandler<Type extends EventType> = (
  payload: EventPayload<Type>,
  delivery: Delivery<EventPayload<Type>>,
) => Promise<void>;

export type EventHandlers = Map<
  string,
  (payload: never, delivery: Delivery<never>) => Promise<void>
>;

/** For a service whose work is slow enough to queue up. Without it, the oldest event goes first. */
export interface Turns {
  /** Events that a person is waiting for. They have slots of their own. */
  isAwaited: (type: string) => boolean;
  /** Whose turn an event takes. Those that are nobody's share one. */
  companyOf: (payload: unknown) => string | undefined;
}

export interface Lanes {
  turns?: Turns;
  /** A type that comes in floods and uses `commitTogether`. It has many slots of its own. */
  bulkType?: EventType;
}

function laneOf({ type, payload }: Message, { turns, bulkType }: Lanes) {
  if (type === bulkType) return bulkLane;
  if (turns?.isAwaited(type)) return awaitedLane;
  const company = turns?.companyOf(payload);
  // Hashed, since the row may outlast the company.
  return company ? hashSecret(company) : '';
}

/** Erases the payloads, and so any code or link in them. Resolves to those not handled before. */
async function markHandled(db: Db, ids: string[]) {
  const marked = await db('inbox')
    .whereIn('id', ids)
    .whereNotNull('payload')
    .update({ payload: null, dueAt: null, deadAt: null })
    .returning<{ id: string }[]>('id');
  return new Set(marked.map(({ id }) => id));
}

function committer<Payload>(db: Db, change: JointChange<Payload>) {
  return (received: Received<Payload>[]) =>
    db.transaction(async (trx) => {
      const marked = await markHandled(
        trx,
        received.map(({ eventId }) => eventId),
      );
      const unhandled = received.filter(({ eventId }) => marked.has(eventId));
      if (unhandled.length > 0) await change(trx, unhandled);
    });
}

/**
 * The bus only ever stores a message here. Duplicates, retries and dead letters are then the
 * same on every bus.
 */
export function startInbox(
  context: QueueContext,
  bus: Bus,
  name: ServiceName,
  handlers: EventHandlers,
  lanes: Lanes = {},
) {
  const { db, clock, log } = context;

  const committed = new WeakSet<QueuedEvent>();
  const gatherers = new WeakMap<object, (received: Received<never>) => Promise<void>>();

  async function handle(event: QueuedEvent) {
    const { id, type, payload, attempts } = event;
    const handler = handlers.get(type);
    // During a rolling release, a newer replica may know it.
    if (!handler || !isEventType(type)) throw new Error(`No handler for ${type}`);
    // Before the payload is checked, so that a purge also clears a dead letter that cannot be read.
    if (await isAnyPurged(db, companiesIn(type, payload ?? {}))) return;

    const received = { eventId: id, payload: events[type].payload.parse(payload) as never };
    await handler(received.payload, {
      eventId: id,
      attempt: attempts,
      async commit(change) {
        await committer(db, (trx) => change(trx))([received]);
        committed.add(event);
      },
      async commitTogether(change) {
        const gather = gatherers.get(change) ?? gathering(committer(db, change));
        gatherers.set(change, gather);
        await gather(received);
        committed.add(event);
      },
    });
    log.info({ type }, 'Handled an event');
  }

  const startWorker = (claim: Claim, slots = 5) =>
    startQueue(context, {
      table: 'inbox',
      claim,
      slots,
      longestDelay: minutes(5),
      maxAttempts: 30,
      quietAttempts: 0,
      work: handle,
      finish: async (event) => committed.has(event) || markHandled(db, [event.id]),
    });

  const ordinary = startWorker(lanes.turns ? inTurns() : allButBulk);
  const ofLane = new Map<string, Loop>();
  if (lanes.turns) ofLane.set(awaitedLane, startWorker(onlyIn(awaitedLane)));
  if (lanes.bulkType) ofLane.set(bulkLane, startWorker(onlyIn(bulkLane), 50));
  const all = [ordinary, ...ofLane.values()];
  const worker: Loop = {
    wake: async () => void (await Promise.all(all.map((one) => one.wake()))),
    stop: async () => void (await Promise.all(all.map((one) => one.stop()))),
  };

  const store = gathering((rows: object[]) => db('inbox').insert(rows).onConflict('id').ignore());
  const unsubscribe = bus.subscribe(name, async (message) => {
    const [now, lane] = [clock.now(), laneOf(message, lanes)];
    const payload = JSON.stringify(message.payload);
    await store({ ...message, payload, lane, createdAt: now, dueAt: now });
    void (ofLane.get(lane) ?? ordinary).wake();
  });

  return { worker, unsubscribe };
}
