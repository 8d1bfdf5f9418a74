import {
  createApp,
  createInternalClient,
  createLog,
  followHost,
  listen,
  readSettings,
  seconds,
  startWithTeardown,
  type Config,
  type RunningServer,
} from '@attestry/service-kit';
import { createAdmit } from './guards/admit';
import { securityHeaders } from './guards/headers';
import { serveCrawlers } from './page/crawlers';
import { serveLiveReload } from './page/live-reload';
import { servePages } from './page/routes';
import { createIdentify } from './proxy/identity';
import { proxyServices } from './proxy/proxy';
import { serveReference } from './reference/routes';
import { serveAssets } from './releases/assets';
import { keepFiles } from './releases/kept-files';
import { watchReleases } from './releases/watch';
import { settings as schema } from './settings';
import { connectUpstreams } from './upstreams/upstreams';

export { schema as settings };

export function start({ env, embedded }: Config): Promise<RunningServer> {
  return startWithTeardown(async (onStop) => {
    const settings = readSettings(schema, env);
    const log = createLog('gateway', settings.LOG_LEVEL);

    const upstreams = connectUpstreams(settings);
    onStop(upstreams.close);
    const { call, close } = createInternalClient(
      { vendors: settings.VENDORS_URL },
      settings.INTERNAL_TOKEN,
    );
    onStop(close);
    const identify = createIdentify(settings, call);
    const currentHost = followHost(call);
    const files = keepFiles(upstreams);
    // In one process there is no rollout to follow, and asking each second keeps a laptop busy.
    const releases = await watchReleases(upstreams, files, log, seconds(embedded ? 10 : 1));
    onStop(releases.stop);

    const admit = createAdmit(settings);
    const headers = securityHeaders(settings.PUBLIC_URL);

    // Ready whenever it listens: one upstream's outage must not take the others' pages away.
    // But with an embedded database this is the one process, and its probe speaks for all.
    const checkReady = async () => embedded?.database?.checkReady();
    const app = createApp({ log, checkReady, trustsRequestId: false });
    app.use((ctx, next) => {
      ctx.set(headers);
      return next();
    });
    app.use(serveAssets(upstreams, files));
    if (settings.LIVE_RELOAD) app.use(serveLiveReload(releases));
    app.use((ctx, next) => {
      ctx.request.ip = admit(ctx.req);
      return next();
    });
    app.use(serveReference(settings.PUBLIC_URL, releases));
    app.use(serveCrawlers(settings.PUBLIC_URL, call, currentHost));
    app.use(servePages({ settings, upstreams, releases, identify, currentHost, log }));

    const handle = proxyServices({ log, upstreams, admit, identify, headers }, app.callback());
    const server = await listen(handle, settings);
    onStop(() => server.stop());
    return { url: server.url };
  });
}
