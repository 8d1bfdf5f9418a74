// Reports and certificates that a buyer holds about a supplier. Nobody else sees them.
import { z } from 'zod';
import { findDocumentType } from '../catalog/documents';
import { citedDocument } from '../documents/views';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  success,
} from '../fields';

export const opinions = ['unqualified', 'qualified', 'adverse', 'disclaimer'] as const;
export type Opinion = (typeof opinions)[number];

export const opinionLabels: Record<Opinion, string> = {
  unqualified: 'Unqualified',
  qualified: 'Qualified',
  adverse: 'Adverse',
  disclaimer: 'Disclaimer of opinion',
};

export const supplierDocumentExtensions = ['.pdf', '.docx', '.xlsx', '.png', '.jpg', '.jpeg'];

export const supplierDocumentForm = z.object({
  title: requiredLine('Title', 200),
  category: z.string('Choose a type').refine((it) => findDocumentType(it), 'Choose a type'),
  issuer: optional(line('Issuer', 200)),
  periodStart: optional(calendarDate('Start of the period')),
  /** The end of the period that it covers, or the day that it was issued. */
  issueDate: optional(calendarDate('Issue date')),
  expiryDate: optional(calendarDate('Expiry date')),
  opinion: optional(z.enum(opinions, `Opinion must be one of ${opinions.join(', ')}`)),
  exceptions: optional(paragraph('Exceptions', 4000)),
  /** The controls that it leaves to the customer. */
  customerControls: optional(paragraph('Controls left to you', 4000)),
});

/** `/api/documents/{id}/download` has its file. */
export const supplierDocument = citedDocument.extend({
  periodStart: z.string().nullable(),
  opinion: z.enum(opinions).nullable(),
  exceptions: z.string().nullable(),
  customerControls: z.string().nullable(),
  uploadedBy: z.string(),
  /** A review rests on it, so it cannot be deleted. */
  isCited: z.boolean(),
});
export type SupplierDocument = z.output<typeof supplierDocument>;

export const supplierDocumentEndpoints = defineEndpoints({
  'GET /api/suppliers/documents': {
    summary: 'List the documents that the company holds about all its suppliers, newest first',
    access: 'viewer',
    /** `search` matches the title, the name of the file and the supplier. */
    query: pageQuery.extend({ search: searchText }),
    output: z.object({ id, title: z.string(), supplierId: id, supplierName: z.string() }),
    paged: true,
  },
  'GET /api/suppliers/:supplierId/documents': {
    summary: 'List the documents that the company holds about a supplier, newest first',
    access: 'viewer',
    output: z.object({ documents: z.array(supplierDocument) }),
  },
  'POST /api/suppliers/:supplierId/documents': {
    summary: 'Keep a `file` about a supplier, privately. Honours `Idempotency-Key`',
    access: 'editor',
    audit: 'Add a document about a supplier',
    about: { id: 'reply.id', name: ['reply.title'] },
    upload: true,
    body: supplierDocumentForm,
    example: { title: 'Test report', category: 'security_policy' },
    output: supplierDocument,
    status: 201,
  },
  'DELETE /api/suppliers/documents/:supplierDocumentId': {
    summary: 'Delete a document about a supplier, unless a review rests on it',
    access: 'editor',
    audit: 'Delete a document about a supplier',
    about: { id: 'params.supplierDocumentId' },
    output: success,
  },
});
