import { existsSync } from 'node:fs';
import path from 'node:path';
import { firstContentScript, frontEndFolder, type FrontEndName } from '@attestry/contracts/shell';
import { build } from 'esbuild';
import { banner } from '../server-bundle';

/** Bundles a front end's `first-content.tsx` for its own server. Resolves to whether it has one. */
export async function buildFirstContent(
  name: FrontEndName,
  { root, outDir }: { root: string; outDir: string },
): Promise<boolean> {
  const entry = path.resolve(root, frontEndFolder(name), 'src', 'first-content.tsx');
  if (!existsSync(entry)) return false;

  await build({
    entryPoints: [entry],
    outfile: path.join(outDir, firstContentScript),
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    mainFields: ['module', 'main'],
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    banner,
    logLevel: 'error',
  });
  return true;
}
