import {
  assetBase,
  frontEndNames,
  type FrontEndName,
  type Release,
} from '@attestry/contracts/shell';
import { seconds, startLoop, type Log } from '@attestry/service-kit';
import { z } from 'zod';
import type { Upstreams } from '../proxy/upstreams';

const files = z.array(z.string());

// Loose, so that a newer front end can tell a newer shell things that this gateway never reads.
const pointer = z.looseObject({
  version: z.string(),
  shellApiVersion: z.number(),
  entry: z.string(),
  preload: files,
  preloadByPage: z.record(z.string(), files).optional(),
  styles: files.optional(),
  fonts: files.optional(),
  icon: z.string().optional(),
});

export type CurrentReleases = Partial<Record<FrontEndName, Release>>;

/** Follows each front end's pointer in the background, so that a page never waits for one. */
export async function watchReleases(upstreams: Upstreams, log: Log) {
  const current: CurrentReleases = {};
  const failing = new Set<FrontEndName>();

  async function read(name: FrontEndName) {
    try {
      const { body } = await upstreams[name].request({
        method: 'GET',
        path: `${assetBase(name)}release.json`,
        signal: AbortSignal.timeout(seconds(2)),
      });
      current[name] = { ...pointer.parse(await body.json()), name };
      failing.delete(name);
    } catch (err) {
      // The last known release stays: browsers may well have its files cached.
      if (!failing.has(name)) log.warn({ err, frontEnd: name }, 'A front end is not answering');
      failing.add(name);
    }
  }

  const loop = startLoop(
    seconds(2),
    async () => void (await Promise.all(frontEndNames.map(read))),
    (err) => log.error({ err }, 'Could not read the releases'),
  );
  await loop.wake();

  return { current, refresh: () => loop.wake(), stop: () => loop.stop() };
}

export type Releases = Awaited<ReturnType<typeof watchReleases>>;
