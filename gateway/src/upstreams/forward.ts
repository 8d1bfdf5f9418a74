import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough } from 'node:stream';
import { shownCompanyHeader } from '@attestry/contracts';
import { unavailable } from '@attestry/service-kit';
import parseUrl from 'parseurl';
import type { Dispatcher, Pool } from 'undici';

// Allow-lists, both ways: a header that a service trusts can never come from outside.
const requestHeaders = new Set([
  'accept',
  'accept-encoding',
  'content-type',
  'idempotency-key',
  shownCompanyHeader,
]);
const replyHeaders = new Set([
  'cache-control',
  'content-disposition',
  'content-encoding',
  'content-length',
  'content-security-policy',
  'content-type',
  'cross-origin-resource-policy',
  'location',
  'retry-after',
  'vary',
  'x-accel-buffering',
  'x-total-capped',
  'x-total-count',
]);

const replyHeadersWithCookies = new Set([...replyHeaders, 'set-cookie']);

// For logs and metrics, as nginx has it.
const clientHungUp = 499;

function copy(allowed: Set<string>, from: IncomingHttpHeaders, to: IncomingHttpHeaders) {
  for (const name in from) if (allowed.has(name)) to[name] = from[name];
}

const hasBody = ({ method, headers }: IncomingMessage) =>
  method !== 'GET' &&
  method !== 'HEAD' &&
  (Number(headers['content-length']) > 0 || headers['transfer-encoding'] !== undefined);

interface Forwarding {
  /** Headers to send, to which those that are allowed through are added. */
  toUpstream?: IncomingHttpHeaders;
  toClient?: IncomingHttpHeaders;
  maySetCookies?: boolean;
  /** Thrown in place of passing a 404 on. */
  ifMissing?: Error;
}

/** Streams a request to an upstream and its reply back, holding neither in memory. */
export function forward(
  req: IncomingMessage,
  res: ServerResponse,
  upstream: Pool,
  { toUpstream = {}, toClient = {}, maySetCookies, ifMissing }: Forwarding,
): Promise<void> {
  // Through a pipe, because a failure destroys it, and the client must still be answered.
  const body = hasBody(req) ? req.pipe(new PassThrough()) : undefined;
  copy(requestHeaders, req.headers, toUpstream);
  if (body) toUpstream['content-length'] = req.headers['content-length'];
  const path = parseUrl(req)?.path ?? '/';

  return new Promise((resolve, reject) => {
    const hangUp = (call: Dispatcher.DispatchController) => call.abort(new Error('Hung up'));

    upstream.dispatch(
      { method: req.method ?? 'GET', path, headers: toUpstream, body },
      {
        onRequestStart(call) {
          if (res.destroyed) hangUp(call);
          else res.on('close', () => res.writableEnded || hangUp(call));
        },
        onResponseStart(call, status, headers) {
          if (status < 200) return;
          if (ifMissing && status === 404) return call.abort(ifMissing);
          copy(maySetCookies ? replyHeadersWithCookies : replyHeaders, headers, toClient);
          if (body && !req.complete) toClient.connection = 'close';
          res.writeHead(status, toClient);
        },
        onResponseData(call, chunk) {
          // Most replies come whole, and ending with one costs less than writing it.
          if (String(chunk.length) === toClient['content-length']) return void res.end(chunk);
          if (res.write(chunk)) return;
          call.pause();
          res.once('drain', () => call.resume());
        },
        onResponseEnd() {
          res.end();
          resolve();
        },
        onResponseError(call, error) {
          if (!res.destroyed) return reject(error === ifMissing ? error : unavailable(error));
          if (!res.headersSent) res.statusCode = clientHungUp;
          resolve();
        },
      },
    );
  });
}
