import { randomBytes } from 'node:crypto';
import type { Context, Middleware } from 'koa';
import { pagePolicy } from '../guards/headers';
import type { Releases } from '../releases/watch';
import { openApiDocument } from './openapi';
import { listOperations } from './operations';
import { referenceBody, referencePage } from './page';

const [documentPath, pagePath] = ['/api/openapi.json', '/api/docs'];

/** The two paths under `/api` that no service answers. */
export const isReference = (path: string) => path === documentPath || path === pagePath;

function generate(publicUrl: string) {
  const operations = listOperations();
  return {
    document: JSON.stringify(openApiDocument(operations, publicUrl)),
    page: referenceBody(operations, publicUrl),
  };
}

/** `/api/openapi.json` and `/api/docs`, made from the contracts when first asked for. */
export function serveReference(publicUrl: string, releases: Releases): Middleware {
  let generated: ReturnType<typeof generate> | undefined;
  const reference = () => (generated ??= generate(publicUrl));

  return async (ctx: Context, next) => {
    const isRead = ctx.method === 'GET' || ctx.method === 'HEAD';

    if (isRead && ctx.path === documentPath) {
      ctx.state.route = 'reference';
      ctx.type = 'json';
      ctx.body = reference().document;
    } else if (isRead && ctx.path === pagePath) {
      const nonce = randomBytes(16).toString('base64');
      ctx.state.route = 'reference';
      ctx.set('Content-Security-Policy', pagePolicy(nonce));
      ctx.type = 'html';
      ctx.body = referencePage(reference().page, nonce, releases.current.shell);
    } else {
      await next();
    }
  };
}
