import { later, type Clock } from './clock';
import type { Db } from './database/connect';
import { rowsOf } from './database/queries';
import { tooManyRequests } from './http/errors';
import { hashSecret } from './ids';

export interface Limit {
  name: string;
  max: number;
  /** In milliseconds, from the first use. */
  window: number;
  /** Tries at a code or a credential: `RATE_LIMIT_FACTOR` never raises those. */
  fixed?: boolean;
  /** What was done too often. How long to wait is added. */
  message?: string;
}

const countUse = `
  insert into rate_limits as held (key, count, resets_at) values (:key, 1, :resetsAt)
  on conflict (key) do update set
    count = case when held.resets_at <= :now then 1 else held.count + 1 end,
    resets_at = case when held.resets_at <= :now then excluded.resets_at else held.resets_at end
  returning count, resets_at`;

/** Counted in the database, so that a limit holds across replicas and restarts. */
export function createLimits(pool: Db, clock: Clock, factor: number) {
  const keyOf = (limit: Limit, subject: string) => `${limit.name}:${hashSecret(subject)}`;

  return {
    /** Counts one use, or throws a 429. Inside a transaction, pass it: a rollback uncounts. */
    async consume(limit: Limit, subject: string, db: Db = pool): Promise<void> {
      const now = clock.now();
      const [used] = await rowsOf<{ count: number; resetsAt: Date }>(db, countUse, {
        key: keyOf(limit, subject),
        now,
        resetsAt: later(now, limit.window),
      });
      const max = limit.fixed ? limit.max : Math.ceil(limit.max * factor);
      if (used && used.count > max) {
        throw tooManyRequests(used.resetsAt.getTime() - now.getTime(), limit.message);
      }
    },

    /** Gives one use back. To limit failures, consume first and refund on success: no race wins. */
    async refund(limit: Limit, subject: string, db: Db = pool): Promise<void> {
      await db('rateLimits')
        .where({ key: keyOf(limit, subject) })
        .where('count', '>', 0)
        .decrement('count');
    },

    async reset(limit: Limit, subject: string, db: Db = pool): Promise<void> {
      await db('rateLimits')
        .where({ key: keyOf(limit, subject) })
        .delete();
    },
  };
}

export type Limits = ReturnType<typeof createLimits>;
