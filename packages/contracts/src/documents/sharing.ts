import { z } from 'zod';
import { isSharedMailDomain } from '../catalog';
import { defineEndpoints } from '../endpoint';
import {
  emailAddress,
  id,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  success,
  timestamp,
} from '../fields';
import { accessRequest, accessRequestForm, chosenDocuments, daysOfAccess } from './access-requests';

export const approvedDomainForm = z.object({
  domain: requiredLine('Mail domain', 253)
    .toLowerCase()
    .overwrite((domain) => domain.replace(/^@/, ''))
    .regex(/^([a-z\d]+(-+[a-z\d]+)*\.)+[a-z][a-z\d-]+$/, 'Enter a mail domain, such as example.com')
    .refine(
      (domain) => !isSharedMailDomain(domain),
      'Anyone can get an address there, so it cannot be approved',
    ),
  days: daysOfAccess,
});

export const approvedDomain = z.object({ id, domain: z.string(), days: z.number() });
export type ApprovedDomain = z.output<typeof approvedDomain>;

export const shareForm = z.object({
  email: emailAddress(),
  documentIds: chosenDocuments,
  /** From now, whenever it is opened. */
  days: daysOfAccess,
  /** Its PDFs are stamped, as under a grant. */
  stamp: z.boolean('Stamp must be true or false').default(false),
  message: optional(paragraph('Message', 1000)),
});

export const documentShare = z.object({
  id,
  email: z.string(),
  /** Those that are still on request. */
  documents: z.array(z.object({ id, title: z.string() })),
  message: z.string().nullable(),
  stamp: z.boolean(),
  status: z.enum(['sent', 'opened', 'revoked', 'expired']),
  createdAt: timestamp,
  expiresAt: timestamp,
});
export type DocumentShare = z.output<typeof documentShare>;

export const sharingEndpoints = defineEndpoints({
  'GET /api/document-requests/domains': {
    summary: "List the mail domains whose requests for the caller's documents are granted at once",
    access: 'viewer',
    query: pageQuery,
    output: approvedDomain,
    paged: true,
  },
  'POST /api/document-requests/domains': {
    summary:
      "Approve a mail domain, or change for how long it is granted. Never a public mail provider's",
    access: 'editor',
    about: { id: 'reply.id', name: ['body.domain'], keeps: ['days'] },
    body: approvedDomainForm,
    example: { domain: 'example.test', days: 90 },
    output: approvedDomain,
  },
  'DELETE /api/document-requests/domains/:approvedDomainId': {
    summary: 'Stop approving a mail domain. What it was granted stays',
    access: 'editor',
    about: { id: 'params.approvedDomainId' },
    output: success,
  },
  'GET /api/document-shares': {
    summary: "List the caller's shares, newest first",
    access: 'viewer',
    query: pageQuery,
    output: documentShare,
    paged: true,
  },
  'POST /api/document-shares': {
    summary: 'Share on-request documents with an address, for a period. Honours `Idempotency-Key`',
    access: 'editor',
    about: { id: 'reply.id', keeps: ['days'] },
    body: shareForm,
    example: { email: 'sam@example.test', documentIds: ['document-id'], days: 30 },
    output: documentShare,
    status: 201,
  },
  'POST /api/document-shares/:shareId/revoke': {
    summary: 'End a share, and the grants that it gave',
    access: 'editor',
    about: { id: 'params.shareId' },
    output: documentShare,
  },
  'GET /api/vendors/:uniqueId/documents/shares': {
    summary: "List a listed company's unopened shares for the caller's address",
    access: 'account',
    output: z.array(documentShare),
  },
  'POST /api/document-shares/:shareId/open': {
    summary:
      "Open a share for the caller's address, which grants its documents to the caller's company",
    access: 'account',
    audit: 'Open a share of documents',
    about: { id: 'params.shareId' },
    body: accessRequestForm.pick({ acceptedNdaId: true }),
    output: z.array(accessRequest),
  },
  'GET /api/vendors/:uniqueId/documents/archive': {
    summary:
      'Download, as one zip, every document on a profile that is public or granted to the caller',
    access: 'public',
    audit: 'Download all documents of a profile',
    about: { id: 'params.uniqueId' },
    output: 'file',
  },
});
