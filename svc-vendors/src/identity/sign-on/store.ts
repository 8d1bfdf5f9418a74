import type { SignOnMode, SignOnTest } from '@attestry/contracts/vendors';
import { conflict, days, later, type Db } from '@attestry/service-kit';
import { accounts, mailDomainOf } from '../../base/accounts/store';
import type { Person } from './claims';
import type { RoleRules } from './roles';

export interface CompanyProvider extends RoleRules {
  vendorId: string;
  issuer: string;
  clientId: string;
  sealedSecret: string;
  groupsClaim: string;
  mode: SignOnMode;
  /** Set while sign-on is required. */
  emergencyOwnerId: string | null;
  lastTest: Omit<SignOnTest, 'role'> | null;
}

export interface Domain {
  id: string;
  vendorId: string;
  domain: string;
  token: string;
  provedBy: 'dns' | 'admin' | null;
  provedAt: Date | null;
  askedAt: Date | null;
}

export interface Identity {
  id: string;
  /** Null for the installation's provider. */
  vendorId: string | null;
  issuer: string;
  subject: string;
  accountId: string;
  /** In the admins' group at the last sign-in. It counts only for sign-ins through this identity. */
  isAdmin: boolean;
  signedOnAt: Date;
}

export interface Attempt {
  keyHash: string;
  vendorId: string | null;
  purpose: 'sign-in' | 'confirmation' | 'test';
  signInId: string | null;
  person: Person | null;
  expiresAt: Date;
}

export const companyProviders = (db: Db) => db<CompanyProvider>('signOnProviders');
export const domains = (db: Db) => db<Domain>('signOnDomains');
export const provedDomains = (db: Db) => domains(db).whereNotNull('provedAt');
export const identities = (db: Db) => db<Identity>('signOnIdentities');
export const attempts = (db: Db) => db<Attempt>('signOnAttempts');

/** Undefined for a sign-in that no provider made. */
export const identityBehind = (db: Db, signInId: string) =>
  identities(db)
    .whereIn('id', db('signIns').where({ id: signInId }).select('identityId'))
    .first();

/** The one company that a sign-in is held to, if a company's provider made it. */
export const companyHolding = async (db: Db, signInId: string) =>
  (await identityBehind(db, signInId))?.vendorId ?? undefined;

/** A provider never says that someone has left, so an admin who stays away a month is not counted. */
export const signedOnAdmins = (db: Db, now: Date) =>
  accounts(db).whereIn(
    'id',
    identities(db)
      .where({ isAdmin: true })
      .where('signedOnAt', '>', later(now, -days(30)))
      .select('accountId'),
  );

/** A company's provider speaks only for addresses at the company's own domains. */
export const unlinkFromOtherDomains = (db: Db, accountId: string, email: string) =>
  identities(db)
    .where({ accountId })
    .whereNotNull('vendorId')
    .whereNotIn(
      'vendorId',
      provedDomains(db)
        .where({ domain: mailDomainOf(email) })
        .select('vendorId'),
    )
    .delete();

/** The names of the companies whose emergency owner this account is. */
export const emergencyOwnerOf = (db: Db, accountId: string): Promise<string[]> =>
  db('vendors')
    .whereIn('id', companyProviders(db).where({ emergencyOwnerId: accountId }).select('vendorId'))
    .orderBy('companyName')
    .pluck('companyName');

export async function checkNotEmergencyOwner(db: Db, vendorId: string, accountId: string) {
  if (!(await companyProviders(db).where({ vendorId, emergencyOwnerId: accountId }).first()))
    return;
  throw conflict(
    'This is the emergency owner. Name another under Single Sign-On first.',
    'emergency_owner',
  );
}
