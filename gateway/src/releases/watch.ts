import { isDeepStrictEqual } from 'node:util';
import {
  assetBase,
  frontEndNames,
  releasePointer,
  type FrontEndName,
  type Release,
} from '@attestry/contracts/shell';
import { startLoop, type Log } from '@attestry/service-kit';
import { z } from 'zod';
import type { Upstreams } from '../upstreams/upstreams';
import type { KeptFiles } from './kept-files';

const files = z.array(z.string());

// Loose, so that a newer front end can tell a newer shell things that this gateway never reads.
const pointer = z.looseObject({
  version: z.string(),
  shellApiVersion: z.number(),
  entry: z.string(),
  preload: files,
  preloadByPage: z.record(z.string(), files).optional(),
  files: files.optional(),
  rendersFirstContent: z.boolean().optional(),
  styles: files.optional(),
  fonts: files.optional(),
  icon: z.string().optional(),
});

export type CurrentReleases = Partial<Record<FrontEndName, Release>>;

/** Follows each front end's pointer in the background, so that a page never waits for one. */
export async function watchReleases(
  upstreams: Upstreams,
  files: KeptFiles,
  log: Log,
  interval: number,
) {
  const current: CurrentReleases = {};

  function follow(name: FrontEndName) {
    let isFailing = false;

    async function read() {
      const path = assetBase(name) + releasePointer;
      const { body } = await upstreams.anyReplicaOf(name, path, 'identity');
      const release = { ...pointer.parse(await body.json()), name };
      // First, so that no page names a file that could then go missing.
      await files.keepRelease(release);

      const { files: kept, ...forPages } = release;
      if (!isDeepStrictEqual(current[name], forPages)) {
        log.info({ frontEnd: name, version: release.version }, 'Serving a release');
      }
      current[name] = forPages;
      isFailing = false;
    }

    // A loop for each, so that one that hangs delays no other's release.
    return startLoop(interval, read, (err) => {
      // The last known release stays, and its files are kept.
      if (!isFailing) log.warn({ err, frontEnd: name }, 'A front end is not answering');
      isFailing = true;
    });
  }

  const loops = frontEndNames.map(follow);
  const refresh = () => Promise.all(loops.map((loop) => loop.wake()));
  await refresh();

  return { current, refresh, stop: () => Promise.all(loops.map((loop) => loop.stop())) };
}

export type Releases = Awaited<ReturnType<typeof watchReleases>>;
