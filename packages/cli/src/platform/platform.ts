import { join } from 'node:path';
import { frontEndFolder, frontEndNames } from '@attestry/contracts/shell';
import * as gateway from '@attestry/gateway';
import {
  createLog,
  generateCallerKeys,
  newSecret,
  startFrontEnd,
  startWithTeardown,
  type Clock,
  type Config,
  type Env,
  type RunningServer,
  type RunningService,
} from '@attestry/service-kit';
import { createLocalBus } from '@attestry/service-kit/embedded';
import * as vendors from '@attestry/svc-vendors';
import {
  encryptionKeyIn,
  inboxKeyIn,
  lockDataDir,
  openDatabaseIn,
  previousEncryptionKey,
} from './data-dir';
import { checkPort } from './port';
import { services } from './services';
import { readPlatformSettings } from './settings';

export interface PlatformOptions {
  env: Env;
  /** The folder that holds each front end's `dist`. */
  builds: string;
  clock?: Clock;
}

export interface Platform extends RunningService {
  publicUrl: string;
  dataDir: string;
  /** Absent when mail goes out by SMTP. */
  inboxUrl?: string;
  /** Set on the start that made the first admin. */
  firstAdmin?: { email: string; code: string };
}

const firstAdminEmail = 'admin@attestry.localhost';

const urlSetting = (deployable: string) => `${deployable.toUpperCase().replace('-', '_')}_URL`;

/** All ten deployables in this process, each on a port of its own, with real HTTP and tokens. */
export function startPlatform({ env: given, builds, clock }: PlatformOptions): Promise<Platform> {
  return startWithTeardown(async (onStop) => {
    const { HOST, PORT, PUBLIC_URL, DATA_DIR, DATABASE_URL, LOG_LEVEL } =
      readPlatformSettings(given);
    // Before the slow steps, so that a taken port is reported at once.
    await checkPort(HOST, PORT);
    onStop(await lockDataDir(DATA_DIR));

    const database = DATABASE_URL
      ? undefined
      : await openDatabaseIn(DATA_DIR, createLog('database', LOG_LEVEL));
    onStop(() => database?.close());

    const env: Env = {
      ...given,
      // New at each start: nothing that is stored depends on them.
      ...generateCallerKeys(),
      INTERNAL_TOKEN: newSecret(),
      ENCRYPTION_KEY: given.ENCRYPTION_KEY || (await encryptionKeyIn(DATA_DIR)),
      ENCRYPTION_KEY_PREVIOUS:
        given.ENCRYPTION_KEY_PREVIOUS || (await previousEncryptionKey(DATA_DIR)),
      INBOX_KEY: given.SMTP_URL ? undefined : given.INBOX_KEY || (await inboxKeyIn(DATA_DIR)),
      HOST: '127.0.0.1',
      PORT: '0',
      PUBLIC_URL,
      DATA_DIR,
      LOG_LEVEL,
    };
    const config: Config = { env, clock, embedded: { database, bus: createLocalBus() } };

    function add<Server extends RunningServer>(deployable: string, server: Server): Server {
      onStop(() => server.stop());
      env[urlSetting(deployable)] = server.url;
      return server;
    }

    const running: RunningService[] = [];
    for (const [name, { start }] of Object.entries(services))
      running.push(add(name, await start(config)));
    for (const name of frontEndNames) {
      const folder = frontEndFolder(name);
      add(folder, await startFrontEnd(name, join(builds, folder, 'dist'), env));
    }
    const { url } = add(
      'gateway',
      await gateway.start({ ...config, env: { ...env, HOST, PORT: String(PORT) } }),
    );

    // Last, because the code is shown only once: a start that fails must not have made it.
    const firstAdmin = (await vendors.hasAdmin(config))
      ? undefined
      : { email: firstAdminEmail, code: await vendors.createAdmin(config, firstAdminEmail) };

    return {
      url,
      publicUrl: PUBLIC_URL,
      dataDir: DATA_DIR,
      inboxUrl: env.INBOX_KEY && `${PUBLIC_URL}/inbox?key=${encodeURIComponent(env.INBOX_KEY)}`,
      firstAdmin,
      async catchUp() {
        // Enough rounds for an event, and the event that it causes, to cross the bus.
        for (let round = 0; round < 3; round++)
          for (const service of running) await service.catchUp();
      },
    };
  });
}
