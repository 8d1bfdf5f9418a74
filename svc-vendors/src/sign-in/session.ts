import type { Session } from '@attestry/contracts/shell';
import { accounts, nameOf } from '../accounts/store';
import { companiesOf } from '../companies/memberships';
import { findSecondFactor } from '../second-factor/store';
import type { Vendors } from '../service';
import type { SignIn } from './store';

/**
 * Read afresh each time, so that a changed role or a removal counts at once. Whatever requires a
 * second factor that the account lacks is left out, so no service can forget to check.
 */
export async function sessionOf(
  { db, settings }: Vendors,
  { accountId, activeVendorId }: Pick<SignIn, 'accountId' | 'activeVendorId'>,
): Promise<Session | undefined> {
  const account = await accounts(db).where({ id: accountId }).first();
  if (!account) return undefined;

  const companies = await companiesOf(db, accountId);
  const active = companies.find(({ id }) => id === activeVendorId) ?? companies[0];
  const vendor = active ? { ...active, deletionAt: active.purgeAt?.toISOString() } : null;

  const forCompany = vendor?.requireSecondFactor ?? false;
  const forAdmin = account.isAdmin && settings.REQUIRE_ADMIN_SECOND_FACTOR;
  const lacksFactor = (forCompany || forAdmin) && !(await findSecondFactor(db, accountId));

  return {
    account: { id: account.id, email: account.email, name: nameOf(account) },
    isAdmin: account.isAdmin && !(lacksFactor && forAdmin),
    vendor: lacksFactor && forCompany ? null : vendor,
    ...(lacksFactor && { secondFactorRequiredBy: forAdmin ? 'operator' : 'company' }),
  };
}
