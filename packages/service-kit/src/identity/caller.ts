import {
  roles,
  tokenScopeFor,
  tokenScopes,
  type Access,
  type Endpoint,
  type Role,
} from '@attestry/contracts';
import { z } from 'zod';
import { conflict, forbidden, notFound, notSignedIn } from '../http/errors';

/** What the gateway vouches for. */
export const callerClaims = z.object({
  account: z
    .object({
      id: z.string(),
      /** Verified, and in lower case. */
      email: z.string(),
      isAdmin: z.boolean(),
      signInId: z.string(),
      signedInAt: z.string(),
    })
    .nullable(),
  company: z.object({ id: z.string(), role: z.enum(roles) }).nullable(),
  /** The hash of the cookie with which this browser's proofs of an address are kept. */
  proofHolder: z.string().nullable(),
  /** Set when an API token, and not a person, makes the call. */
  token: z.object({ id: z.string(), name: z.string(), scope: z.enum(tokenScopes) }).optional(),
  /** The company or the admin role is withheld until the account has a second factor. */
  lacksSecondFactor: z.boolean().optional(),
  /** What is withheld because the caller did not come through its sign-on provider. */
  lacksSignOn: z.object({ admin: z.boolean(), company: z.boolean() }).optional(),
  /**
   * Set if single sign-on keeps this sign-in from any of the account's companies, or from its admin
   * role. Whatever is kept by account must then leave out what concerns those.
   */
  closedVendorIds: z.array(z.string()).optional(),
  /** Whose provider made this sign-in. */
  signedOnWith: z.enum(['company', 'installation']).optional(),
});
export type CallerClaims = z.output<typeof callerClaims>;

export type Caller = CallerClaims & { ip: string };
export type SignedInCaller = Caller & { account: NonNullable<Caller['account']> };
export type Member = SignedInCaller & { company: NonNullable<Caller['company']> };

export type CallerWith<A extends Access> = A extends Role
  ? Member
  : A extends 'account' | 'admin'
    ? SignedInCaller
    : A extends 'internal'
      ? undefined
      : Caller;

export const isRole = (access: Access): access is Role => roles.includes(access as Role);

export const hasRole = (role: Role, needed: Role) => roles.indexOf(role) >= roles.indexOf(needed);

export const proofRequired = () =>
  forbidden('Verify the email address first, then try again.', 'proof_required');

export const noCompany = () =>
  forbidden('This account does not belong to a company.', 'no_company');

export const ownSignInRequired = (why: string) =>
  forbidden(
    `${why} Sign in with your password or a mailed code to do this.`,
    'own_sign_in_required',
  );

function checkToken(route: string, endpoint: Endpoint, { token, company }: Caller): void {
  if (!token) return;
  const needed = tokenScopeFor(route, endpoint);
  if (!needed) throw forbidden('An API token cannot do this. Sign in instead.', 'sign_in_only');
  if (needed === 'write' && (token.scope === 'read' || company?.role === 'viewer')) {
    throw forbidden('This API token can only read.', 'read_only_token');
  }
}

export function checkAccess(route: string, endpoint: Endpoint, caller: Caller): void {
  const { access } = endpoint;
  checkToken(route, endpoint, caller);
  if (access === 'public') return;
  if (access === 'proof') {
    if (!caller.proofHolder) throw proofRequired();
    return;
  }

  if (!caller.account) throw notSignedIn();
  const isWithheld =
    access === 'admin' ? !caller.account.isAdmin : isRole(access) && !caller.company;
  if (isWithheld && caller.lacksSignOn?.[access === 'admin' ? 'admin' : 'company']) {
    throw forbidden('Sign in with single sign-on to continue.', 'sign_on_required');
  }
  if (isWithheld && caller.lacksSecondFactor) {
    throw forbidden('Set up a second factor to continue.', 'second_factor_setup_required');
  }
  if (access === 'admin' && !caller.account.isAdmin) throw forbidden('Only an admin can do this.');
  if (!isRole(access)) return;

  if (!caller.company) throw noCompany();
  if (!hasRole(caller.company.role, access)) throw forbidden(`This needs the ${access} role.`);
}

/** A company named by the client is only ever compared with the caller's, here and once. */
export function checkOwnCompany(caller: Caller, input: unknown): void {
  const { vendorId, requestorVendorId } = (input ?? {}) as Record<string, unknown>;
  for (const named of [vendorId, requestorVendorId]) {
    if (named != null && named !== caller.company?.id) throw notFound('Company');
  }
}

/** Tabs share a sign-in, so one that still shows a company must not act on the next. */
export function checkShownCompany(caller: Caller, shown: string): void {
  if (!shown || shown === caller.company?.id) return;
  throw conflict(
    'You are now acting for another company, so nothing was changed.',
    'other_company',
  );
}
