import { z } from 'zod';
import { auditOutcomes } from '../audit';
import { feedbackTypes, verificationPurposes } from '../catalog';
import { company, defineEvents } from '../event';
import { id, timestamp } from '../fields';
import { hostCompanyEvents } from './host-company';
import { securityEvents } from './security-events';
import { trustPageEvents } from './trust-page';

const email = z.string();
const editRequest = company.extend({
  editRequestId: id,
  requesterName: z.string(),
  requesterEmail: email,
});

export const vendorEvents = defineEvents({
  ...securityEvents,
  ...trustPageEvents,
  ...hostCompanyEvents,
  'verification-code.issued': {
    consumers: ['notify'],
    payload: z.object({ email, code: z.string(), purpose: z.enum(verificationPurposes) }),
  },
  'signup.requested': {
    consumers: ['notify'],
    payload: z.object({
      email,
      firstName: z.string(),
      token: z.string(),
      /** The token of the invitation that led to the signup. */
      assessment: z.string().optional(),
    }),
  },
  /** Someone signed up with an address that has an account. Only its mailbox learns that. */
  'signup.repeated': { consumers: ['notify'], payload: z.object({ email }) },
  'account.credential-changed': { consumers: ['notify'], payload: z.object({ email }) },
  'account.email-changed': {
    consumers: ['notify'],
    payload: z.object({ oldEmail: email, newEmail: email }),
  },
  'vendor.submitted': { consumers: ['notify'], payload: company },
  'vendor.approved': { consumers: ['notify'], payload: company },
  'vendor.delisted': {
    consumers: ['notify'],
    payload: company.extend({ reason: z.string().nullable() }),
  },
  /** A pending profile went back to draft. */
  'vendor.sent-back': { consumers: ['notify'], payload: company.extend({ reason: z.string() }) },
  /** A listed company has asked for a new name, website, address or logo; each is set if it is to change. */
  'vendor.changes-requested': {
    consumers: ['notify'],
    payload: company.extend({
      newName: z.string().optional(),
      newWebsite: z.string().nullable().optional(),
      newSlug: z.string().nullable().optional(),
      hasNewLogo: z.boolean().optional(),
    }),
  },
  /** An admin decided on a listed company's change. */
  'vendor.changes-reviewed': {
    consumers: ['notify'],
    payload: company.extend({ approved: z.boolean(), reason: z.string().nullable() }),
  },
  'edit-request.submitted': { consumers: ['notify'], payload: editRequest },
  /** By an admin. It now waits for the owner. */
  'edit-request.approved': { consumers: ['notify'], payload: editRequest },
  'edit-request.rejected': { consumers: ['notify'], payload: editRequest },
  /** An admin's reset has taken back the access that it gave. */
  'edit-request.withdrawn': { consumers: ['notify'], payload: editRequest },
  /** The requester is now a member, or becomes one on signing up with that address. */
  'edit-request.granted': {
    consumers: ['notify'],
    payload: editRequest.extend({
      role: z.enum(['editor', 'owner']),
      hasAccount: z.boolean(),
      /** After a handover they are no longer members, so they are named here. */
      formerOwnerEmails: z.array(email).optional(),
    }),
  },
  'feedback.submitted': {
    consumers: ['notify', 'documents'],
    payload: z.object({
      feedbackId: id,
      type: z.enum(feedbackTypes),
      title: z.string(),
      attachmentId: id.nullable(),
    }),
  },
  /** Any service emits this one; svc-vendors keeps the log. */
  'audit.recorded': {
    consumers: ['vendors'],
    payload: z.object({
      accountId: id,
      accountEmail: email,
      action: z.string(),
      subject: z.record(z.string(), z.string()),
      at: timestamp,
      description: z.string().optional(),
      target: z.string().optional(),
      targetId: z.string().optional(),
      outcome: z.enum(auditOutcomes).optional(),
      byAdmin: z.boolean().optional(),
      tokenName: z.string().optional(),
      ip: z.string().optional(),
      /** The actor's own companies, and others that it was done to. With neither, it is the admins'. */
      vendorIds: z.array(z.string()).optional(),
      otherVendorIds: z.array(z.string()).optional(),
    }),
  },
});
