import type { IncomingMessage, ServerResponse } from 'node:http';
import { isDatabaseOutage } from '../database/failures';
import { isDiskFull } from '../disk-full';
import type { Log } from '../log';
import { requestSeconds } from '../metrics';
import { discardBody } from './body';
import { isDraining } from './draining';
import { HttpError, unavailable } from './errors';

export const requestIdHeader = 'x-request-id';

interface Answering {
  req: IncomingMessage;
  res: ServerResponse;
  id: string;
  /** Read once the work is done. The route's name and never the URL, which may hold a token. */
  state: { route?: string; isQuiet?: boolean };
}

export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (isDatabaseOutage(error) || isDiskFull(error)) return unavailable(error);
  return new HttpError(500, 'internal', 'Something went wrong on our side.', { cause: error });
}

async function refuse({ req, res, id }: Answering, error: HttpError) {
  if (res.writableEnded) return;
  if (res.headersSent) return void res.destroy();
  const isReusable = await discardBody(req);
  const body = JSON.stringify(error.body);

  res.removeHeader('Content-Disposition');
  res.writeHead(error.status, {
    ...error.details.headers,
    ...(!isReusable && { Connection: 'close' }),
    [requestIdHeader]: id,
    'Cache-Control': 'no-store',
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
  });
  res.end(body);
}

/** Gives a request's work, in Koa or out of it, the error shape, a log line and a metric. */
export function createSupervisor(log: Log) {
  const { server } = log.bindings() as { server: string };

  return async (answering: Answering, work: () => Promise<unknown>) => {
    const requestId = answering.id;
    const startedAt = performance.now();
    if (isDraining()) answering.res.setHeader('Connection', 'close');

    try {
      await work();
    } catch (thrown) {
      const error = toHttpError(thrown);
      if (error.status >= 500) {
        const level = error.status === 503 ? 'warn' : 'error';
        log[level]({ requestId, err: error.cause }, 'A request failed');
      }
      await refuse(answering, error);
    }

    const { route = 'other', isQuiet } = answering.state;
    const status = answering.res.statusCode;
    const elapsed = performance.now() - startedAt;
    requestSeconds.observe({ server, route, status }, elapsed / 1000);
    const ms = Math.round(elapsed);
    log[isQuiet ? 'debug' : 'info']({ requestId, route, status, ms }, 'Answered');
  };
}
