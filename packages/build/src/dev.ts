// `npm run dev`: an edited slice is rebuilt and open pages reload; an edited server restarts.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { frontEndFolder, frontEndNames } from '@attestry/contracts/shell';
import { context, type Plugin } from 'esbuild';
import { watchFrontEnd } from './front-ends';
import { cliBundle } from './server-bundle';
import { buildIfStale } from './stale';
import { root } from './workspaces';

const { values: flags } = parseArgs({
  options: { demo: { type: 'boolean' }, only: { type: 'string' } },
});
const watched = frontEndNames.filter((name) =>
  [undefined, frontEndFolder(name)].includes(flags.only),
);
if (watched.length === 0) {
  console.error(`--only takes one of ${frontEndNames.map(frontEndFolder).join(', ')}.`);
  process.exit(1);
}

// Apart from the production builds, and from any other `npm run dev`.
const builds = join(root, '.cache', `dev-${process.env.PORT ?? 'default'}`);
const serverFolder = join(builds, 'packages', 'cli', 'dist');
let server: ChildProcess | undefined;

async function stopServer() {
  if (!server || server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, 'exit');
}

const restartServer: Plugin = {
  name: 'restart',
  setup(build) {
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      if (server) console.log('Restarting the servers…');
      await stopServer();

      const args = [join(serverFolder, 'attestry.mjs'), 'start', ...(flags.demo ? ['--demo'] : [])];
      server = spawn(process.execPath, ['--enable-source-maps', ...args], {
        stdio: 'inherit',
        env: { ...process.env, LIVE_RELOAD: 'true' },
      });
    });
  },
};

await rm(builds, { recursive: true, force: true });

const others = frontEndNames.filter((name) => !watched.includes(name)).map(frontEndFolder);
await buildIfStale(others);
for (const folder of others) {
  await cp(join(root, folder, 'dist'), join(builds, folder, 'dist'), { recursive: true });
}

console.log('Building from source…');
const firstBuilds = watched.map(
  (name) =>
    new Promise<void>((resolve) => {
      watchFrontEnd(name, {
        root,
        outDir: join(builds, frontEndFolder(name), 'dist'),
        onBuilt() {
          console.log(`Built ${frontEndFolder(name)}.`);
          resolve();
        },
        onError({ message }) {
          console.error(message);
          resolve();
        },
      });
    }),
);
await Promise.all(firstBuilds);

const servers = await context({
  ...cliBundle(serverFolder),
  sourcemap: true,
  plugins: [restartServer],
});
await servers.watch();

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => void stopServer().then(() => process.exit()));
}
