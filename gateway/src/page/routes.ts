import { randomBytes } from 'node:crypto';
import { sliceForPath, type Boot } from '@attestry/contracts/shell';
import { noSuchEndpoint, unavailable } from '@attestry/service-kit';
import type { Context, Middleware } from 'koa';
import { pagePolicy } from '../guards/headers';
import type { Identify, Identity } from '../proxy/identity';
import type { Upstreams } from '../proxy/upstreams';
import type { Settings } from '../settings';
import { renderPage } from './html';
import { liveReloadPath } from './live-reload';
import { profilePreview, sitePreview } from './preview';
import type { Releases } from '../releases/watch';

interface Dependencies {
  settings: Settings;
  upstreams: Upstreams;
  releases: Releases;
  identify: Identify;
}

/** Every other GET is a page: one HTML document, which the shell fills in. */
export function servePages({ settings, upstreams, releases, identify }: Dependencies): Middleware {
  function bootFor(identity?: Identity): Boot {
    const { shell, ...slices } = releases.current;
    return {
      slices,
      session: identity?.session ?? null,
      site: {
        operatorName: settings.OPERATOR_NAME,
        supportEmail: settings.SUPPORT_EMAIL,
        contactEmail: settings.CONTACT_EMAIL,
        socialUrl: settings.SOCIAL_URL,
        privacyUpdated: settings.PRIVACY_UPDATED,
      },
    };
  }

  async function previewOf(path: string, identity?: Identity) {
    if (!sliceForPath(path)) return null;
    const [, uniqueId] = /^\/profile\/([\w-]+)\/?$/.exec(path) ?? [];
    if (!uniqueId || !identity) return sitePreview;
    return profilePreview(upstreams.pools.vendors, uniqueId, await identity.headersFor('vendors'));
  }

  return async (ctx: Context) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') throw noSuchEndpoint();
    ctx.state.route = 'page';
    ctx.set('Cache-Control', 'no-store');
    // Without svc-vendors the page still loads, and can say what is wrong.
    const identity = await identify(ctx.headers, ctx.ip).catch(() => undefined);

    if (ctx.path === '/boot.json') {
      await releases.refresh();
      ctx.body = bootFor(identity);
      return;
    }

    const { shell } = releases.current;
    if (!shell) throw unavailable(new Error('The shell has not answered yet'));

    const preview = await previewOf(ctx.path, identity);
    const nonce = randomBytes(16).toString('base64');
    ctx.set('Content-Security-Policy', pagePolicy(nonce));
    ctx.status = preview ? 200 : 404;
    ctx.type = 'html';
    ctx.body = renderPage({
      path: ctx.path,
      publicUrl: settings.PUBLIC_URL,
      nonce,
      shell,
      boot: bootFor(identity),
      preview: preview ?? sitePreview,
      isIndexable: preview !== null && sliceForPath(ctx.path) === 'public',
      extraScripts: settings.LIVE_RELOAD ? [liveReloadPath] : [],
    });
  };
}
