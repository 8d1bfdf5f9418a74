import { z } from 'zod';
import { visibilities } from '../catalog';
import { documentCurrency, id, paragraph, timestamp } from '../fields';
import { answerTones, answerValues } from './questionnaires';

export const maxCommentLength = 2000;
export const maxTextAnswerLength = 4000;
export const maxEvidencePerAnswer = 10;

const questionId = z.string().max(20);

function parseIfText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export const objectOrJsonText = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value: z.input<Schema> | string) => parseIfText(value), schema);

export const responsesMessage = 'Responses must be an object, or JSON text of one';

/** Question id to answer. The questionnaire decides which of either are valid. */
export const answersByQuestion = z.record(
  questionId,
  z.string('An answer must be text').max(40, 'Not one of the answers offered'),
  responsesMessage,
);

/** What a save may carry beside `responses`, by question id. */
export const answerNotes = z.object({
  /** '' removes a comment. An `N/A` is refused unless it has one, as its reason. */
  comments: z.record(questionId, paragraph('Comment', maxCommentLength)).optional(),
  /** Each list replaces that question's documents. */
  evidence: z
    .record(
      questionId,
      z
        .array(id)
        .max(maxEvidencePerAnswer, `An answer can cite at most ${maxEvidencePerAnswer} documents`),
    )
    .optional(),
});

/** On a completed assessment, the document as it was when submitted. */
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
  ...documentCurrency,
  visibility: z.enum(visibilities),
  uploadedAt: timestamp,
});
export type CitedDocument = z.output<typeof citedDocument>;

export const answer = z.object({
  questionId: z.number().int(),
  domainId: z.string(),
  /** Null, as are the next two, for free text and while there is only a comment or evidence. */
  value: z.enum([...answerValues, 'N/A']).nullable(),
  tone: z.enum(answerTones).nullable(),
  /** Null too for `N/A`, and for a question of weight 0. */
  points: z.number().nullable(),
  /** The answer to a free-text question. */
  text: z.string().nullable(),
  comment: z.string().nullable(),
  evidence: z.array(citedDocument),
  /** Whether it counts towards the evidence-backed score or, if not, the nearest miss. */
  backing: z.enum(['backed', 'private', 'lapsed', 'wrong_type', 'none']),
});
export type Answer = z.output<typeof answer>;

const seenText = z.string().max(maxTextAnswerLength).nullable().optional();

/** The parts of an answer that a save changes, as its sender last saw them. */
export const seenAnswer = z.object({
  value: seenText,
  text: seenText,
  comment: seenText,
  evidence: z.array(id).max(maxEvidencePerAnswer).optional(),
});
export type SeenAnswer = z.output<typeof seenAnswer>;
