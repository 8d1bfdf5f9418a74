import { cookiesFor, type Caller, type Db } from '@attestry/service-kit';
import type { Vendors } from '../service';
import { insertSignIn, longestSignIn, signIns, type SignIn } from './store';

/** Signs a browser in, in place of any sign-in it had. Returns the `Set-Cookie` header to send. */
export async function beginSignIn(
  { settings, clock }: Vendors,
  db: Db,
  caller: Caller,
  fields: Pick<SignIn, 'accountId' | 'activeVendorId'>,
): Promise<string> {
  if (caller.account) await signIns(db).where({ id: caller.account.signInId }).delete();
  const secret = await insertSignIn(db, fields, clock.now());
  return cookiesFor(settings.PUBLIC_URL).signIn.header(secret, longestSignIn);
}
