import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { frontEndFolder, type FrontEndName } from '@attestry/contracts/shell';
import webpack, { type Stats } from 'webpack';
import { buildFirstContent } from './first-content';
import { preset } from './preset';
import { compressAssets, writeRelease } from './publish';
import { describeRelease } from './release';

interface BuildOptions {
  /** The repository's root. */
  root: string;
  outDir: string;
}

interface WatchOptions extends BuildOptions {
  /** Called after each good build, once its `release.json` is in place. */
  onBuilt: () => void;
  /** Called after each failed build, which leaves the last good one in place. */
  onError?: (error: Error) => void;
}

async function releaseOf(name: FrontEndName, root: string, stats: Stats | undefined) {
  const folder = frontEndFolder(name);
  if (!stats || stats.hasErrors()) {
    const errors = stats?.toString({ all: false, errors: true, errorStack: false }) ?? '';
    throw new Error(`${folder} did not build.\n${errors}`);
  }
  const manifest = await readFile(path.resolve(root, folder, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  return describeRelease(name, version, stats.compilation);
}

/** Older files stay, for pages that are still open on an earlier release. */
export async function buildFrontEnd(name: FrontEndName, options: BuildOptions): Promise<void> {
  const compiler = webpack(preset(name, { ...options, mode: 'production' }));
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    const release = await releaseOf(name, options.root, stats);
    await compressAssets(options.outDir, release.files ?? []);
    const rendersFirstContent = await buildFirstContent(name, options);
    await writeRelease(options.outDir, { ...release, rendersFirstContent });
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}

export function watchFrontEnd(name: FrontEndName, options: WatchOptions) {
  const { root, outDir, onBuilt, onError = ({ message }) => console.error(message) } = options;
  const compiler = webpack(preset(name, { root, outDir, mode: 'development' }));

  // As a hook, this holds back the next build, so releases are written in order.
  compiler.hooks.done.tapPromise('release', (stats) =>
    releaseOf(name, root, stats)
      .then((release) => writeRelease(outDir, release))
      .then(onBuilt, onError),
  );
  const watching = compiler.watch({ ignored: '**/node_modules/**' }, (error) => {
    if (error) onError(error);
  });

  return {
    async close(): Promise<void> {
      if (watching) await promisify(watching.close.bind(watching))();
      await promisify(compiler.close.bind(compiler))();
    },
  };
}
