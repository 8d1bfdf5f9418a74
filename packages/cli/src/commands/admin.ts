import { emailAddress } from '@attestry/contracts';
import { StartError, type Env } from '@attestry/service-kit';
import { createAdmin } from '@attestry/svc-vendors';
import { withStoredData } from '../platform/stored-data';

export async function createAdminCommand(env: Env, address: string) {
  const { data: email } = emailAddress().safeParse(address);
  if (!email) throw new StartError(`"${address}" is not an e-mail address.`);

  const code = await withStoredData(env, { mayBeNew: true }, (data) => createAdmin(data, email));
  console.log(`${email} is an admin. Keep this code, as it is shown only once:\n${code}`);
}
