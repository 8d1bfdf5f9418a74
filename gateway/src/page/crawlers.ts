import { profilePath } from '@attestry/contracts/catalog';
import { notFound, type Call, type CurrentHost } from '@attestry/service-kit';
import escape from 'escape-html';
import type { Context, Middleware } from 'koa';

const profilesPerFile = 10_000;
const privatePaths = [
  '/admin',
  '/assessment/',
  '/campaign/',
  '/confirm-email',
  '/continue',
  '/dashboard',
  '/inbox',
  '/join',
  '/risk-assessment',
];

const xml = (root: string, entries: string[]) => `<?xml version="1.0" encoding="UTF-8"?>
<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('\n')}
</${root}>
`;

/** `/robots.txt`, and `/sitemap.xml`, which becomes an index of `/sitemap-N.xml` when it grows. */
export function serveCrawlers(publicUrl: string, call: Call, currentHost: CurrentHost): Middleware {
  const location = (path: string) => `<loc>${escape(publicUrl + path)}</loc>`;

  async function sitemap(part?: number): Promise<string> {
    const offset = ((part ?? 1) - 1) * profilesPerFile;
    const { total, profiles } = await call('POST /internal/listed-profiles', {
      body: { offset, limit: profilesPerFile },
    });
    if (offset > 0 && profiles.length === 0) throw notFound('Sitemap');

    if (!part && total > profilesPerFile) {
      const parts = Array.from({ length: Math.ceil(total / profilesPerFile) }, (_, i) => i + 1);
      return xml(
        'sitemapindex',
        parts.map((n) => `<sitemap>${location(`/sitemap-${n}.xml`)}</sitemap>`),
      );
    }

    const ownPages = (await currentHost()) ? ['/privacy'] : ['/', '/search', '/privacy'];
    const pages = offset === 0 ? ownPages : [];
    return xml('urlset', [
      ...pages.map((path) => `<url>${location(path)}</url>`),
      ...profiles.map(
        ({ updatedAt, ...names }) =>
          `<url>${location(profilePath(names))}<lastmod>${updatedAt}</lastmod></url>`,
      ),
    ]);
  }

  return async (ctx: Context, next) => {
    const sitemapPath = /^\/sitemap(?:-([1-9]\d{0,4}))?\.xml$/.exec(ctx.path);

    if (ctx.path === '/robots.txt') {
      const rules = privatePaths.map((path) => `Disallow: ${path}`);
      ctx.body = ['User-agent: *', ...rules, `Sitemap: ${publicUrl}/sitemap.xml`, ''].join('\n');
    } else if (sitemapPath) {
      ctx.body = await sitemap(sitemapPath[1] ? Number(sitemapPath[1]) : undefined);
      ctx.type = 'xml';
    } else {
      await next();
    }
  };
}
