import { emailAddress } from '@attestry/contracts';
import { StartError, startWithTeardown, type Env } from '@attestry/service-kit';
import { createAdmin } from '@attestry/svc-vendors';
import { lockDataDir, openDatabaseIn } from '../platform/data-dir';
import { readPlatformSettings } from '../platform/settings';

export async function createAdminCommand(env: Env, address: string) {
  const { data: email } = emailAddress().safeParse(address);
  if (!email) throw new StartError(`"${address}" is not an e-mail address.`);
  const { DATA_DIR, DATABASE_URL } = readPlatformSettings(env);

  const done = await startWithTeardown(async (onStop) => {
    if (DATABASE_URL) return { code: await createAdmin({ env }, email) };

    onStop(await lockDataDir(DATA_DIR));
    const database = await openDatabaseIn(DATA_DIR);
    onStop(() => database.close());
    return { code: await createAdmin({ env, embedded: { database } }, email) };
  });
  await done.stop();

  console.log(`${email} is an admin. Keep this code, as it is shown only once:\n${done.code}`);
}
