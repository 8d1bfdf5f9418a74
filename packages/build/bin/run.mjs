// The repository's npm scripts. Each first installs and builds what it needs.
import { join } from 'node:path';
import { build, install, nodeArgsFor, root, run } from './prepare.mjs';

const [script = '', ...args] = process.argv.slice(2);

// Optimising most of PGlite's code takes longer than a short run can win back.
const optimiseLess = '--wasm-tiering-budget=100000000';

const jest = [
  // PGlite loads its parts with `import()`, which jest allows only behind this flag.
  '--experimental-vm-modules',
  '--no-warnings',
  optimiseLess,
  'node_modules/jest/bin/jest.js',
];
const playwright = [optimiseLess, 'node_modules/@playwright/test/cli.js', 'test'];

/** @type {Record<string, [prepare: () => void, nodeArgs?: string[], lastArgs?: string[]]>} */
const scripts = {
  build: [build],
  artefact: [install, nodeArgsFor('build.ts')],
  dev: [install, nodeArgsFor('dev.ts')],
  // These options take lists, and so would swallow a pattern that came after them.
  test: [build, jest, ['--ignoreProjects=long']],
  'test:long': [build, jest, ['--selectProjects=long']],
  'test:browser': [build, [...playwright, '--config=tests/browser/playwright.config.ts']],
  'test:alone': [install, jest],
  'test:cluster': [build, [...playwright, '--config=tests/cluster/playwright.config.ts']],
  'test:images': [install, ['--import', 'tsx', 'tests/images/main.ts']],
  bench: [build, ['--import', 'tsx', 'tests/bench/main.ts']],
  'test:adapters': [build, [...jest, '--config=tests/infra/jest.config.mjs']],
};

const [prepare, nodeArgs, lastArgs = []] = scripts[script] ?? [];
if (!prepare) throw new Error(`No such script: ${script}`);

prepare();
if (prepare === build) process.env.TEST_BUILT_WORKERS = join(root, 'packages/cli/dist');
if (nodeArgs) {
  // Ctrl-C reaches the program too, and this process waits while it cleans up.
  process.on('SIGINT', () => {});
  run(process.execPath, [...nodeArgs, ...args, ...lastArgs]);
}
