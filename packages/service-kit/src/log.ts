import { AsyncLocalStorage } from 'node:async_hooks';
import { destination, pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/**
 * Follows one request through its log lines, its calls to other services and its events. The
 * gateway passes ids by hand: before Node 24, using this once slows a whole proxy by a quarter.
 */
export const requestId = new AsyncLocalStorage<string | undefined>();

// Drivers hang whole rows and addresses on their errors, so only these fields are logged.
function describeError(error: unknown): unknown {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { name, message, stack, code, cause } = error as Record<string, unknown>;
  return { name, message, stack, code, cause: cause ? describeError(cause) : undefined };
}

let stdout: DestinationStream | undefined;

/** In batches, to save a system call for each request. Synchronous, so that no two writes overlap. */
function openStdout() {
  const stream = destination({ sync: true, minLength: 8192, periodicFlush: 100 });
  process.once('exit', () => stream.flushSync());
  return stream;
}

let stamped = { at: 0, text: '' };

// Formatting the time is a third of a line's cost, and a busy server writes many in a millisecond.
function timestamp() {
  const at = Date.now();
  if (at !== stamped.at) stamped = { at, text: pino.stdTimeFunctions.isoTime() };
  return stamped.text;
}

export const createLog = (server: string, level: string): Log =>
  pino(
    {
      level,
      base: { server },
      timestamp: timestamp,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      mixin: () => ({ requestId: requestId.getStore() }),
    },
    (stdout ??= openStdout()),
  );
