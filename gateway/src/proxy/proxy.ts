import type { Context, Middleware } from 'koa';
import { forward } from './forward';
import type { Identify } from './identity';
import { frontEndFor, serviceFor } from './routing';
import type { Upstreams } from './upstreams';

export const proxyAssets =
  (upstreams: Upstreams): Middleware =>
  (ctx: Context, next) => {
    const frontEnd =
      ctx.method === 'GET' || ctx.method === 'HEAD' ? frontEndFor(ctx.path) : undefined;
    if (!frontEnd) return next();

    ctx.state.route = `assets of ${frontEnd}`;
    return forward(ctx, upstreams[frontEnd]);
  };

export const proxyServices =
  (upstreams: Upstreams, identify: Identify): Middleware =>
  async (ctx: Context, next) => {
    const service = serviceFor(ctx.path);
    if (!service) return void (await next());

    ctx.state.route = `svc-${service}`;
    const identity = await identify(ctx);
    await forward(ctx, upstreams[service], {
      headers: await identity.headersFor(service),
      maySetCookies: service === 'vendors',
    });
  };
