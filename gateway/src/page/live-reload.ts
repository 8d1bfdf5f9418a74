import { hashSecret } from '@attestry/service-kit';
import type { Middleware } from 'koa';
import type { Releases } from '../releases/watch';

export const liveReloadPath = '/live-reload.js';
const versionPath = '/live-reload.txt';

const script = (version: string) => `setInterval(async () => {
  const reply = await fetch('${versionPath}').catch(() => undefined);
  if (reply?.ok && (await reply.text()) !== '${version}') location.reload();
}, 500);`;

/** For development: an open page reloads when any front end has been rebuilt. */
export const serveLiveReload =
  (releases: Releases): Middleware =>
  async (ctx, next) => {
    if (ctx.path !== liveReloadPath && ctx.path !== versionPath) return void (await next());

    const served = hashSecret(JSON.stringify(releases.current));
    ctx.set('Cache-Control', 'no-store');
    ctx.type = ctx.path === liveReloadPath ? 'js' : 'text';
    ctx.body = ctx.path === liveReloadPath ? script(served) : served;
    void releases.refresh();
  };
