import { z } from 'zod';
import { defineEndpoints, roles } from '../endpoint';
import { id, optional, paragraph, success, timestamp } from '../fields';
import { passwordAgain, secondFactorCode } from './accounts';
import { adminListQuery } from './admin-list';

export const accountStatuses = ['active', 'disabled', 'admin'] as const;
export type AccountStatus = (typeof accountStatuses)[number];

export const accountSorts = ['account', 'created'] as const;
export type AccountSort = (typeof accountSorts)[number];

export const adminAccount = z.object({
  id,
  email: z.string(),
  name: z.string().nullable(),
  isAdmin: z.boolean(),
  disabledAt: timestamp.nullable(),
  hasSecondFactor: z.boolean(),
  /** How many sign-ins it has now, and when the latest was used. */
  signIns: z.number(),
  lastSeenAt: timestamp.nullable(),
  companies: z.array(
    z.object({
      id,
      companyName: z.string(),
      role: z.enum(roles),
      /** The company requires single sign-on, and this account is its way in if the provider fails. */
      isEmergencyOwner: z.boolean(),
    }),
  ),
  createdAt: timestamp,
});
export type AdminAccount = z.output<typeof adminAccount>;

/** It is mailed to those whom it concerns, and kept in the audit log. */
export const adminReason = paragraph('Reason', 1000).min(1, 'Reason is required');

/** With the admin's own code and second factor, as for any grave change. */
const graveStep = z.object({
  reason: adminReason,
  editCode: passwordAgain.optional(),
  secondFactorCode: optional(secondFactorCode),
});
export type GraveStep = z.input<typeof graveStep>;

const reason = 'Asked for by their owner, and checked by telephone.';
const editCode = "the admin's own code";
const aboutAccount = { id: 'params.accountId' } as const;

export const adminPowerEndpoints = defineEndpoints({
  'GET /api/admin/accounts': {
    summary: 'Find accounts by address, name or company, newest first',
    access: 'admin',
    audit: 'Read the list of accounts',
    query: adminListQuery(accountStatuses, accountSorts),
    output: adminAccount,
    paged: true,
  },
  'POST /api/admin/accounts/:accountId/end-sign-ins': {
    summary: "End an account's sign-ins. Its API tokens stay",
    access: 'admin',
    about: aboutAccount,
    output: success,
  },
  'POST /api/admin/accounts/:accountId/disable': {
    summary: 'Disable an account, which ends its sign-ins, its API tokens and its invitations',
    access: 'admin',
    about: { ...aboutAccount, keeps: ['reason'] },
    body: z.object({ reason: adminReason }),
    example: { reason },
    output: success,
  },
  'POST /api/admin/accounts/:accountId/enable': {
    summary: 'Enable an account again',
    access: 'admin',
    about: aboutAccount,
    output: success,
  },
  'POST /api/admin/accounts/:accountId/reset-second-factor': {
    summary: "Remove an account's second factor, which ends its sign-ins",
    access: 'admin',
    about: { ...aboutAccount, keeps: ['reason'] },
    body: graveStep,
    example: { reason, editCode },
    output: success,
  },
  'POST /api/admin/vendors/:vendorId/deletion': {
    summary:
      'Delete a company. It is unlisted at once and purged in a week, which its owners cannot undo',
    access: 'admin',
    about: { id: 'params.vendorId', keeps: ['reason'] },
    body: graveStep,
    example: { reason, editCode },
    output: z.object({ deletionAt: timestamp }),
    status: 202,
  },
  'DELETE /api/admin/vendors/:vendorId/deletion': {
    summary: "Undo an admin's deletion of a company",
    access: 'admin',
    about: { id: 'params.vendorId' },
    output: success,
  },
});
