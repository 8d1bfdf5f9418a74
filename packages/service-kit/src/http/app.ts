import { randomUUID } from 'node:crypto';
import Koa, { type Context } from 'koa';
import { isDatabaseOutage } from '../database/failures';
import { requestId, type Log } from '../log';
import { requestSeconds } from '../metrics/registry';
import { isDraining } from '../process/draining';
import { discardBody } from './body';
import { HttpError, unavailable } from './errors';

export const requestIdHeader = 'x-request-id';

interface AppOptions {
  log: Log;
  /** Rejects while the server cannot do its work. */
  checkReady: () => Promise<unknown>;
  /** The gateway names requests itself; a service keeps the gateway's name. */
  trustsRequestId: boolean;
}

function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (isDatabaseOutage(error)) return unavailable(error);
  return new HttpError(500, 'internal', 'Something went wrong on our side.', { cause: error });
}

async function refuse(ctx: Context, error: HttpError) {
  if (ctx.headerSent) return void ctx.res.destroy();
  if (!(await discardBody(ctx.req))) ctx.set('Connection', 'close');

  ctx.respond = true;
  ctx.remove('Content-Disposition');
  ctx.set('Cache-Control', 'no-store');
  if (error.details.retryAfter) ctx.set('Retry-After', String(error.details.retryAfter));
  ctx.status = error.status;
  ctx.type = 'json';
  ctx.body = error.body;
}

/** A Koa app with what every server has: health checks, request ids, logs, metrics and the error shape. */
export function createApp({ log, checkReady, trustsRequestId }: AppOptions): Koa {
  const app = new Koa();
  const { server } = log.bindings() as { server: string };
  // Only what fails after the reply has begun arrives here, which is mostly a client hanging up.
  app.on('error', (err) => log.debug({ err }, 'A reply was cut short'));

  app.use(async (ctx, next) => {
    if (isDraining()) ctx.set('Connection', 'close');
    if (ctx.path !== '/healthz' && ctx.path !== '/readyz') return void (await next());

    const isWell =
      ctx.path === '/healthz' ||
      (!isDraining() &&
        (await checkReady().then(
          () => true,
          () => false,
        )));
    ctx.set('Cache-Control', 'no-store');
    ctx.status = isWell ? 200 : 503;
    ctx.body = isWell ? { status: 'ok' } : unavailable().body;
  });

  app.use((ctx, next) => {
    const id = (trustsRequestId && ctx.get(requestIdHeader)) || randomUUID();
    const startedAt = performance.now();
    ctx.set(requestIdHeader, id);

    return requestId.run(id, async () => {
      try {
        await next();
      } catch (thrown) {
        const error = toHttpError(thrown);
        if (error.status >= 500) {
          log[error.status === 503 ? 'warn' : 'error']({ err: error.cause }, 'A request failed');
        }
        await refuse(ctx, error);
      }
      // The route's name and never the URL, which may hold a token or an address.
      const { route = 'other', isQuiet } = ctx.state as { route?: string; isQuiet?: boolean };
      const { status } = ctx;
      const elapsed = performance.now() - startedAt;
      requestSeconds.observe({ server, route, status }, elapsed / 1000);
      log[isQuiet ? 'debug' : 'info']({ route, status, ms: Math.round(elapsed) }, 'Answered');
    });
  });

  return app;
}
