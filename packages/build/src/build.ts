// Builds whatever is missing or stale, and says nothing if that is nothing.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { frontEndFolder, frontEndNames } from '@attestry/contracts/shell';
import { cliBundle } from './server-bundle';
import { root, sourceHash } from './workspaces';

interface Artefact {
  label: string;
  folder: string;
  /** Imports its compiler only when called: loading webpack alone takes a second. */
  build(outDir: string): Promise<unknown>;
}

const artefacts: Artefact[] = [
  {
    label: 'the servers',
    folder: join('packages', 'cli'),
    build: async (outDir) => (await import('esbuild')).build(cliBundle(outDir)),
  },
  ...frontEndNames.map((name) => ({
    label: frontEndFolder(name),
    folder: frontEndFolder(name),
    build: async (outDir: string) =>
      (await import('./front-ends')).buildFrontEnd(name, { root, outDir }),
  })),
];

const stale = artefacts
  .map((artefact) => ({
    ...artefact,
    hash: sourceHash(artefact.folder),
    stamp: join(root, artefact.folder, 'dist', '.source-hash'),
  }))
  .filter(({ hash, stamp }) => !existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash);

try {
  for (const [index, artefact] of stale.entries()) {
    console.log(`Building ${artefact.label} (${index + 1} of ${stale.length})…`);
    await artefact.build(join(root, artefact.folder, 'dist'));
    writeFileSync(artefact.stamp, artefact.hash);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
