// npm runs `prepare` when it packs this repository or installs it from git, and also after a plain
// `npm install` in a checkout. Its output goes to stderr, since `npm pack` prints a name to stdout.
import { install, nodeArgsFor, run } from './prepare.mjs';

// Only a package needs the artefact. A git install ends by packing, with this set.
const isInstallInCheckout =
  ['install', 'ci'].includes(process.env.npm_command ?? '') &&
  process.env.INIT_CWD?.startsWith(process.cwd());

if (!isInstallInCheckout) {
  install();
  run(process.execPath, [...nodeArgsFor('build.ts'), 'attestry'], { stdio: ['ignore', 2, 2] });
}
