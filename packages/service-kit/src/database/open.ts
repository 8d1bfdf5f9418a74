import type { ServiceName } from '@attestry/contracts';
import type { Log } from '../log';
import type { Config } from '../service';
import { readSettings, serviceSettings, StartError } from '../settings';
import { connectDatabase, type Db } from './connect';
import { isDatabaseRefusal, isDatabaseOutage } from './failures';
import { migrate, type Migration } from './migrate';

/** Brings a service's schema up to date and connects to it. The caller destroys the pool. */
export async function openDatabase(
  { name, migrations }: { name: ServiceName; migrations: Migration[] },
  { env, embedded }: Config,
  log: Log,
): Promise<Db> {
  const { DATABASE_URL } = readSettings(serviceSettings.pick({ DATABASE_URL: true }), env);
  const source = DATABASE_URL ?? embedded?.database;
  if (!source) throw new StartError('DATABASE_URL must be set.');

  try {
    await migrate(source, name, migrations, log);
  } catch (error) {
    if (!isDatabaseOutage(error) && !isDatabaseRefusal(error)) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`Cannot use the database at DATABASE_URL: ${message || code}.`);
  }
  return connectDatabase(source, name, log);
}
