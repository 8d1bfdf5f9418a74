import {
  openInstallationPages,
  sliceForPath,
  type Boot,
  type HostCompany,
} from '@attestry/contracts/shell';
import {
  noSuchEndpoint,
  requestIdHeader,
  unavailable,
  type CurrentHost,
  type Log,
} from '@attestry/service-kit';
import type { Context, Middleware } from 'koa';
import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { pagePolicy } from '../guards/headers';
import type { Identify, Identity } from '../proxy/identity';
import type { Releases } from '../releases/watch';
import type { Settings } from '../settings';
import type { Upstreams } from '../upstreams/upstreams';
import { createFirstContent } from './first-content';
import { renderPage } from './html';
import { liveReloadPath } from './live-reload';
import { profileFacts, searchFacts, siteFacts } from './preview';

interface Dependencies {
  settings: Settings;
  upstreams: Upstreams;
  releases: Releases;
  identify: Identify;
  currentHost: CurrentHost;
  log: Log;
}

/** Every other GET is a page: one HTML document, which the shell fills in. */
export function servePages(dependencies: Dependencies): Middleware {
  const { settings, upstreams, releases, identify, currentHost, log } = dependencies;
  const firstContents = createFirstContent(upstreams, releases, log);

  function bootFor(identity?: Identity, host?: HostCompany): Boot {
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
        host,
      },
    };
  }

  async function factsOf({ path, querystring }: Context, identity?: Identity, host?: HostCompany) {
    if (!sliceForPath(path)) return null;
    if (host && openInstallationPages.includes(path.split('/')[1] ?? '')) return null;
    const asked = new URLSearchParams(querystring);
    if (path === '/' && !host && identity && asked.has('search') && !asked.has('page')) {
      return searchFacts(upstreams.pools.vendors, asked, await identity.headersFor('vendors'));
    }
    const uniqueId = path === '/' ? host?.uniqueId : /^\/profile\/([\w-]+)\/?$/.exec(path)?.[1];
    if (!uniqueId || !identity) return siteFacts(host);
    const headers = await identity.headersFor('vendors');
    return profileFacts(upstreams.pools.vendors, uniqueId, headers, host);
  }

  return async (ctx: Context) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') throw noSuchEndpoint();
    ctx.state.route = 'page';
    ctx.set('Cache-Control', 'no-store');
    // Without svc-vendors the page still loads, and can say what is wrong.
    const [identity, host] = await Promise.all([
      identify(ctx.headers, ctx.ip, ctx.response.get(requestIdHeader)).catch(() => undefined),
      currentHost(),
    ]);

    if (ctx.path === '/boot.json') {
      await releases.refresh();
      ctx.body = bootFor(identity, host);
      return;
    }

    if (ctx.path === '/' && host && !host.isPublished) return ctx.redirect('/signin');

    const { shell } = releases.current;
    if (!shell) throw unavailable(new Error('The shell has not answered yet'));

    const facts = await factsOf(ctx, identity, host);
    const { preview, replies, search } = facts ?? siteFacts(host);
    const isVisitor = !identity?.session && !ctx.get('authorization');
    const { path } = ctx;
    const firstContent =
      isVisitor && facts
        ? await firstContents.forVisitor({ path, search, replies, host })
        : identity?.session?.vendor && (await firstContents.forMember({ path, host }));
    const nonce = randomBytes(16).toString('base64');
    ctx.set('Content-Security-Policy', pagePolicy(nonce));
    ctx.status = facts ? 200 : 404;
    ctx.type = 'html';
    const page = renderPage({
      path: ctx.path,
      publicUrl: settings.PUBLIC_URL,
      nonce,
      shell,
      boot: { ...bootFor(identity, host), replies },
      preview,
      firstContent: firstContent ?? undefined,
      isIndexable: facts !== null && sliceForPath(ctx.path) === 'public',
      extraScripts: settings.LIVE_RELOAD ? [liveReloadPath] : [],
    });

    // A compressed page's size could give away the session in it to someone whose text is there too.
    const compresses = isVisitor && ctx.get('accept-encoding') && ctx.acceptsEncodings('gzip');
    if (compresses) ctx.set('Content-Encoding', 'gzip');
    ctx.vary('Accept-Encoding');
    ctx.body = compresses ? await promisify(gzip)(page) : page;
  };
}
