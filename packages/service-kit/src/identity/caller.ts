import { roles, type Access, type Role } from '@attestry/contracts';
import { z } from 'zod';
import { forbidden, notFound, notSignedIn } from '../http/errors';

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

export function checkAccess(access: Exclude<Access, 'internal'>, caller: Caller): void {
  if (access === 'public') return;
  if (access === 'proof') {
    if (!caller.proofHolder) throw proofRequired();
    return;
  }

  if (!caller.account) throw notSignedIn();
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
