// Three services show documents, each view adding to the one before it.
import { z } from 'zod';
import { documentGroups, visibilities } from '../catalog';
import { id, timestamp } from '../fields';

/** As an answer cites it. On a completed assessment, the document as it was when submitted. */
export const citedDocument = z.object({
  id,
  title: z.string(),
  category: z.string(),
  categoryLabel: z.string(),
  fileName: z.string(),
  fileSize: z.number(),
  issuer: z.string().nullable(),
  issueDate: z.string().nullable(),
  expiryDate: z.string().nullable(),
  /** Its own expiry date has passed. */
  expired: z.boolean(),
  /** It counts as evidence, which even one with no expiry date does only for a time. */
  current: z.boolean(),
  currentUntil: z.string(),
  visibility: z.enum(visibilities),
  uploadedAt: timestamp,
});
export type CitedDocument = z.output<typeof citedDocument>;

export const profileDocument = citedDocument.extend({
  group: z.enum(documentGroups),
  /** This calendar month's, without the company's own or an admin's. */
  downloadCount: z.number(),
});
export type ProfileDocument = z.output<typeof profileDocument>;

/** As its own company sees it. */
export const ownDocument = profileDocument.extend({
  vendorId: id,
  assessmentId: id.nullable(),
  /** Judged from the content, whatever the name says. */
  contentType: z.string(),
  /** Of the bytes, in hexadecimal. */
  sha256: z.string(),
});
export type OwnDocument = z.output<typeof ownDocument>;
