import { randomUUID } from 'node:crypto';
import Koa, { type Context } from 'koa';
import { requestId, type Log } from '../log';
import { isDraining } from './draining';
import { unavailable } from './errors';
import { createSupervisor, requestIdHeader } from './supervise';

interface AppOptions {
  log: Log;
  /** Rejects while the server cannot do its work. */
  checkReady: () => Promise<unknown>;
  /** A service keeps the gateway's name for a request, in `requestId`. The gateway makes it up. */
  trustsRequestId: boolean;
}

/** A Koa app with what every server has: health checks, request ids, logs, metrics and the error shape. */
export function createApp({ log, checkReady, trustsRequestId }: AppOptions): Koa {
  const app = new Koa();
  const supervise = createSupervisor(log);
  // Only what fails after the reply has begun arrives here, which is mostly a client hanging up.
  app.on('error', (err) => log.debug({ err }, 'A reply was cut short'));

  const whyNotReady = async () =>
    isDraining() ? unavailable() : checkReady().then(() => undefined, unavailable);

  async function reportHealth(ctx: Context) {
    const failure = ctx.path === '/readyz' ? await whyNotReady() : undefined;
    if (isDraining()) ctx.set('Connection', 'close');
    ctx.set('Cache-Control', 'no-store');
    ctx.status = failure?.status ?? 200;
    ctx.body = failure?.body ?? { status: 'ok' };
  }

  return app.use((ctx, next) => {
    if (ctx.path === '/healthz' || ctx.path === '/readyz') return reportHealth(ctx);

    const id = (trustsRequestId && ctx.get(requestIdHeader)) || randomUUID();
    ctx.set(requestIdHeader, id);
    const work = trustsRequestId ? () => requestId.run(id, next) : next;
    return supervise({ req: ctx.req, res: ctx.res, id, state: ctx.state }, work);
  });
}
