import type { IncomingMessage } from 'node:http';
import { minutes, tooLarge, tooManyRequests } from '@attestry/service-kit';
import { LRUCache } from 'lru-cache';

const requestsPerMinute = 1200;
const maxBodyMegabytes = 32;

/**
 * A coarse guard against floods, counted by each replica alone. The limits that protect accounts
 * are the services', in the database.
 */
export function floodLimit(factor: number) {
  const counts = new LRUCache<string, { used: number }>({ max: 100_000, ttl: minutes(1) });

  return (ip: string) => {
    let count = counts.get(ip);
    if (!count) counts.set(ip, (count = { used: 0 }));
    if (++count.used > requestsPerMinute * factor)
      throw tooManyRequests(counts.getRemainingTTL(ip));
  };
}

export function checkBodySize({ headers }: IncomingMessage) {
  if (Number(headers['content-length']) > maxBodyMegabytes * 1024 * 1024) {
    throw tooLarge('The request is too large. A file may be 10 MB at most.');
  }
}
