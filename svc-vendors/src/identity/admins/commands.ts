import { randomBytes } from 'node:crypto';
import {
  createLog,
  openDatabase,
  readSettings,
  systemClock,
  type Config,
  type Db,
} from '@attestry/service-kit';
import { listAdmins } from '../../base/accounts/store';
import { migrations } from '../../migrations';
import { encryptionSettings } from '../../service';
import { ensureAdmin } from './admins';
import { resealSecrets } from './reseal';

async function withDatabase<Result>(config: Config, work: (db: Db) => Promise<Result>) {
  const db = await openDatabase(
    { name: 'vendors', migrations },
    config,
    createLog('svc-vendors', 'warn'),
  );
  return work(db).finally(() => db.destroy());
}

export const hasAdmin = (config: Config): Promise<boolean> =>
  withDatabase(config, async (db) => (await listAdmins(db)).length > 0);

/**
 * Makes the admin, or replaces their code and removes their second factor. Returns the code, which
 * is stored only as a hash.
 */
export const createAdmin = (config: Config, email: string): Promise<string> =>
  withDatabase(config, async (db) => {
    const code = randomBytes(16).toString('hex');
    await ensureAdmin(db, { email, code }, systemClock.now(), { byCommand: true });
    return code;
  });

export function reencrypt(config: Config) {
  const keys = readSettings(encryptionSettings, config.env);
  return withDatabase(config, (db) => resealSecrets(db, keys, systemClock.now()));
}
