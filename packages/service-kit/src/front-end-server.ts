import { access } from 'node:fs/promises';
import { join } from 'node:path';
import {
  assetBase,
  frontEndFolder,
  releasePointer as pointer,
  type FrontEndName,
} from '@attestry/contracts/shell';
import { send } from '@koa/send';
import { days } from './clock';
import { createApp } from './http/app';
import { notFound } from './http/errors';
import { listen, type RunningServer } from './http/listen';
import { createLog } from './log';
import { readSettings, serverSettings, type Env } from './settings';

/** Serves one built front end: immutable, precompressed files behind a pointer that is not cached. */
export async function startFrontEnd(
  name: FrontEndName,
  folder: string,
  env: Env,
): Promise<RunningServer> {
  const settings = readSettings(serverSettings, env);
  const base = assetBase(name);

  const app = createApp({
    log: createLog(frontEndFolder(name), settings.LOG_LEVEL),
    checkReady: () => access(join(folder, pointer)),
    trustsRequestId: true,
  }).use(async (ctx) => {
    const file = ctx.path.slice(base.length);
    if (!ctx.path.startsWith(base) || !/^\w[\w./@~-]*$/.test(file)) throw notFound('File');

    // Each gateway reads the pointer every second.
    if (file === pointer) Object.assign(ctx.state, { route: 'pointer', isQuiet: true });
    else Object.assign(ctx.state, { route: 'file' });

    const caching = file === pointer ? {} : { immutable: true, maxage: days(365) };
    const sent = await send(ctx, file, { root: folder, ...caching }).catch(() => undefined);
    if (!sent) throw notFound('File');
    ctx.vary('Accept-Encoding');
  });

  return listen(app.callback(), settings);
}
