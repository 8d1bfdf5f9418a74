import { z } from 'zod';
import { documentTypes, findDocumentType, visibilities } from '../catalog';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  id,
  line,
  optional,
  pageQuery,
  requiredLine,
  searchText,
  success,
} from '../fields';
import { ownDocument } from './views';

/** A category's value or label, read as its value. */
const category = z
  .string('Please select a category')
  .overwrite((name) => findDocumentType(name)?.value ?? name)
  .pipe(
    z.enum(
      documentTypes.map(({ value }) => value),
      'Please select a category',
    ),
  );

const visibility = z.enum(visibilities, 'Please choose who can download this document');

const details = z.object({
  category,
  title: requiredLine('Document title', 200),
  issuer: optional(line('Issuer', 120)),
  issueDate: optional(calendarDate('Issue date')),
  expiryDate: optional(calendarDate('Expiry date')),
});

export const datesInOrder = (dates: { issueDate?: string | null; expiryDate?: string | null }) =>
  !dates.issueDate || !dates.expiryDate || dates.issueDate <= dates.expiryDate;

export const datesOutOfOrder = 'Expiry date must not be before the issue date';
const onExpiryDate = { error: datesOutOfOrder, path: ['expiryDate'] };

/** The text fields of an upload. The bytes go beside them, in the part named `file`. */
export const documentForm = details
  .extend({
    /** The category's `defaultVisibility` unless given. */
    visibility: optional(visibility),
    /** Makes it evidence for the two parties of this assessment: private, and on no profile. */
    assessmentId: optional(id),
  })
  .refine(datesInOrder, onExpiryDate);

/** Absent fields stay as they are; an empty issuer or date is cleared. */
const documentChanges = details.extend({ visibility }).partial().refine(datesInOrder, onExpiryDate);

export const companyDocumentEndpoints = defineEndpoints({
  'POST /api/vendors/:vendorId/documents': {
    summary:
      'Upload a PDF, Word, JPEG or PNG file of at most 10 MB, or a questionnaire as xlsx, in the part named `file`. Honours `Idempotency-Key`',
    access: 'editor',
    audit: 'Upload a document',
    about: { id: 'reply.id', name: ['reply.title'] },
    upload: true,
    body: documentForm,
    example: { category: 'security_policy', title: 'Information Security Policy' },
    output: ownDocument,
    status: 201,
  },
  'GET /api/vendors/:vendorId/documents': {
    summary: "List the caller's documents, or its evidence for one assessment, newest first",
    access: 'viewer',
    query: pageQuery.extend({
      assessmentId: optional(id),
      /** Matches the title and the name of the file. */
      search: searchText,
    }),
    output: ownDocument,
    paged: true,
  },
  'PATCH /api/documents/:documentId': {
    summary: "Change a document's details or visibility; its bytes stay as they are",
    access: 'editor',
    about: { id: 'params.documentId', name: ['reply.title', 'body.title'], keeps: ['visibility'] },
    body: documentChanges,
    output: ownDocument,
  },
  'DELETE /api/documents/:documentId': {
    summary: 'Delete a document. A buyer whose completed assessment cites it can still read it',
    access: 'editor',
    about: { id: 'params.documentId' },
    output: success,
  },
  'GET /api/documents/:documentId/download': {
    summary: 'Download a document that is public, granted, given as evidence or your own',
    access: 'public',
    audit: 'Download a document',
    about: { id: 'params.documentId' },
    output: 'file',
  },
});
