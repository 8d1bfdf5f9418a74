import { z } from 'zod';
import { visibilities } from '../catalog';
import { defineEvents, companyId } from '../event';
import { id, timestamp } from '../fields';

const accessRequest = z.object({
  accessRequestId: id,
  documentId: id,
  documentTitle: z.string(),
  /** The company that owns the document. */
  vendorId: companyId,
  requesterVendorId: companyId,
  requesterAccountId: id,
  requesterEmail: z.string(),
  /** Set if the same step concerned several documents, each with an event like this one. */
  together: z.object({ firstRequestId: id, titles: z.array(z.string()) }).optional(),
});

export const documentEvents = defineEvents({
  /** A document's whole state. A copy keeps the highest `version` it has seen. */
  'document.changed': {
    consumers: ['vendors', 'assessments'],
    payload: z.object({
      documentId: id,
      version: z.number().int(),
      vendorId: companyId,
      /** Set on evidence uploaded for one assessment, which no profile lists. */
      assessmentId: id.nullable(),
      title: z.string(),
      category: z.string(),
      fileName: z.string(),
      fileSize: z.number(),
      issuer: z.string().nullable(),
      issueDate: z.string().nullable(),
      expiryDate: z.string().nullable(),
      visibility: z.enum(visibilities),
      uploadedAt: timestamp,
      deleted: z.boolean(),
    }),
  },
  /** By someone outside the company that owns it, and not an admin. */
  'document.downloaded': {
    consumers: ['vendors'],
    payload: z.object({ documentId: id, vendorId: companyId, at: timestamp }),
  },
  /** A company's counts for one month, sent for a rebuild. A copy keeps the higher count. */
  'document.downloads-counted': {
    consumers: ['vendors'],
    payload: z.object({
      vendorId: companyId,
      /** Its first day. */
      month: z.iso.date(),
      counts: z.array(z.object({ documentId: id, count: z.number().int() })),
    }),
  },
  /** When a grant ends. A copy keeps the highest `version` it has seen. */
  'document.grant-changed': {
    consumers: ['vendors'],
    payload: z.object({
      accessRequestId: id,
      version: z.number().int(),
      documentId: id,
      vendorId: companyId,
      readerVendorId: companyId,
      expiresAt: timestamp,
    }),
  },
  'document-access.shared': {
    consumers: ['notify'],
    payload: z.object({
      vendorId: companyId,
      email: z.string(),
      titles: z.array(z.string()),
      message: z.string().nullable(),
      expiresAt: timestamp,
    }),
  },
  'document-access.requested': {
    consumers: ['notify'],
    payload: accessRequest.extend({
      requesterCompanyName: z.string(),
      requesterMailDomain: z.string(),
      requesterReviewed: z.boolean(),
      message: z.string().nullable(),
      /** Set if it was granted at once. */
      grantedBy: z.enum(['domain', 'share']).nullish(),
    }),
  },
  'document-access.granted': {
    consumers: ['notify'],
    payload: accessRequest.extend({ expiresAt: timestamp, stamp: z.boolean().optional() }),
  },
  'document-access.refused': {
    consumers: ['notify'],
    payload: accessRequest.extend({ reason: z.string().nullable() }),
  },
  'document-access.revoked': {
    consumers: ['notify'],
    payload: accessRequest.extend({ heldAsEvidence: z.boolean().nullish() }),
  },
});
