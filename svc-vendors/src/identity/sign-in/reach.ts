// A company's provider can sign in as any of the company's people whenever it likes. So its
// sign-ins must not reach, or change the way into, anything else that an account holds.
import { ownSignInRequired, type Db, type SignedInCaller } from '@attestry/service-kit';
import { accounts } from '../../base/accounts/store';
import { companiesOf, memberships } from '../../base/companies/memberships';
import { companyHolding, identities } from '../sign-on/store';

type SignedIn = SignedInCaller['account'];

export async function companiesInReach(db: Db, { id, signInId }: SignedIn) {
  const heldTo = await companyHolding(db, signInId);
  return { query: companiesOf(db, id).where(heldTo ? { vendorId: heldTo } : {}) };
}

/** Without `vendorId`, for a company that is yet to be made. */
export async function requireReach(db: Db, { signInId }: SignedIn, vendorId?: string) {
  const heldTo = await companyHolding(db, signInId);
  if (heldTo && heldTo !== vendorId) {
    throw ownSignInRequired("Your company's single sign-on opens only that company.");
  }
}

/** For a change to how the account signs in. */
export async function requireWholeAccount(db: Db, { id, signInId }: SignedIn) {
  const heldTo = await companyHolding(db, signInId);
  if (!heldTo) return;
  const holdsMore =
    (await memberships(db).where({ accountId: id }).whereNot({ vendorId: heldTo }).first()) ??
    (await accounts(db).where({ id, isAdmin: true }).first()) ??
    (await identities(db).where({ accountId: id, isAdmin: true }).first());
  if (holdsMore) throw ownSignInRequired('This account is used for more than this company.');
}
