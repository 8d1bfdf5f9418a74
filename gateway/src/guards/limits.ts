import { minutes, tooLarge, tooManyRequests } from '@attestry/service-kit';
import type { Middleware } from 'koa';
import { LRUCache } from 'lru-cache';

const requestsPerMinute = 1200;
const maxBodyMegabytes = 32;

/**
 * A coarse guard against floods, counted by each replica alone. The limits that protect accounts
 * are the services', in the database.
 */
export function floodLimit(factor: number): Middleware {
  const counts = new LRUCache<string, { used: number }>({ max: 100_000, ttl: minutes(1) });

  return (ctx, next) => {
    let count = counts.get(ctx.ip);
    if (!count) counts.set(ctx.ip, (count = { used: 0 }));
    if (++count.used > requestsPerMinute * factor)
      throw tooManyRequests(counts.getRemainingTTL(ctx.ip));

    if (ctx.request.length > maxBodyMegabytes * 1024 * 1024) {
      throw tooLarge('The request is too large. A file may be 10 MB at most.');
    }
    return next();
  };
}
