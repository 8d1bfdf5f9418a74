import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export function dependenciesOf(packageFolder: string): string[] {
  const text = readFileSync(join(packageFolder, 'package.json'), 'utf8');
  const manifest = JSON.parse(text) as { dependencies?: object; optionalDependencies?: object };
  return Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });
}

/** A workspace's folder, with those of all the workspaces it depends on. */
export function withDependencies(folder: string, found = new Set<string>()): Set<string> {
  if (found.has(folder)) return found;
  found.add(folder);

  for (const name of dependenciesOf(join(root, folder)).filter((key) =>
    key.startsWith('@attestry/'),
  )) {
    withDependencies(relative(root, realpathSync(join(root, 'node_modules', name))), found);
  }
  return found;
}

const isForTests = (file: string) => /\.test\.tsx?$|[\\/]testing[\\/]/.test(file);

export function sourceFiles(folder: string): string[] {
  const sources = readdirSync(join(root, folder, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => join(folder, 'src', file))
    .filter((file) => !isForTests(file) && statSync(join(root, file)).isFile());
  return [join(folder, 'package.json'), ...sources];
}

/** Changes whenever anything that goes into this workspace's build does. File times play no part. */
export function sourceHash(folder: string): string {
  const folders = withDependencies(folder, withDependencies(join('packages', 'build')));
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...[...folders].flatMap(sourceFiles).sort()]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}
