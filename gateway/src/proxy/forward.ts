import type { IncomingHttpHeaders } from 'node:http';
import { PassThrough } from 'node:stream';
import { shownCompanyHeader } from '@attestry/contracts';
import { requestId, requestIdHeader, unavailable } from '@attestry/service-kit';
import type { Context } from 'koa';
import type { Pool } from 'undici';

// Allow-lists, both ways: a header that a service trusts can never come from outside.
const requestHeaders = [
  'accept',
  'accept-encoding',
  'content-length',
  'content-type',
  'idempotency-key',
  shownCompanyHeader,
];
const replyHeaders = [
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
  'x-total-capped',
  'x-total-count',
];

const pick = (headers: IncomingHttpHeaders, names: string[]) =>
  Object.fromEntries(names.filter((name) => headers[name]).map((name) => [name, headers[name]]));

interface Forwarding {
  headers?: Record<string, string>;
  maySetCookies?: boolean;
  /** Thrown in place of passing a 404 on. */
  ifMissing?: Error;
}

/** Streams a request to an upstream and its reply back, holding neither in memory. */
export async function forward(
  ctx: Context,
  upstream: Pool,
  { headers, maySetCookies, ifMissing }: Forwarding = {},
) {
  const { req, res } = ctx;
  const isRead = ctx.method === 'GET' || ctx.method === 'HEAD';
  const hasBody = !isRead && (ctx.request.length > 0 || ctx.get('transfer-encoding') !== '');
  const hangUp = new AbortController();
  res.once('close', () => res.writableFinished || hangUp.abort());

  try {
    await upstream.stream(
      {
        method: ctx.method,
        path: ctx.path + ctx.search,
        headers: {
          ...pick(req.headers, requestHeaders),
          ...(!hasBody && { 'content-length': undefined }),
          ...headers,
          [requestIdHeader]: requestId.getStore(),
        },
        // Through a pipe, because a failure destroys it, and the client must still be answered.
        body: hasBody ? req.pipe(new PassThrough()) : undefined,
        signal: hangUp.signal,
      },
      (reply) => {
        if (ifMissing && reply.statusCode === 404) throw ifMissing;
        ctx.respond = false;
        res.writeHead(reply.statusCode, {
          ...pick(reply.headers, maySetCookies ? [...replyHeaders, 'set-cookie'] : replyHeaders),
          ...(hasBody && !req.complete && { connection: 'close' }),
        });
        return res;
      },
    );
  } catch (error) {
    if (error === ifMissing) throw error;
    if (!hangUp.signal.aborted) throw unavailable(error);
  }
}
