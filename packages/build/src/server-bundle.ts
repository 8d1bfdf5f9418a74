import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { root, sourceFiles, withDependencies } from './workspaces';

// These find their binaries beside their own files.
export const unbundled = ['@electric-sql/pglite', '@node-rs/argon2', 'fs-native-extensions'];

// knex and pg name these, and load them only when asked to.
const otherDrivers = [
  'better-sqlite3',
  'mariadb',
  'mysql',
  'mysql2',
  'oracledb',
  'pg-native',
  'pg-query-stream',
  'sqlite3',
  'tedious',
];

/** The CommonJS libraries in a bundle still call `require` for Node's own modules. */
export const banner = {
  js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
};

/** Each lies beside the bundle under its own name, which is where `inSubprocess` looks. */
const workersOf = (folder: string) =>
  Object.fromEntries(
    [...withDependencies(folder)]
      .flatMap(sourceFiles)
      .filter((file) => file.endsWith('.worker.ts'))
      .map((file) => [basename(file, '.ts'), file]),
  );

/** A workspace's `bundledFiles`: each file to copy, by its path beside the bundle less its suffix. */
const filesOf = (folder: string) =>
  Object.fromEntries(
    [...withDependencies(folder)].flatMap((workspace) => {
      const text = readFileSync(join(root, workspace, 'package.json'), 'utf8');
      const manifest = JSON.parse(text) as { bundledFiles?: Record<string, string> };
      return Object.entries(manifest.bundledFiles ?? {});
    }),
  );

/** A program as `<name>.mjs`, with the workers of the workspaces that `folder` depends on. */
export const serverBundle = (
  folder: string,
  outdir: string,
  { name = 'main', entry = 'main.ts' } = {},
): BuildOptions => ({
  absWorkingDir: root,
  entryPoints: { [name]: join(folder, 'src', entry), ...workersOf(folder), ...filesOf(folder) },
  loader: { '.ttf': 'copy', '.woff': 'copy', '.trie': 'copy', '': 'copy' },
  outdir,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  external: [...unbundled, ...otherDrivers],
  banner,
  logLevel: 'error',
});

export const cliFolder = join('packages', 'cli');

/** The `attestry` command, with every server inside it. */
export const cliBundle = (outdir: string) => serverBundle(cliFolder, outdir, { name: 'attestry' });

/** `startPlatform` alone, for the browser tests. It belongs beside the command, whose workers it uses. */
export const platformBundle = (outdir: string): BuildOptions => ({
  ...cliBundle(outdir),
  entryPoints: { platform: join(cliFolder, 'src', 'platform', 'platform.ts') },
});
