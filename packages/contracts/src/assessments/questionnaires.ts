import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { numberInQuery } from '../fields';

export const answerValues = ['Yes', 'Mostly', 'Partially', 'No'] as const;
export type AnswerValue = (typeof answerValues)[number];

export const givenAnswers = [...answerValues, 'N/A'] as const;
export type GivenAnswer = (typeof givenAnswers)[number];

/** A `choice` takes one of the options. `text` is free text, and is never scored. */
export const questionKinds = ['choice', 'text'] as const;

/** How an answer counts in an assessment: a check, a warning or a cross. */
export const answerTones = ['positive', 'neutral', 'negative'] as const;
export type AnswerTone = (typeof answerTones)[number];

export const answerOption = z.object({
  value: z.enum(answerValues),
  label: z.string(),
  description: z.string(),
  points: z.number(),
  tone: z.enum(answerTones),
});
export type AnswerOption = z.output<typeof answerOption>;

export const question = z.object({
  id: z.number().int(),
  question: z.string(),
  description: z.string(),
  /** What each answer means for this control. */
  guidance: z.record(z.enum(answerValues), z.string()),
  /** What an assessor would want to see, in words. */
  evidenceGuidance: z.string(),
  /** The document categories that can support the answer. */
  evidenceTypes: z.array(z.string()),
  /** When `N/A` is a true answer. Null where it is not allowed. */
  notApplicableWhen: z.string().nullable(),
  /** Related identifiers, model-labelled. */
  controls: z.object({
    nistCsf: z.array(z.string()),
    iso27001: z.array(z.string()),
    soc2: z.array(z.string()),
  }),
  /** Its author's own label for it, such as `IAM-04`. May be empty. */
  reference: z.string(),
  kind: z.enum(questionKinds),
  /** 0 is asked but not scored. */
  weight: z.number().int(),
  /** Any answer but Yes or `N/A` flags the assessment, whatever its score. */
  mustPass: z.boolean(),
  /** Asked only once that earlier question has one of these answers. */
  showIf: z
    .object({ questionId: z.number().int(), answers: z.array(z.enum(givenAnswers)) })
    .nullable(),
  /** The standard question that it is, or began as. Its wording may have been changed since. */
  standardQuestionId: z.number().int().nullable(),
});
export type Question = z.output<typeof question>;

export const questionnaireDomain = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  questions: z.array(question),
});
export type QuestionnaireDomain = z.output<typeof questionnaireDomain>;

export const questionnaire = z.object({
  id: z.string(),
  version: z.number().int(),
  name: z.string(),
  /** What its score is called and how it is worked out, for the interface to explain. */
  scale: z.object({
    name: z.string(),
    explanation: z.string(),
    /** Best first, each with its lowest score. */
    grades: z.array(z.object({ label: z.string(), from: z.number() })),
    riskLevels: z.array(z.object({ label: z.string(), from: z.number() })),
  }),
  options: z.array(answerOption),
  domains: z.array(questionnaireDomain),
});
export type Questionnaire = z.output<typeof questionnaire>;

export const questionnaireEndpoints = defineEndpoints({
  'GET /api/questionnaires/:questionnaireId': {
    summary:
      'Read a standard questionnaire, or one that the caller wrote or was sent; by default its newest version',
    access: 'public',
    query: z.object({ version: numberInQuery('Not a version').optional() }),
    output: questionnaire,
  },
});
