import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { objectOrJsonText, optional } from '../fields';
import { fieldType, fieldTypes } from './custom-fields';
import { assumedEncoding, encodingChoice } from './encodings';
import { supplierFieldLabels, supplierFields, tiers } from './supplier-fields';

export const dateOrders = ['day_first', 'month_first'] as const;
export type DateOrder = (typeof dateOrders)[number];

/** Together they record a review from the past. */
export const pastReviewFields = ['lastReviewDate', 'lastDecision', 'lastScore'] as const;

/** With `service` and `tier`, they describe the service that a row names. */
export const serviceFields = ['serviceOwner', 'dataKinds', 'dataLocation', 'tierReason'] as const;

export const agreementFields = [
  'agreement',
  'agreementStart',
  'agreementEnd',
  'renewal',
  'noticePeriod',
  'dpaSigned',
] as const;

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

/** What a column can be imported as. */
export const importFields = [
  ...supplierFields,
  ...serviceFields,
  ...agreementFields,
  ...pastReviewFields,
] as const;
export type ImportField = (typeof importFields)[number];
const importField = z.enum(importFields);

export const importDateFields: ImportField[] = [
  'nextReviewDate',
  'lastReviewDate',
  'agreementStart',
  'agreementEnd',
];

export const importFieldLabels: Record<ImportField, string> = {
  ...supplierFieldLabels,
  serviceOwner: 'Service owner',
  dataKinds: 'Kinds of data',
  dataLocation: 'Data location',
  tierReason: 'Tier reason',
  agreement: 'Agreement',
  agreementStart: 'Agreement start',
  agreementEnd: 'Agreement end',
  renewal: 'Renewal',
  noticePeriod: 'Notice period',
  dpaSigned: 'DPA signed',
  lastReviewDate: 'Last review date',
  lastDecision: 'Last decision',
  lastScore: 'Last score',
};

const mappingMessage = `Mapping must be JSON that gives a header for any of: ${importFields.join(', ')}`;
const headerRowMessage = 'Header row must be a row number, or 0 for none';

const tiersMessage = `Tiers must be JSON that maps words to none or to: ${tiers.join(', ')}`;

const dryRun = optional(z.stringbool({ error: 'dryRun must be true or false' }));

/** Each corrects one guess about the file. */
export const importChoices = z.object({
  /** Our field to their header. Then only these columns are read. */
  mapping: optional(
    objectOrJsonText(
      z.partialRecord(
        importField,
        z.string(mappingMessage).max(1000, mappingMessage).nullable(),
        mappingMessage,
      ),
    ),
  ),
  /**
   * The headers to read as custom fields, each with the type to make it as if it is new. Without
   * this and `mapping`, a column is read if a custom field has its name.
   */
  customFields: optional(
    objectOrJsonText(
      z.record(
        z.string().max(1000),
        fieldType,
        'Custom fields must be JSON that maps headers to types',
      ),
    ),
  ),
  /** How to read 1,234 and 1.234. */
  decimalMark: optional(z.enum(decimalMarks, 'Decimal mark must be point or comma')),
  /** A sheet's name. */
  sheet: optional(z.string().max(200)),
  /** 0 if there is none: the columns are then `Column A`, `Column B` and so on. */
  headerRow: optional(
    z.coerce.number<number>(headerRowMessage).int(headerRowMessage).min(0, headerRowMessage),
  ),
  /** How to read 03/04/2027. */
  dateOrder: optional(z.enum(dateOrders, 'Date order must be day_first or month_first')),
  encoding: encodingChoice,
  /** The file's own word for a tier to ours, or to `none` to import its rows without one. */
  tiers: optional(
    objectOrJsonText(
      z.record(z.string().max(200), z.enum([...tiers, 'none'], tiersMessage), tiersMessage),
    ),
  ),
});
export type ImportChoices = z.output<typeof importChoices>;

export const importForm = importChoices.extend({ dryRun });

/** `row` and `column` are the number and the header that a spreadsheet program shows. */
export const importProblem = z.object({ row: z.number(), column: z.string(), message: z.string() });
export type ImportProblem = z.output<typeof importProblem>;

export const importReport = z.object({
  created: z.number(),
  /** Suppliers that were there, and of which the file changes something. */
  updated: z.number(),
  unchanged: z.number(),
  /** Reviews from the past. One is not recorded if its supplier has a result of that day. */
  reviews: z.number(),
  /** Rows that name a company again. They add services and contacts, and fill in the rest. */
  repeats: z.number(),
  /** Why rows were left out. A row may have several. */
  errors: z.array(importProblem),
  /**
   * Values of a repeat that disagree with an earlier row, which was kept. Those with `row` 0 are
   * about the whole file: an assumed encoding, another sheet of suppliers, or how a column is read.
   */
  warnings: z.array(importProblem),
  /** The one that was read. Null for a CSV file. */
  sheet: z.string().nullable(),
  sheets: z.array(z.object({ name: z.string(), hidden: z.boolean() })),
  headerRow: z.number(),
  columns: z.array(z.string()),
  mapping: z.partialRecord(importField, z.string()),
  ignoredColumns: z.array(z.string()),
  /** The columns that are read as custom fields. A new one is made by the import. */
  customColumns: z.array(
    z.object({
      column: z.string(),
      label: z.string(),
      type: z.enum(fieldTypes),
      isNew: z.boolean(),
    }),
  ),
  /** The ignored columns that hold anything, each with the type of custom field that would fit it. */
  offeredFields: z.array(z.object({ column: z.string(), type: z.enum(fieldTypes) })),
  /** Set if a number could be read both ways, and nothing in its column tells which. */
  ambiguousNumber: z.object({ example: z.string(), decimalMark: z.enum(decimalMarks) }).nullable(),
  assumedEncoding,
  /** The first 30 words in the tier column, each with its number of rows and how it is read. */
  tierWords: z.array(
    z.object({ word: z.string(), rows: z.number(), tier: z.enum([...tiers, 'none']).nullable() }),
  ),
  /** Set if a date could be read both ways. Without `order`, such rows are among the errors. */
  ambiguousDate: z
    .object({
      example: z.string(),
      dayFirst: z.string(),
      monthFirst: z.string(),
      order: z.enum(dateOrders).nullable(),
    })
    .nullable(),
});
export type ImportReport = z.output<typeof importReport>;

export const importPreview = importReport.extend({
  /** Why nothing can be read until a column or a sheet is chosen. */
  question: z.string().nullable(),
  /** For each of `columns`, the first value in it. */
  examples: z.array(z.string()),
  /** The first suppliers, as they were read. */
  sample: z.array(z.object({ row: z.number(), values: z.partialRecord(importField, z.string()) })),
});
export type ImportPreview = z.output<typeof importPreview>;

export const supplierImportEndpoints = defineEndpoints({
  'POST /api/suppliers/import': {
    summary:
      'Add and update suppliers from a CSV or xlsx `file`. A 400 has `columns` if none is known to hold the name',
    access: 'editor',
    audit: 'Import suppliers from a file, or try it as a dry run',
    upload: true,
    // Honoured here too, so that a misplaced dry run never writes.
    query: z.object({ dryRun }),
    body: importForm,
    output: importReport,
  },
  'POST /api/suppliers/import/preview': {
    summary: 'Show how a `file` would be imported, and what is still to be chosen',
    access: 'editor',
    audit: false,
    upload: true,
    body: importChoices,
    output: importPreview,
  },
});
