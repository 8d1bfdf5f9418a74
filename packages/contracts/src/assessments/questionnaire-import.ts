import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { objectOrJsonText, wholeNumber } from '../fields';
import { assumedEncoding, encodingChoice } from './encodings';
import { columnName, sheetName } from './question-places';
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
  'answer',
  'comment',
  'preferred',
  'options',
] as const;
export type ColumnRole = (typeof columnRoles)[number];

export const rowChoices = ['question', 'heading', 'skipped'] as const;
export type RowChoice = (typeof rowChoices)[number];

/** A `repeat` is a question that another row has asked already. */
export const rowPurposes = [...rowChoices, 'header', 'repeat'] as const;
export type RowPurpose = (typeof rowPurposes)[number];

const rowsMessage = `Rows maps row numbers to one of ${rowChoices.join(', ')}`;
const rowNumber = 'The header row must be a row number, or 0 for none';

const sheetLayout = z.object(
  {
    /** Empty for a CSV file. */
    name: sheetName,
    included: z.boolean('Included is true or false'),
    /** The header's last row: questions are read below it. 0 reads from the top. */
    headerRow: wholeNumber(rowNumber, 0, 1_048_576),
    columns: z.partialRecord(z.enum(columnRoles), columnName, {
      error: `Columns maps some of ${columnRoles.join(', ')} to letters`,
    }),
  },
  'Each sheet must be an object',
);
export type SheetLayout = z.output<typeof sheetLayout>;

const sheetChoice = sheetLayout
  .partial()
  .required({ name: true })
  .extend({
    /** What single rows are, by their numbers. */
    rows: z
      .record(z.string().regex(/^\d{1,7}$/), z.enum(rowChoices, rowsMessage), rowsMessage)
      .optional(),
  });
export type SheetChoice = z.output<typeof sheetChoice>;

/** Each corrects one guess about a file of questions. */
export const readingChoices = z.object({
  /** JSON text. Whatever it leaves out, of a sheet or of the list, is guessed. */
  sheets: objectOrJsonText(z.array(sheetChoice, 'Sheets must be JSON text of a list')).optional(),
  encoding: encodingChoice,
});
export type ReadingChoices = z.output<typeof readingChoices>;

export const questionnaireImportForm = readingChoices.extend({
  /** Adds each sheet's `grid`, and answers 200 with `problem` where no questions or too many would be refused. */
  preview: z.enum(['true', 'false'], 'Preview is true or false').optional(),
});

/** The start of a sheet's cells, with what each row was read as. */
const grid = z.object({
  columns: z.array(z.string()),
  rows: z.array(
    z.object({ number: z.number(), purpose: z.enum(rowPurposes), cells: z.array(z.string()) }),
  ),
  /** All the rows that have text, of which `rows` may be only the first. */
  rowCount: z.number(),
});

export const importedQuestionnaire = questionnaire.extend({
  sheets: z.array(
    sheetLayout.extend({
      hidden: z.boolean(),
      /** Why it is not read, unless somebody chose that. */
      reason: z.string().nullable(),
      /** The columns in which an answer is ticked, where there is no `answer` column. */
      ticks: z.array(z.string()),
      grid: grid.nullable(),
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
  /** What was assumed of the file as a whole. */
  warnings: z.array(z.string()),
  /** Those of `warnings` that concern only a buyer who will score the answers. */
  scoringWarnings: z.array(z.string()),
  assumedEncoding,
  /** Without a key of compliant answers: the ids of the choices where No may be the good one. */
  mayPreferNo: z.array(z.number().int()),
  /** What the file says already, in its own words. */
  answers: z.array(
    z.object({
      questionId: z.number().int(),
      answer: z.string().nullable(),
      comment: z.string().nullable(),
    }),
  ),
  /** Why this cannot become a questionnaire. `domains` is then empty. */
  problem: z.string().nullable(),
});
export type ImportedQuestionnaire = z.output<typeof importedQuestionnaire>;

export const questionnaireImportEndpoints = defineEndpoints({
  'POST /api/questionnaires/import': {
    summary:
      'Read a draft from the workbook, Word or CSV file in the part named `file`. Nothing is stored: post its `domains` to keep it',
    access: 'editor',
    audit: false,
    upload: true,
    body: questionnaireImportForm,
    output: importedQuestionnaire,
  },
});
