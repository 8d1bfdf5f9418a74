import {
  sliceForPath,
  type FirstContent,
  type FirstContentRequest,
  type FrontEndName,
} from '@attestry/contracts/shell';
import { hashSecret, minutes, seconds, type Log } from '@attestry/service-kit';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Releases } from '../releases/watch';
import type { Upstreams } from '../upstreams/upstreams';

export type FirstContents = { shell?: FirstContent; slice: FirstContent };

const firstContent = z.object({
  html: z.string(),
  css: z.string(),
  isUsable: z.boolean().optional(),
});

// The page works without, so it is not worth a longer wait. A late answer serves the next visitor.
const patience = 300;

/** Asks the shell and the page's slice how it looks, so that no product code runs in the gateway. */
export function createFirstContent({ pools }: Upstreams, { current }: Releases, log: Log) {
  const rendered = new LRUCache<string, FirstContent, { name: FrontEndName; body: string }>({
    maxSize: 4_000_000,
    sizeCalculation: ({ html, css }) => 1000 + html.length + css.length,
    ttl: minutes(1),
    async fetchMethod(_key, _stale, { context: { name, body } }) {
      const headers = { 'content-type': 'application/json' };
      const reply = await pools[name].request({
        method: 'POST',
        path: '/first-content',
        headers,
        body,
      });
      const content = await reply.body.json();
      if (reply.statusCode !== 200) throw new Error(`It answered ${reply.statusCode}`);
      return firstContent.parse(content);
    },
  });
  const failedLately = new LRUCache<FrontEndName, true>({ max: 5, ttl: seconds(5) });

  async function ask(name: FrontEndName, request: FirstContentRequest) {
    if (failedLately.has(name)) return undefined;
    const body = JSON.stringify(request);
    const key = hashSecret(`${name} ${current[name]?.entry} ${body}`);
    return rendered.fetch(key, { context: { name, body } }).catch((err: unknown) => {
      failedLately.set(name, true);
      log.warn({ err, frontEnd: name }, 'A page goes without its first content');
      return undefined;
    });
  }

  const canRender = (name: FrontEndName) =>
    current[name]?.rendersFirstContent && current.shell?.rendersFirstContent;

  async function forVisitor(request: FirstContentRequest): Promise<FirstContents | undefined> {
    const name = sliceForPath(request.path);
    if (!name || name === 'dashboard' || !canRender(name)) return;

    // The shell's part is the same for every profile.
    const forShell = { path: `/${request.path.split('/')[1]}`, replies: [], host: request.host };
    const [shell, slice] = await Promise.race([
      Promise.all([ask('shell', forShell), ask(name, request)]),
      sleep(patience, [], { ref: false }),
    ]);
    return shell && slice?.html ? { shell, slice } : undefined;
  }

  /** The outline of the dashboard, which draws its own bar. It is the same for everyone. */
  async function forMember({ path, host }: Pick<FirstContentRequest, 'path' | 'host'>) {
    if (sliceForPath(path) !== 'dashboard' || !canRender('dashboard')) return;
    const request = { path: `/${path.split('/')[1]}`, replies: [], host };
    const slice = await Promise.race([
      ask('dashboard', request),
      sleep(patience, undefined, { ref: false }),
    ]);
    return slice?.html ? { slice } : undefined;
  }

  return { forVisitor, forMember };
}
