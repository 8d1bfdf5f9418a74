import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { id } from '../fields';
import { exportPage, exportRequest } from '../privacy';
import { assessmentSides } from './assessment';

export const internalAssessmentEndpoints = defineEndpoints({
  'POST /internal/assessments/:assessmentId/party': {
    summary: "Tell a person's side of an assessment; both fields are null if they have none",
    access: 'internal',
    body: z.object({ vendorId: id, email: z.string().max(254) }),
    example: { vendorId: 'vendor-id', email: 'sam@example.test' },
    output: z.object({ side: z.enum(assessmentSides).nullable(), status: z.string().nullable() }),
  },
  'POST /internal/exports/assessments': {
    summary: "Read a page of this service's part of a company's export",
    access: 'internal',
    body: exportRequest,
    example: { vendorId: 'vendor-id' },
    output: exportPage,
  },
  'POST /internal/documents/:documentId/citations': {
    summary: 'List the completed assessments that cite a document or hold it as an attachment',
    access: 'internal',
    body: z.object({}),
    output: z.object({
      citations: z.array(z.object({ assessmentId: id, requestorVendorId: id, targetVendorId: id })),
    }),
  },
});
