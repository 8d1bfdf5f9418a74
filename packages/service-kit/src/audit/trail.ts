import { auditDescription, visitorId, type AuditOutcome, type Endpoint } from '@attestry/contracts';
import type { EventPayload } from '@attestry/contracts/events';
import { later, minutes } from '../clock';
import { keepPlan } from '../database/session';
import type { QueueContext } from '../events/queue';
import { HttpError } from '../http/errors';
import type { Caller } from '../identity/caller';
import { newId } from '../ids';
import { detailsOf, targetOf } from './subject';

/** What a handler knows better than its contract does. */
export interface AuditNote {
  /** Who is acting, where that is not the caller, as at sign-in. Null for nobody known. */
  actor?: { id: string; email: string; isAdmin: boolean } | null;
  /** The actor's companies whose logs get the entry; by default, the one they act for. */
  vendorIds?: string[];
  /** Companies that it was done to. Their logs describe the actor without naming them. */
  otherVendorIds?: string[];
  description?: string;
  target?: string;
  targetId?: string;
  details?: Record<string, string>;
  outcome?: AuditOutcome;
}

export type Audit = (note: AuditNote) => void;

export interface AuditedCall {
  route: string;
  method: string;
  endpoint: Endpoint;
  caller: Caller | undefined;
  params: Record<string, string>;
  body?: unknown;
}

type Entry = EventPayload<'audit.recorded'>;

/** Longer than any call takes. An entry still held by then has lost its process. */
const longestHold = minutes(10);

function entryFor(call: AuditedCall, note: AuditNote, reply?: unknown) {
  const { route, method, endpoint, caller, params, body } = call;
  const { actor = caller?.account } = note;
  const isAdminCall = endpoint.access === 'admin' && actor?.isAdmin === true;
  const actedFor = caller?.company && actor && !isAdminCall ? [caller.company.id] : [];
  const reviewed = isAdminCall && method !== 'GET' && params.vendorId ? [params.vendorId] : [];
  const { vendorIds = actedFor, otherVendorIds = reviewed } = note;
  const { target, targetId } = targetOf({ params, body, reply }, endpoint.about);

  return {
    accountId: actor?.id ?? visitorId,
    accountEmail: actor?.email ?? '',
    byAdmin: actor?.isAdmin ?? false,
    tokenName: caller?.token?.name,
    ip: caller?.ip,
    action: route,
    description: note.description ?? auditDescription(route, endpoint),
    target: note.target ?? target,
    targetId: note.targetId ?? targetId,
    subject: { ...detailsOf(method, call, endpoint.about), ...note.details },
    vendorIds,
    otherVendorIds,
  } satisfies Partial<Entry>;
}

/**
 * Logs calls without their handlers' help. The entry is put in the outbox, held back, before the
 * handler runs, and released with its outcome afterwards. So however a handler writes, and wherever
 * the process dies, no change commits without an entry.
 */
export function createAuditTrail({ db, clock, log }: QueueContext) {
  async function enqueue(entry: Entry, dueAt: Date): Promise<string> {
    const id = newId();
    await db('outbox')
      .insert({
        id,
        type: 'audit.recorded',
        payload: JSON.stringify(entry),
        createdAt: clock.now(),
        dueAt,
      })
      .options(keepPlan);
    return id;
  }

  async function release(id: string, entry: Entry | undefined) {
    // No kept plan: one that was made while the outbox was empty would read all of it.
    const held = db('outbox').where({ id, attempts: 0 });
    if (!entry) return void (await held.delete());

    const released = await held.update({ payload: JSON.stringify(entry), dueAt: clock.now() });
    if (!released) await enqueue(entry, clock.now());
  }

  async function around(call: AuditedCall, handle: (audit: Audit) => unknown): Promise<unknown> {
    if (call.method === 'HEAD' || !auditDescription(call.route, call.endpoint)) {
      return handle(() => undefined);
    }

    const began = clock.now();
    let note: AuditNote | undefined;
    const entry = (outcome: AuditOutcome, reply?: unknown): Entry => ({
      ...entryFor(call, note ?? {}, reply),
      outcome: note?.outcome ?? outcome,
      at: began.toISOString(),
    });

    const id = await enqueue(entry('unconfirmed'), later(began, longestHold));
    // The held entry stands if this fails, so the caller still gets their answer.
    const settle = (final: Entry | undefined) =>
      release(id, final).catch((err: unknown) => log.warn({ err }, 'An audit entry stays held'));

    try {
      const reply = await handle((more) => (note = { ...note, ...more }));
      await settle(entry('done', reply));
      return reply;
    } catch (error) {
      const status = error instanceof HttpError ? error.status : 500;
      // Otherwise anyone could fill the log without signing in, or past a limit.
      const isNoise = status === 429 || (!call.caller?.account && !note);
      await settle(status >= 500 ? entry('unconfirmed') : isNoise ? undefined : entry('refused'));
      throw error;
    }
  }

  /** For someone signed in whom the access check turned away, even from a read. */
  async function turnedAway(call: AuditedCall) {
    const description = auditDescription(call.route, { ...call.endpoint, access: 'admin' });
    const now = clock.now();
    await enqueue(
      { ...entryFor(call, { description }), outcome: 'refused', at: now.toISOString() },
      now,
    );
  }

  return { around, turnedAway };
}

export type AuditTrail = ReturnType<typeof createAuditTrail>;
