import type { Context, Middleware } from 'koa';
import { forward } from './forward';
import type { Identify } from './identity';
import { serviceFor } from './routing';
import type { Upstreams } from './upstreams';

export const proxyServices =
  (upstreams: Upstreams, identify: Identify): Middleware =>
  async (ctx: Context, next) => {
    const service = serviceFor(ctx.path);
    if (!service) return void (await next());

    ctx.state.route = `svc-${service}`;
    const identity = await identify(ctx);
    await forward(ctx, upstreams.pools[service], {
      headers: await identity.headersFor(service),
      maySetCookies: service === 'vendors',
    });
  };
