import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { objectOrJsonText, wholeNumber } from '../fields';
import { questionnaire } from './questionnaires';

/** What a column can hold. Only `question` is needed. */
export const columnRoles = [
  'question',
  'reference',
  'section',
  'description',
  'kind',
  'weight',
  'mustPass',
] as const;
export type ColumnRole = (typeof columnRoles)[number];

const letters = 'A column is named by its letters, such as B';
const rowNumber = 'The header row must be a row number, or 0 for none';

const sheetLayout = z.object(
  {
    /** Empty for a CSV file. */
    name: z.string('A sheet needs its name').max(200, 'No sheet has so long a name'),
    included: z.boolean('Included is true or false'),
    /** The header's last row: questions are read below it. 0 reads from the top. */
    headerRow: wholeNumber(rowNumber, 0, 1_048_576),
    columns: z.partialRecord(
      z.enum(columnRoles),
      z.string(letters).regex(/^[A-Z]{1,3}$/, letters),
      {
        error: `Columns maps some of ${columnRoles.join(', ')} to letters`,
      },
    ),
  },
  'Each sheet must be an object',
);
export type SheetLayout = z.output<typeof sheetLayout>;

const sheetChoice = sheetLayout.partial().required({ name: true });
export type SheetChoice = z.output<typeof sheetChoice>;

export const questionnaireImportForm = z.object({
  /** JSON text. Whatever it leaves out, of a sheet or of the list, is guessed. */
  sheets: objectOrJsonText(z.array(sheetChoice, 'Sheets must be JSON text of a list')).optional(),
  /** Answers 200 with `problem`, where no questions or too many would be refused. */
  preview: z.enum(['true', 'false'], 'Preview is true or false').optional(),
});

export const importedQuestionnaire = questionnaire.extend({
  sheets: z.array(
    sheetLayout.extend({
      hidden: z.boolean(),
      /** Those that it adds. `repeats` are those whose id had been read already. */
      questionCount: z.number(),
      repeats: z.number(),
      /** Each column that has text, with its header and a first value. */
      available: z.array(z.object({ column: z.string(), header: z.string(), example: z.string() })),
    }),
  ),
  /** The first 200 rows that were left out or not taken as written, of `noteCount`. */
  notes: z.array(
    z.object({ sheet: z.string(), row: z.number(), text: z.string(), message: z.string() }),
  ),
  noteCount: z.number(),
  /** Why this cannot become a questionnaire. `domains` is then empty. */
  problem: z.string().nullable(),
});
export type ImportedQuestionnaire = z.output<typeof importedQuestionnaire>;

export const questionnaireImportEndpoints = defineEndpoints({
  'POST /api/questionnaires/import': {
    summary:
      'Read a draft from the workbook or CSV file in the part named `file`. Nothing is stored: post its `domains` to keep it',
    access: 'editor',
    audit: false,
    upload: true,
    body: questionnaireImportForm,
    output: importedQuestionnaire,
  },
});
