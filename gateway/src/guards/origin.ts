import { forbidden } from '@attestry/service-kit';
import type { Middleware } from 'koa';

/** Refuses a write that another site's page made. Scripts send no Origin and pass. */
export function sameOriginWrites(publicUrl: string): Middleware {
  const { protocol } = new URL(publicUrl);

  return (ctx, next) => {
    const origin = ctx.get('origin');
    const isRead = ctx.method === 'GET' || ctx.method === 'HEAD';
    // The Host form lets `localhost` work when the public address is 127.0.0.1.
    const isOurs = origin === publicUrl || origin === `${protocol}//${ctx.get('host')}`;
    if (origin && !isRead && !isOurs) {
      throw forbidden('This request came from another site.', 'cross_origin');
    }
    return next();
  };
}
