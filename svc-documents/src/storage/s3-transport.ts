import http from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from './file-store';

/** An answer that S3 asks its clients to expect now and then, and to try again after. */
class StoreBusy extends Error {}

const busyStatuses = [408, 429, 500, 502, 503, 504];
const pauses = [100, 400, 1000];

export async function retrying<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const pause of pauses) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof StoreBusy || hasCode(error, 'ECONNRESET', 'EPIPE'))) throw error;
      await sleep(pause * (0.5 + Math.random()));
    }
  }
  return attempt();
}

/** The client has no deadline of its own, and retries only some requests, once, on the console. */
export const requester =
  (useSSL: boolean, idleTimeoutMs: number) =>
  (options: http.RequestOptions, onReply: (reply: http.IncomingMessage) => void) => {
    const call = (useSSL ? https : http).request({ ...options, timeout: idleTimeoutMs });
    call.on('timeout', () => call.destroy(new Error('The file store did not answer in time')));
    call.on('response', (reply) => {
      if (!busyStatuses.includes(reply.statusCode ?? 0)) return onReply(reply);
      call.emit('error', new StoreBusy(`The file store answered ${reply.statusCode}`));
      call.destroy();
    });
    return call;
  };
