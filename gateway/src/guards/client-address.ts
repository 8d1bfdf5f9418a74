import type { Middleware } from 'koa';
import proxyAddr from 'proxy-addr';

/** Sets `ctx.ip`. `X-Forwarded-For` is believed only as far as trusted proxies wrote it. */
export function clientAddress(trustedProxies: string[]): Middleware {
  const isTrusted = proxyAddr.compile(trustedProxies);

  return (ctx, next) => {
    ctx.request.ip = proxyAddr(ctx.req, isTrusted);
    return next();
  };
}
