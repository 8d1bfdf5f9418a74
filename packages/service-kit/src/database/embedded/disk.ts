import { statfsSync } from 'node:fs';
import { diskFullCode } from '../../disk-full';
import type { Log } from '../../log';

const megabyte = 2 ** 20;
/** PostgreSQL crashes if it cannot write its log, so writes stop while it still can. */
const toWrite = 64 * megabyte;
/** Recovery after a crash may need a new log file. */
const toOpen = 20 * megabyte;
const freshFor = 100;

function freeBytesIn(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function watchDisk(folder: string, log: Log, freeBytes = freeBytesIn) {
  const message =
    `The disk of ${folder} is full: the database needs ${toWrite / megabyte} MB free. ` +
    'Free some space, or move DATA_DIR';
  let [free, readAt] = [Infinity, -Infinity];

  function read() {
    const wasFull = free < toWrite;
    [free, readAt] = [freeBytes(folder), performance.now()];
    if (free < toWrite && !wasFull) log.error(`${message}. Nothing can be saved until then`);
    if (free >= toWrite && wasFull) log.warn('The disk has room again');
    return free;
  }

  const refusal = () => Object.assign(new Error(message), { code: diskFullCode });
  return {
    /** Why nothing may be written now, if that is so. */
    refusalToWrite: () =>
      (performance.now() - readAt < freshFor ? free : read()) < toWrite ? refusal() : undefined,
    refusalToOpen: () => (read() < toOpen ? refusal() : undefined),
  };
}
