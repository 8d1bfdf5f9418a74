// What a supplier does for a buyer, and the rubric that proposes each service's tier.
import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { id, line, optional, requiredLine } from '../fields';
import { highestTier, tier } from './supplier-fields';

export const maxServices = 50;
export const maxRubricQuestions = 12;
export const maxRubricOptions = 8;

/** Offered in the form. A company may name others. */
export const usualDataKinds = [
  'Personal data',
  'Sensitive personal data',
  'Payment data',
  'Financial records',
  'Credentials',
  'Confidential business data',
];

export const dataKinds = z
  .array(
    // A spreadsheet's cell lists them with these between.
    requiredLine('A kind of data', 100).regex(
      /^[^,;]*$/,
      'A kind of data has no comma or semicolon',
    ),
    'Kinds of data must be a list',
  )
  .max(20, 'Name at most 20 kinds of data');

export const tierReason = optional(line('Reason', 500));

export const serviceForm = z.object(
  {
    name: requiredLine('Service', 500),
    /** Without one, it takes the tier that its answers propose. */
    tier: optional(tier),
    /** Needed if the tier is not the proposed one. */
    tierReason,
    owner: optional(line('Owner', 254)),
    dataKinds: dataKinds.optional(),
    dataLocation: optional(line('Data location', 200)),
    /** From the id of a question of the rubric to the id of one of its options. */
    answers: z.record(id, id, 'Answers must map questions to options').optional(),
  },
  'Not a service',
);
export type ServiceForm = z.output<typeof serviceForm>;

export const supplierService = z.object({
  name: z.string(),
  tier: tier.nullable(),
  proposedTier: tier.nullable(),
  tierReason: z.string().nullable(),
  owner: z.string().nullable(),
  dataKinds: z.array(z.string()),
  dataLocation: z.string().nullable(),
  answers: z.record(z.string(), z.string()),
});
export type SupplierService = z.output<typeof supplierService>;

const haveOwnIds = (all: { id: string }[]) => new Set(all.map((one) => one.id)).size === all.length;

const rubricOption = z.object({ id, label: requiredLine('Answer', 200), tier }, 'Not an answer');

const rubricQuestion = z.object(
  {
    id,
    question: requiredLine('Question', 300),
    options: z
      .array(rubricOption, 'Answers must be a list')
      .min(2, 'A question needs two answers')
      .max(maxRubricOptions, `A question has at most ${maxRubricOptions} answers`)
      .refine(haveOwnIds, 'Each answer needs an id of its own'),
  },
  'Not a question',
);

export const tieringRubric = z.object({
  questions: z
    .array(rubricQuestion, 'Questions must be a list')
    .min(1, 'Keep at least one question')
    .max(maxRubricQuestions, `A rubric has at most ${maxRubricQuestions} questions`)
    .refine(haveOwnIds, 'Each question needs an id of its own'),
});
export type TieringRubric = z.output<typeof tieringRubric>;

/** The highest tier that any of the answers calls for. */
export const proposeTier = ({ questions }: TieringRubric, answers: Record<string, string>) =>
  highestTier(
    questions.flatMap((question) =>
      question.options.filter((it) => it.id === answers[question.id]),
    ),
  );

export const rubricEndpoints = defineEndpoints({
  'GET /api/suppliers/rubric': {
    summary: "Read the questions that propose a service's tier",
    access: 'viewer',
    output: tieringRubric,
  },
  'PUT /api/suppliers/rubric': {
    summary: 'Replace the tiering rubric. Services whose tier was not overridden follow it',
    access: 'editor',
    audit: 'Edit the tiering rubric',
    body: tieringRubric,
    example: {
      questions: [
        {
          id: 'data',
          question: 'Does it hold personal data?',
          options: [
            { id: 'yes', label: 'Yes', tier: 'high' },
            { id: 'no', label: 'No', tier: 'low' },
          ],
        },
      ],
    },
    /** `retiered` counts the services whose tier changed. */
    output: tieringRubric.extend({ retiered: z.number() }),
  },
});
