import { fileURLToPath } from 'node:url';
import type { FrontEndName } from '@attestry/contracts/shell';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';

// Sharing defeats tree shaking, so only what must exist once in a page is shared.
const singletons = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'styled-components',
];

const share = (config: { eager: true } | { import: false }) =>
  Object.fromEntries(
    singletons.map((name) => [
      name,
      { singleton: true, requiredVersion: false as const, ...config },
    ]),
  );

/** The name of a front end's webpack entry, and of a slice's container. */
export const entryName = (name: FrontEndName) => (name === 'shell' ? name : `mfe_${name}`);

/** The chunk that holds a slice's exposed module. */
export const exposedChunk = 'slice';

const zodWithoutEval = fileURLToPath(new URL('zod-without-eval.ts', import.meta.url));

export function federationPlugin(name: FrontEndName) {
  const common = {
    // By default, one dead remote can blank the page even off its own routes.
    shareStrategy: 'loaded-first',
    // `release.json` does the manifest's job, and reaches the browser inside the page.
    manifest: false,
    dts: false,
    dev: false,
  } as const;
  const optimization = { disableSnapshot: true, target: 'web' } as const;

  if (name === 'shell') {
    return new ModuleFederationPlugin({
      ...common,
      name: 'attestry_shell',
      shared: share({ eager: true }),
      // `provideExternalRuntime` would pick this plugin's CommonJS file, and bundle two runtimes.
      runtimePlugins: [
        fileURLToPath(
          import.meta.resolve('@module-federation/inject-external-runtime-core-plugin'),
        ),
      ],
      experiments: { optimization },
    });
  }

  return new ModuleFederationPlugin({
    ...common,
    name: entryName(name),
    filename: 'entry.[contenthash:12].js',
    exposes: { './slice': { import: [zodWithoutEval, './src/slice.tsx'], name: exposedChunk } },
    shared: share({ import: false }),
    // A slice loads no other.
    experiments: { externalRuntime: true, optimization: { ...optimization, disableRemote: true } },
  });
}
