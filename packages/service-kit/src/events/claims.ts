// The orders in which a queue takes its due rows.
import type { Db } from '../database/connect';
import { rowsOf } from '../database/queries';

export interface QueuedEvent {
  id: string;
  type: string;
  payload: unknown;
  expiresAt: Date | null;
  attempts: number;
  requestId: string | null;
}

type Wanted = {
  table: string;
  now: Date;
  leasedUntil: Date;
  limit: number;
  /** The ids that this worker has in hand, whatever has become of their leases. */
  busy: string[];
};

/** Returns fewer than `limit` only when no more are due. */
export type Claim = (db: Db, wanted: Wanted) => Promise<QueuedEvent[]>;

// A lease rather than a held lock: the claim commits before the work starts, so no transaction
// stays open across a network call. An id cursor would skip rows that commit out of order.
const claiming = (condition: string, order: string) => `
  with due as materialized (
    select id from :table: where due_at <= :now and id <> all(:busy) and ${condition}
    order by ${order} limit :limit
    for update skip locked
  ), claimed as (
    update :table: set due_at = :leasedUntil, attempts = attempts + 1
    where id in (select id from due)
    returning *
  )
  select * from claimed order by position`;

export const awaitedLane = 'awaited';
export const bulkLane = 'bulk';

const isOrdinary = `lane not in ('${awaitedLane}', '${bulkLane}')`;
const inLaneAfter = claiming(`lane > :after and ${isOrdinary}`, 'lane, position');
const inFirstLane = claiming(isOrdinary, 'lane, position');

function oldestWhere(condition: string): Claim {
  const sql = claiming(condition, 'position');
  return (db, wanted) => rowsOf(db, sql, wanted);
}

export const oldestFirst = oldestWhere('true');
export const allButBulk = oldestWhere(`lane <> '${bulkLane}'`);
export const onlyIn = (lane: string) => oldestWhere(`lane = '${lane}'`);

/** Goes round the lanes, and takes the oldest event of each. */
export function inTurns(): Claim {
  let after: string | null = null;

  return async (db, wanted) => {
    const first = async (sql: string) =>
      (await rowsOf<QueuedEvent & { lane: string }>(db, sql, { ...wanted, after, limit: 1 }))[0];

    const claimed: QueuedEvent[] = [];
    while (claimed.length < wanted.limit) {
      const event = (after !== null && (await first(inLaneAfter))) || (await first(inFirstLane));
      after = event?.lane ?? null;
      if (!event) break;
      claimed.push(event);
    }
    return claimed;
  };
}
