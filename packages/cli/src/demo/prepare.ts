import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { movableClock, type Env } from '@attestry/service-kit';
import { lockDataDir } from '../platform/data-dir';
import { startPlatform, type PlatformOptions } from '../platform/platform';
import { checkPort, findFreePort } from '../platform/port';
import { readPlatformSettings } from '../platform/settings';
import { seedDemo, type DemoLogin } from './seed';

export type { DemoLogin };

const realServers = ['DATABASE_URL', 'AMQP_URL', 'S3_ENDPOINT', 'SMTP_URL', 'CLAMAV_URL'];

/** Its own folder, and no real store or mail server, so that fictional companies never meet real ones. */
export const demoEnv = (env: Env): Env => ({
  ...env,
  ...Object.fromEntries(realServers.map((name) => [name, undefined])),
  // The demo is a directory of many companies.
  HOST_COMPANY: undefined,
  DATA_DIR: join(readPlatformSettings(env).DATA_DIR, 'demo'),
});

/** Fills the demo's folder, unless an earlier start finished doing so. Returns the logins. */
export async function prepareDemo({ env, builds }: PlatformOptions): Promise<DemoLogin[]> {
  const { DATA_DIR, HOST, PORT, PUBLIC_URL } = readPlatformSettings(env);
  const loginsFile = join(DATA_DIR, 'logins.json');
  const kept = await readFile(loginsFile, 'utf8').catch(() => undefined);
  if (kept) return JSON.parse(kept) as DemoLogin[];

  await checkPort(HOST, PORT);
  const unlock = await lockDataDir(DATA_DIR);
  for (const leftover of await readdir(DATA_DIR)) {
    if (leftover !== 'lock') await rm(join(DATA_DIR, leftover), { recursive: true });
  }
  await unlock();

  console.log('Making the demo data, which takes a minute or so the first time…');
  const clock = movableClock();
  const seeding = {
    HOST: '127.0.0.1',
    PORT: String(await findFreePort('127.0.0.1')),
    PUBLIC_URL,
    RATE_LIMIT_FACTOR: '1000',
  };
  const logins = await seedDemo(clock, (settings) =>
    startPlatform({ env: { ...env, ...seeding, ...settings }, builds, clock }),
  );

  await writeFile(`${loginsFile}.partial`, JSON.stringify(logins, null, 2), { mode: 0o600 });
  await rename(`${loginsFile}.partial`, loginsFile);
  return logins;
}
