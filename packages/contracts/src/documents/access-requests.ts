import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { id, optional, pageQuery, paragraph, timestamp, wholeNumber } from '../fields';

export const accessRequestStatuses = [
  'pending',
  'granted',
  'refused',
  'revoked',
  'expired',
] as const;
export type AccessRequestStatus = (typeof accessRequestStatuses)[number];

export const accessRequestForm = z.object({
  message: optional(paragraph('Message', 1000)),
  /** Accepts that wording for the caller's company, as an editor may. Needed once for each wording. */
  acceptedNdaId: optional(id),
});

export const chosenDocuments = z
  .array(id, 'Choose the documents')
  .min(1, 'Choose at least one document')
  .max(50, 'Choose at most 50 documents');

export const daysOfAccess = wholeNumber(
  'Access lasts a whole number of days, from 1 to 365',
  1,
  365,
).default(30);

/** Also decides the waiting requests that were made together with this one. */
const withOthers = z.boolean('With others must be true or false').default(false);

const grantForm = z.object({
  days: daysOfAccess,
  withOthers,
  /** Each download is a copy marked with its reader's address and the date. Only for a PDF. */
  stamp: z.boolean('Stamp must be true or false').default(false),
});

const refusalForm = z.object({ reason: optional(paragraph('Reason', 1000)), withOthers });

/** A request as the company that asked sees it. A grant covers all of that company's members. */
export const accessRequest = z.object({
  id,
  documentId: id,
  documentTitle: z.string(),
  /** The company that owns the document. */
  vendorId: id,
  status: z.enum(accessRequestStatuses),
  message: z.string().nullable(),
  /** Given with a refusal. */
  reason: z.string().nullable(),
  requestedAt: timestamp,
  decidedAt: timestamp.nullable(),
  /** When a grant ends, or ended. */
  expiresAt: timestamp.nullable(),
  /** The grant is for stamped copies. */
  stamp: z.boolean(),
  /** The wording that its company had accepted when it asked. */
  acceptedNdaId: id.nullable(),
  /** Set if nobody had to decide: its mail domain is approved, or the owner began with a share. */
  grantedBy: z.enum(['domain', 'share']).nullable(),
});
export type AccessRequest = z.output<typeof accessRequest>;

/** A request as the document's owner sees it. */
export const receivedAccessRequest = accessRequest.extend({
  documentIsPdf: z.boolean(),
  /** While it is, a grant gives no access. */
  documentIsPrivate: z.boolean(),
  /** The company was also given it as evidence, which outlasts any grant. Null if unknown just now. */
  heldAsEvidence: z.boolean().nullable(),
  /** False once the company has asked again. Only the latest can be decided. */
  isLatest: z.boolean(),
  /** The titles of the other documents that were asked for with it, and still wait. */
  waitingWith: z.array(z.string()),
  requesterVendorId: id,
  /** The mail domain stands in for the name of a company that has none yet. */
  requesterCompanyName: z.string(),
  requesterEmail: z.string(),
  requesterMailDomain: z.string(),
  /** An admin has listed the company. */
  requesterReviewed: z.boolean(),
});
export type ReceivedAccessRequest = z.output<typeof receivedAccessRequest>;

export const documentDownload = z.object({
  id,
  documentId: id,
  documentTitle: z.string(),
  /** Why they could have it. */
  basis: z.enum(['grant', 'evidence', 'admin']),
  /** Null, as is the company, for an admin. */
  readerEmail: z.string().nullable(),
  readerCompanyName: z.string().nullable(),
  stamped: z.boolean(),
  at: timestamp,
});
export type DocumentDownload = z.output<typeof documentDownload>;

export const accessRequestEndpoints = defineEndpoints({
  'GET /api/document-requests/downloads': {
    summary: "List who downloaded the caller's granted documents and evidence, newest first",
    access: 'viewer',
    query: pageQuery.extend({ documentId: optional(id) }),
    output: documentDownload,
    paged: true,
  },
  'POST /api/documents/:documentId/requests': {
    summary: "Ask for an on-request document for the caller's company; asking twice is one request",
    access: 'account',
    tokens: true,
    audit: 'Ask for access to a document',
    about: { id: 'params.documentId', name: ['reply.documentTitle'] },
    body: accessRequestForm,
    output: accessRequest,
  },
  'POST /api/document-requests': {
    summary:
      "Ask for several of one company's on-request documents, under one acceptance of its NDA",
    access: 'account',
    tokens: true,
    audit: 'Ask for access to documents',
    body: accessRequestForm.extend({ documentIds: chosenDocuments }),
    example: { documentIds: ['document-id'] },
    output: z.array(accessRequest),
  },
  'GET /api/document-requests/sent': {
    summary: "List the latest request of the caller's company for each document",
    access: 'account',
    tokens: true,
    query: pageQuery.extend({
      /** Only for documents of this company, by its `id`. */
      vendorId: optional(id),
    }),
    output: accessRequest,
    paged: true,
  },
  'GET /api/document-requests': {
    summary: "List requests for the caller's documents, pending ones first",
    access: 'viewer',
    query: pageQuery.extend({
      status: optional(z.enum(accessRequestStatuses, 'Not a status')),
      documentId: optional(id),
    }),
    output: receivedAccessRequest,
    paged: true,
  },
  'POST /api/document-requests/:accessRequestId/grant': {
    summary: 'Grant a request for a number of days from now; granting again sets a new end',
    access: 'editor',
    audit: 'Grant access to a document',
    about: { id: 'params.accessRequestId', name: ['reply.documentTitle'], keeps: ['days'] },
    body: grantForm,
    example: { days: 30 },
    output: receivedAccessRequest,
  },
  'POST /api/document-requests/:accessRequestId/refuse': {
    summary: 'Refuse a pending request',
    access: 'editor',
    audit: 'Refuse access to a document',
    about: { id: 'params.accessRequestId', name: ['reply.documentTitle'], keeps: ['reason'] },
    body: refusalForm,
    output: receivedAccessRequest,
  },
  'POST /api/document-requests/:accessRequestId/revoke': {
    summary: 'End a grant, which stops the next download',
    access: 'editor',
    audit: 'Revoke access to a document',
    about: { id: 'params.accessRequestId', name: ['reply.documentTitle'] },
    output: receivedAccessRequest,
  },
});
