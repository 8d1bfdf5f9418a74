import { z } from 'zod';
import { vendorStatuses } from '../catalog';
import { defineEndpoints, roles, tokenScopes } from '../endpoint';
import { id, timestamp } from '../fields';
import { session } from './accounts';
import { hostCompany } from './host-company';

/** What other services may know of a company. */
export const companyFacts = z.object({
  id,
  uniqueId: id,
  companyName: z.string(),
  industry: z.string().nullable(),
  status: z.enum(vendorStatuses),
  /** The domain of its first owner's verified address. */
  mailDomain: z.string(),
  /** Null if the company has hidden it. */
  contactEmail: z.string().nullable(),
  /** Set on a closed installation, where every company but the host is a guest, and never listed. */
  standing: z.enum(['host', 'guest']).optional(),
  /** It is the host, or an admin has lifted the daily limit on an unlisted company's invitations. */
  invitationLimitLifted: z.boolean(),
  /** The values of those that it declares. */
  frameworks: z.array(z.string()).optional(),
});
export type CompanyFacts = z.output<typeof companyFacts>;

/** The part of a public profile that a buyer's register draws on. */
export const listedCompany = companyFacts
  .pick({ id: true, uniqueId: true, companyName: true, industry: true, contactEmail: true })
  .extend({ website: z.string().nullable(), partners: z.array(z.string()) });
export type ListedCompany = z.output<typeof listedCompany>;

export const recipient = z.object({ accountId: id, email: z.string() });
export type Recipient = z.output<typeof recipient>;

export const internalVendorEndpoints = defineEndpoints({
  'POST /internal/sessions/resolve': {
    summary: "Find the sign-in behind a cookie's secret",
    access: 'internal',
    body: z.object({ secret: z.string().max(200) }),
    output: z.object({
      signIn: z
        .object({ id, signedInAt: timestamp, session, closedVendorIds: z.array(id).optional() })
        .nullable(),
    }),
  },
  'POST /internal/tokens/resolve': {
    summary: 'Find whom an API token acts as, with the role that its scope leaves them',
    access: 'internal',
    body: z.object({ secret: z.string().max(200) }),
    output: z.object({
      bearer: z
        .object({ token: z.object({ id, name: z.string(), scope: z.enum(tokenScopes) }), session })
        .nullable(),
    }),
  },
  'POST /internal/companies/lookup': {
    summary: 'Describe companies by id or uniqueId; unknown ones are left out',
    access: 'internal',
    body: z.object({ ids: z.array(id).max(500) }),
    output: z.array(companyFacts),
  },
  'POST /internal/listed-companies/find': {
    summary: "Find listed companies by id, or by their website's host without `www.`",
    access: 'internal',
    body: z.object({ ids: z.array(id).max(1500), hosts: z.array(z.string().max(253)).max(1500) }),
    output: z.array(listedCompany),
  },
  'GET /internal/companies/:vendorId/members': {
    summary: "List a company's members; none for an unknown company",
    access: 'internal',
    output: z.array(recipient.extend({ role: z.enum(roles) })),
  },
  'POST /internal/accounts/lookup': {
    summary: 'Find the account that has verified an address',
    access: 'internal',
    body: z.object({ email: z.string().max(254) }),
    output: z.object({ account: recipient.nullable() }),
  },
  'POST /internal/listed-profiles': {
    summary: 'List a run of the listed profiles in a fixed order, for the sitemap',
    access: 'internal',
    body: z.object({ offset: z.number().int().min(0), limit: z.number().int().min(1).max(10_000) }),
    output: z.object({
      total: z.number(),
      profiles: z.array(
        z.object({ uniqueId: id, slug: z.string().nullish(), updatedAt: timestamp }),
      ),
    }),
  },
  'GET /internal/host-company': {
    summary: 'Describe the company that the installation belongs to; null if it is open',
    access: 'internal',
    output: z.object({ host: hostCompany.nullable() }),
  },
  'GET /internal/admins': {
    summary: 'List the admins',
    access: 'internal',
    output: z.array(recipient),
  },
});
