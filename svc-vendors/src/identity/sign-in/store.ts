import { signOnHours } from '@attestry/contracts/vendors';
import {
  days,
  hashSecret,
  hours,
  later,
  minutes,
  newId,
  newSecret,
  type Db,
} from '@attestry/service-kit';

export interface SignIn {
  id: string;
  secretHash: string;
  accountId: string;
  activeVendorId: string | null;
  device: string | null;
  ip: string | null;
  createdAt: Date;
  lastSeenAt: Date;
  confirmedAt: Date | null;
  /** Set if a sign-on provider made it. */
  identityId: string | null;
}

export type NewSignIn = Pick<SignIn, 'accountId' | 'activeVendorId'> & Partial<SignIn>;

const longestSignIn = days(30);
const longestSignOn = hours(signOnHours);
const longestIdle = days(7);

export const lifetimeOf = ({ identityId }: NewSignIn) =>
  identityId ? longestSignOn : longestSignIn;

// After a rollback, a release that knows no providers must not take theirs for a whole sign-in.
const signOnHash = (secret: string) => hashSecret(`sign-on ${secret}`);

export const signIns = (db: Db) => db<SignIn>('signIns');

export const liveSignIns = (db: Db, now: Date) =>
  signIns(db)
    .where('createdAt', '>', later(now, -longestSignIn))
    .where('lastSeenAt', '>', later(now, -longestIdle))
    .whereRaw('(identity_id is null or created_at > ?)', [later(now, -longestSignOn)]);

/** Returns the cookie's secret, which is stored only as a hash. */
export async function insertSignIn(db: Db, fields: NewSignIn, now: Date) {
  const secret = newSecret();
  await signIns(db).insert({
    ...fields,
    id: newId(),
    secretHash: (fields.identityId ? signOnHash : hashSecret)(secret),
    createdAt: now,
    lastSeenAt: now,
  });
  return secret;
}

export const signInWith = (db: Db, secret: string, now: Date) =>
  liveSignIns(db, now).whereIn('secretHash', [hashSecret(secret), signOnHash(secret)]);

/** Now and then is enough, and keeps a write out of nearly every request. */
export async function noteUse(
  db: Db,
  { id, lastSeenAt }: Pick<SignIn, 'id' | 'lastSeenAt'>,
  now: Date,
) {
  if (lastSeenAt < later(now, -minutes(5)))
    await signIns(db).where({ id }).update({ lastSeenAt: now });
}

export const endSignIns = (db: Db, accountId: string, { except = '' } = {}) =>
  signIns(db).where({ accountId }).whereNot({ id: except }).delete();

export const deleteLapsedSignIns = (db: Db, now: Date) =>
  signIns(db)
    .where('createdAt', '<=', later(now, -longestSignIn))
    .orWhere('lastSeenAt', '<=', later(now, -longestIdle))
    .orWhereRaw('(identity_id is not null and created_at <= ?)', [later(now, -longestSignOn)])
    .delete();
