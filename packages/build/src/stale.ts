import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { frontEndFolder, frontEndNames } from '@attestry/contracts/shell';
import { cliBundle, cliFolder, platformBundle } from './server-bundle';
import { root, sourceHash } from './workspaces';

interface Build {
  label: string;
  folder: string;
  /** Imports its compiler only when called: loading webpack alone takes a second. */
  build(outDir: string): Promise<unknown>;
}

const builds: Build[] = [
  {
    label: 'the servers',
    folder: cliFolder,
    async build(outDir) {
      const { build } = await import('esbuild');
      await Promise.all([build(cliBundle(outDir)), build(platformBundle(outDir))]);
    },
  },
  ...frontEndNames.map((name) => ({
    label: frontEndFolder(name),
    folder: frontEndFolder(name),
    build: async (outDir: string) =>
      (await import('./front-ends')).buildFrontEnd(name, { root, outDir }),
  })),
];

/** Builds those of `folders` that are missing or stale, and says nothing if that is none. */
export async function buildIfStale(folders = builds.map(({ folder }) => folder)) {
  const stale = builds
    .filter(({ folder }) => folders.includes(folder))
    .map((build) => ({
      ...build,
      hash: sourceHash(build.folder),
      stamp: join(root, build.folder, 'dist', '.source-hash'),
    }))
    .filter(({ hash, stamp }) => !existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash);

  for (const [index, step] of stale.entries()) {
    console.log(`Building ${step.label} (${index + 1} of ${stale.length})…`);
    await step.build(join(root, step.folder, 'dist'));
    writeFileSync(step.stamp, step.hash);
  }
}
