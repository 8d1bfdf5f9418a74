import { access, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  assetBase,
  firstContentScript,
  frontEndFolder,
  releasePointer as pointer,
  type FirstContent,
  type FirstContentRequest,
  type FrontEndName,
} from '@attestry/contracts/shell';
import { hostCompany } from '@attestry/contracts/vendors';
import { send } from '@koa/send';
import type { Middleware } from 'koa';
import { z } from 'zod';
import { days } from './clock';
import { createApp } from './http/app';
import { readJson } from './http/body';
import { notFound } from './http/errors';
import { listen, type RunningServer } from './http/listen';
import { validate } from './http/validate';
import { createLog } from './log';
import { readSettings, serverSettings, type Env } from './settings';

const firstContentRequest = z.object({
  path: z.string(),
  search: z.string().optional(),
  replies: z.array(
    z.object({
      route: z.string(),
      params: z.record(z.string(), z.string()),
      query: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
      reply: z.unknown(),
    }),
  ),
  host: hostCompany.optional(),
});

interface Renderer {
  default: (request: FirstContentRequest) => FirstContent;
}

/** For the gateway, which routes nobody else here. */
const serveFirstContent =
  (folder: string): Middleware =>
  async (ctx, next) => {
    if (ctx.method !== 'POST' || ctx.path !== '/first-content') return void (await next());
    Object.assign(ctx.state, { route: 'first content' });

    const request = validate(firstContentRequest, await readJson(ctx));
    const file = join(folder, firstContentScript);
    // Node keeps a module for ever under its URL, and a new build may replace this one.
    const { mtimeMs, size } = await stat(file);
    const script = `${pathToFileURL(file).href}?build=${mtimeMs}-${size}`;
    ctx.body = ((await import(script)) as Renderer).default(request);
  };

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
  });
  app.use(serveFirstContent(folder));
  app.use(async (ctx) => {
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
