import { z } from 'zod';
import { id } from './fields';

/** How long a request to delete a company can be undone. */
export const daysToUndoDeletion = 7;

const rowKey = z.array(z.union([z.string(), z.number()]));

/** How svc-documents reads another service's part of an export, a page at a time. */
export const exportRequest = z.object({
  vendorId: id,
  /** Without one, the reply only names the sections. */
  section: z.string().max(100).optional(),
  after: rowKey.optional(),
});
export type ExportRequest = z.output<typeof exportRequest>;

export const exportPage = z.object({
  sections: z.array(z.string()),
  rows: z.array(z.record(z.string(), z.unknown())),
  /** The `after` of the next page, if there may be one. */
  next: rowKey.optional(),
});
export type ExportPage = z.output<typeof exportPage>;
