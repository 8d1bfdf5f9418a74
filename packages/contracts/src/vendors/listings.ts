import { z } from 'zod';
import { vendorStatuses } from '../catalog';
import { defineEndpoints } from '../endpoint';
import { id, optional, paragraph, success, timestamp } from '../fields';
import { adminListQuery } from './admin-list';
import { ownVendor } from './profile-views';

/** A company as an admin reviews it. Here `email` is its first owner's verified address. */
export const adminVendor = ownVendor.extend({
  mailDomain: z.string(),
  /** Null without a website. */
  websiteMatchesMailDomain: z.boolean().nullable(),
  invitationLimitLifted: z.boolean(),
  /** Set while it waits to be deleted, during which it is a draft. */
  deletionAt: timestamp.nullable(),
  deletionByAdmin: z.boolean().optional(),
});
export type AdminVendor = z.output<typeof adminVendor>;

export const adminVendorDetail = adminVendor.extend({
  likelyDuplicates: z.array(
    z.object({
      id,
      uniqueId: id,
      companyName: z.string(),
      status: z.enum(vendorStatuses),
      because: z.enum(['name', 'website', 'mail_domain']),
    }),
  ),
});
export type AdminVendorDetail = z.output<typeof adminVendorDetail>;

const reason = paragraph('Reason', 1000);

export const adminVendorSorts = ['company', 'website', 'score', 'status', 'created'] as const;
export type AdminVendorSort = (typeof adminVendorSorts)[number];

export const listingEndpoints = defineEndpoints({
  'GET /api/admin/stats': {
    summary: "The admin area's five figures",
    access: 'admin',
    audit: "Read the admin area's figures",
    output: z.object({
      listedVendors: z.number(),
      /** Pending profiles, and listed ones with a pending change. */
      pendingApprovals: z.number(),
      pendingEditRequests: z.number(),
      openFeedback: z.number(),
      totalViews: z.number(),
    }),
  },
  'GET /api/admin/vendors': {
    summary: 'List companies, those that wait for review first',
    access: 'admin',
    audit: 'Read the list of companies',
    // `review` is every company that waits for an admin.
    query: adminListQuery([...vendorStatuses, 'review'], adminVendorSorts),
    output: adminVendor,
    paged: true,
  },
  'GET /api/admin/vendors/:vendorId': {
    summary: 'Read a company in any state, with its likely duplicates',
    access: 'admin',
    about: { id: 'params.vendorId' },
    output: adminVendorDetail,
  },
  'POST /api/admin/vendors/:vendorId/approve': {
    summary: "List a pending company, or accept a listed one's waiting change",
    access: 'admin',
    audit: 'Approve a listing, or a change to one',
    about: { id: 'params.vendorId' },
    body: z.object({
      /** The profile's `updatedAt` as the admin read it; if it has changed since, 409. */
      seenUpdatedAt: timestamp.optional(),
    }),
    output: success,
  },
  'POST /api/admin/vendors/:vendorId/delist': {
    summary: 'Return a listed company to pending',
    access: 'admin',
    audit: 'Delist a company',
    about: { id: 'params.vendorId', keeps: ['reason'] },
    body: z.object({ reason: optional(reason) }),
    output: success,
  },
  'POST /api/admin/vendors/:vendorId/send-back': {
    summary: "Return a pending company to draft, or refuse a listed one's waiting change",
    access: 'admin',
    audit: 'Send back a listing, or a change to one',
    about: { id: 'params.vendorId', keeps: ['reason'] },
    body: z.object({ reason: reason.min(1, 'Reason is required') }),
    example: { reason: 'The website belongs to another company.' },
    output: success,
  },
  'PUT /api/admin/vendors/:vendorId/invitation-limit': {
    summary: "Lift or restore the daily limit on an unlisted company's invitations",
    access: 'admin',
    about: { id: 'params.vendorId', keeps: ['lifted'] },
    body: z.object({ lifted: z.boolean() }),
    example: { lifted: true },
    output: success,
  },
});
