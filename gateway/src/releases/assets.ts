import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FrontEndName } from '@attestry/contracts/shell';
import { days, notFound, requestIdHeader } from '@attestry/service-kit';
import type { Context, Middleware } from 'koa';
import { forward } from '../upstreams/forward';
import { frontEndFor } from '../upstreams/routing';
import type { Upstreams } from '../upstreams/upstreams';
import type { KeptFile, KeptFiles } from './kept-files';

const isHashed = (path: string) => /\.[\da-f]{12}\.\w+$/.test(path);

// Anyone can ask for a file that never was, and each search costs many requests.
const searchesAtOnce = 16;

async function send(ctx: Context, { bytes, contentType, isGzipped }: KeptFile) {
  const mustUnzip = isGzipped && !ctx.acceptsEncodings('gzip');
  if (isGzipped && !mustUnzip) ctx.set('Content-Encoding', 'gzip');
  ctx.set('Content-Type', contentType);
  ctx.set('Cache-Control', `max-age=${days(365) / 1000},immutable`);
  ctx.vary('Accept-Encoding');
  ctx.body = mustUnzip ? await promisify(gunzip)(bytes) : bytes;
}

/** A front end answers for its own files. What it lacks, or cannot serve, comes from those kept. */
export function serveAssets(upstreams: Upstreams, files: KeptFiles): Middleware {
  const ifMissing = notFound('File');
  let searches = 0;

  // Another gateway may already name a release that this one has not seen.
  async function search(name: FrontEndName, path: string) {
    if (!isHashed(path) || searches >= searchesAtOnce) return undefined;
    searches++;
    return files
      .find(name, path)
      .catch(() => undefined)
      .finally(() => searches--);
  }

  return async (ctx: Context, next) => {
    const name = ctx.method === 'GET' || ctx.method === 'HEAD' ? frontEndFor(ctx.path) : undefined;
    if (!name) return void (await next());
    ctx.state.route = `assets of ${name}`;

    try {
      const toUpstream = { [requestIdHeader]: ctx.response.get(requestIdHeader) };
      await forward(ctx.req, ctx.res, upstreams.pools[name], { toUpstream, ifMissing });
    } catch (error) {
      if (ctx.headerSent) throw error;
      const file =
        error === ifMissing
          ? (files.get(ctx.path) ?? (await search(name, ctx.path)))
          : files.get(ctx.path);
      if (!file) throw error;
      await send(ctx, file);
    }
  };
}
