import type { Session } from '@attestry/contracts/shell';
import { days, hashSecret, later, minutes, newId, newSecret, type Db } from '@attestry/service-kit';
import { accounts } from '../accounts/store';
import { companiesOf } from '../companies/memberships';

export interface SignIn {
  id: string;
  secretHash: string;
  accountId: string;
  activeVendorId: string | null;
  createdAt: Date;
  lastSeenAt: Date;
}

export const longestSignIn = days(30);
const longestIdle = days(7);

export const signIns = (db: Db) => db<SignIn>('signIns');

/** Returns the cookie's secret, which is stored only as a hash. */
export async function insertSignIn(
  db: Db,
  fields: Pick<SignIn, 'accountId' | 'activeVendorId'>,
  now: Date,
) {
  const secret = newSecret();
  await signIns(db).insert({
    ...fields,
    id: newId(),
    secretHash: hashSecret(secret),
    createdAt: now,
    lastSeenAt: now,
  });
  return secret;
}

export async function resumeSignIn(db: Db, secret: string, now: Date): Promise<SignIn | undefined> {
  const signIn = await signIns(db)
    .where({ secretHash: hashSecret(secret) })
    .where('createdAt', '>', later(now, -longestSignIn))
    .where('lastSeenAt', '>', later(now, -longestIdle))
    .first();

  // Now and then is enough, and keeps a write out of nearly every request.
  if (signIn && signIn.lastSeenAt < later(now, -minutes(5))) {
    await signIns(db).where({ id: signIn.id }).update({ lastSeenAt: now });
  }
  return signIn;
}

/** Read afresh each time, so that a changed role or a removal counts at once. */
export async function sessionOf(
  db: Db,
  { accountId, activeVendorId }: Pick<SignIn, 'accountId' | 'activeVendorId'>,
): Promise<Session | undefined> {
  const account = await accounts(db).where({ id: accountId }).first();
  if (!account) return undefined;

  const companies = await companiesOf(db, accountId);
  const name = [account.firstName, account.lastName].join(' ').trim();
  return {
    account: { id: account.id, email: account.email, name: name || null },
    isAdmin: account.isAdmin,
    vendor: companies.find(({ id }) => id === activeVendorId) ?? companies[0] ?? null,
  };
}

export const endSignIns = (db: Db, accountId: string, { except = '' } = {}) =>
  signIns(db).where({ accountId }).whereNot({ id: except }).delete();

export const deleteLapsedSignIns = (db: Db, now: Date) =>
  signIns(db)
    .where('createdAt', '<=', later(now, -longestSignIn))
    .orWhere('lastSeenAt', '<=', later(now, -longestIdle))
    .delete();
