import { clientAgentHeader, cookiesFor, type Caller, type Db } from '@attestry/service-kit';
import { accountDisabled, accounts } from '../../base/accounts/store';
import type { Vendors } from '../../service';
import { secondFactorRequired } from '../second-factor/check';
import { findSecondFactor } from '../second-factor/store';
import { describeDevice } from './device';
import { insertSignIn, lifetimeOf, signIns, type NewSignIn } from './store';

interface Arrival {
  caller: Caller;
  ctx: { get(header: string): string };
}

/**
 * Signs a browser in, in place of any sign-in it had. Returns the `Set-Cookie` header to send.
 * Every way in ends here, so this is where none of them can skip the second factor, or open an
 * account that is disabled.
 */
export async function beginSignIn(
  { settings, clock }: Vendors,
  db: Db,
  { caller, ctx }: Arrival,
  fields: NewSignIn,
  { passedSecondFactor = false } = {},
): Promise<string> {
  const account = await accounts(db).where({ id: fields.accountId }).first();
  if (account?.disabledAt) throw accountDisabled();
  if (!passedSecondFactor && (await findSecondFactor(db, fields.accountId))) {
    throw secondFactorRequired();
  }

  if (caller.account) await signIns(db).where({ id: caller.account.signInId }).delete();
  const origin = { ip: caller.ip, device: describeDevice(ctx.get(clientAgentHeader)) };
  const secret = await insertSignIn(db, { ...fields, ...origin }, clock.now());
  return cookiesFor(settings.PUBLIC_URL).signIn.header(secret, lifetimeOf(fields));
}
