import { conflict, forbidden, newId, type Db } from '@attestry/service-kit';

export interface Account {
  id: string;
  /** Verified, and in lower case. */
  email: string;
  /** Null until someone who came in another way sets a password. */
  credentialHash: string | null;
  isAdmin: boolean;
  /** Set by an admin. No way in opens the account until it is cleared. */
  disabledAt: Date | null;
  firstName: string | null;
  lastName: string | null;
  country: string | null;
  referralSource: string | null;
  createdAt: Date;
}

export const accounts = (db: Db) => db<Account>('accounts');

export const findAccount = (db: Db, email: string) => accounts(db).where({ email }).first();

export const addressTaken = () =>
  conflict(
    'This email address already has an account. Sign in, or recover your edit code.',
    'account_exists',
  );

export const accountDisabled = () =>
  forbidden(
    'This account has been disabled. Contact the people who run this site.',
    'account_disabled',
  );

type NewAccount = Pick<Account, 'email' | 'credentialHash' | 'createdAt'> & Partial<Account>;

export async function insertAccount(db: Db, fields: NewAccount): Promise<Account> {
  const [account] = await accounts(db)
    .insert({ ...fields, id: newId() })
    .onConflict('email')
    .ignore()
    .returning('*');
  if (!account) throw addressTaken();
  return account;
}

export const mailDomainOf = (email: string) => email.slice(email.lastIndexOf('@') + 1);

export const nameOf = ({ firstName, lastName }: Pick<Account, 'firstName' | 'lastName'>) =>
  [firstName, lastName].join(' ').trim() || null;

export const listAdmins = (db: Db) => accounts(db).where({ isAdmin: true }).orderBy('createdAt');
