import { z } from 'zod';
import { findDocumentType } from '../catalog';
import { defineEndpoints } from '../endpoint';
import {
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  success,
  timestamp,
  wholeNumber,
} from '../fields';
import { questionPlace } from './question-places';
import { preferredAnswers, questionKinds } from './questionnaires';

export const questionnaireLimits = {
  sections: 100,
  questions: 1000,
  name: 200,
  question: 2000,
  description: 4000,
  reference: 40,
  weight: 100,
  options: 300,
  option: 300,
} as const;
const most = questionnaireLimits;

export const questionNumber = wholeNumber('Not a question of this questionnaire', 1, 1_000_000);

const meaning = paragraph('What an answer means', 1000).default('');

const draftOption = z.object(
  {
    value: line('Option', most.option),
    points: wholeNumber('Points must be a whole number from 0 to 100', 0, 100).default(0),
    flag: z.boolean('Flag is true or false').default(false),
  },
  'An option must be an object',
);

/** A draft may be unfinished: `problemsOf` lists what keeps it from being published. */
export const draftQuestion = z.object(
  {
    id: questionNumber,
    question: paragraph('Question', most.question),
    description: paragraph('Guidance', most.description).default(''),
    reference: line('Reference', most.reference).default(''),
    kind: z
      .enum(questionKinds, `Kind must be one of ${questionKinds.join(', ')}`)
      .default('choice'),
    preferred: z.enum(preferredAnswers, 'The preferred answer is Yes or No').default('Yes'),
    yesOrNo: z.boolean('Yes or no is true or false').default(false),
    options: z
      .array(draftOption, 'List the options')
      .max(most.options, `A question can have at most ${most.options} options`)
      .default([]),
    multiple: z.boolean('Multiple is true or false').default(false),
    optional: z.boolean('Optional is true or false').default(false),
    weight: wholeNumber(
      `Weight must be a whole number from 0 to ${most.weight}`,
      0,
      most.weight,
    ).default(1),
    mustPass: z.boolean('Must pass is true or false').default(false),
    notApplicableWhen: paragraph('When it does not apply', 1000).nullable().default(null),
    showIf: z
      .object(
        {
          questionId: questionNumber,
          answers: z
            .array(line('An answer', most.option), 'List the answers')
            .max(most.options + 1, 'List each answer once'),
        },
        'A condition names a question and its answers',
      )
      .nullable()
      .default(null),
    guidance: z
      .object(
        { Yes: meaning, Mostly: meaning, Partially: meaning, No: meaning },
        'Guidance maps each answer to its meaning',
      )
      .prefault({}),
    evidenceGuidance: paragraph('Evidence guidance', 1000).default(''),
    evidenceTypes: z
      .array(
        z.string('Not a document type').refine((type) => findDocumentType(type)?.value === type, {
          error: 'Not a document type',
        }),
        'List the document types',
      )
      .max(50, 'List each document type once')
      .default([]),
    standardQuestionId: questionNumber.nullable().default(null),
    place: questionPlace.nullable().default(null),
  },
  'A question must be an object',
);
export type DraftQuestion = z.output<typeof draftQuestion>;

export const draftSection = z.object(
  {
    id: z.string('A section needs an id').regex(/^[a-z\d][\w-]{0,63}$/i, 'Not a valid section id'),
    name: line('Section name', most.name),
    description: paragraph('Section description', 1000).default(''),
    questions: z.array(draftQuestion, 'List the questions'),
  },
  'A section must be an object',
);
export type DraftSection = z.output<typeof draftSection>;

const hasNoRepeats = (values: unknown[]) => new Set(values).size === values.length;
const questionsIn = (sections: DraftSection[]) => sections.flatMap(({ questions }) => questions);

const draftSections = z
  .array(draftSection, 'List the sections')
  .max(most.sections, `A questionnaire can have at most ${most.sections} sections`)
  .refine((all) => hasNoRepeats(all.map((section) => section.id)), 'Two sections share an id')
  .refine((all) => hasNoRepeats(questionsIn(all).map((one) => one.id)), 'Two questions share an id')
  .refine(
    (all) => questionsIn(all).length <= most.questions,
    `A questionnaire can have at most ${most.questions.toLocaleString('en')} questions`,
  );

export const questionnaireName = requiredLine('Name', most.name);

export const questionnaireDraft = z.object({ name: questionnaireName, domains: draftSections });
export type QuestionnaireDraft = z.output<typeof questionnaireDraft>;

export const ownQuestionnaire = z.object({
  id,
  name: z.string(),
  /** The newest published version, which is what gets sent. 0 until there is one. */
  version: z.number().int(),
  /** Of that version or, before the first, of the draft. So is `name`. */
  questionCount: z.number(),
  /** The draft differs from the newest version. */
  unpublishedChanges: z.boolean(),
  archived: z.boolean(),
  /** If false, its results never change a supplier's grade or review date. */
  countsTowardsGrade: z.boolean(),
  timesSent: z.number(),
  updatedAt: timestamp,
});
export type OwnQuestionnaire = z.output<typeof ownQuestionnaire>;

export const editableQuestionnaire = ownQuestionnaire.extend({
  draft: z.object({ name: z.string(), domains: z.array(draftSection) }),
  /** Rises with each save. Send it back, so that one editor never overwrites another. */
  saveCount: z.number().int(),
  /** The lowest id that no question of it has ever had. */
  nextQuestionId: z.number().int(),
  /** Newest first. */
  versions: z.array(
    z.object({
      version: z.number().int(),
      questionCount: z.number(),
      publishedAt: timestamp,
      publishedBy: z.string(),
    }),
  ),
});
export type EditableQuestionnaire = z.output<typeof editableQuestionnaire>;

const saveCount = wholeNumber('saveCount must be a whole number', 0, 2_000_000_000).optional();

export const ownQuestionnaireEndpoints = defineEndpoints({
  'GET /api/questionnaires': {
    summary: "List the caller's company's own questionnaires, by name",
    access: 'viewer',
    query: pageQuery.extend({
      /** `sendable` is published and not archived; `active` includes drafts. */
      show: z
        .enum(['active', 'sendable', 'archived'], 'Show must be active, sendable or archived')
        .default('active'),
      /** Matches the name. */
      search: searchText,
    }),
    output: ownQuestionnaire,
    paged: true,
  },
  'POST /api/questionnaires': {
    summary: 'Begin a questionnaire: empty, given whole, or as a copy. Honours `Idempotency-Key`',
    access: 'editor',
    audit: 'Create a questionnaire',
    about: { id: 'reply.id', name: ['reply.name', 'body.name'] },
    largeBody: true,
    body: z.object({
      name: questionnaireName,
      /** `security_assessment`, `security_profile`, or one of the company's own. */
      copyOf: optional(id),
      domains: draftSections.optional(),
    }),
    example: { name: 'Hosting providers', copyOf: 'security_assessment' },
    output: editableQuestionnaire,
    status: 201,
  },
  'GET /api/questionnaires/:questionnaireId/draft': {
    summary: 'Read the draft of an own questionnaire, and the list of its versions',
    access: 'viewer',
    output: editableQuestionnaire,
  },
  'PUT /api/questionnaires/:questionnaireId/draft': {
    summary: 'Replace the draft. 409 if `saveCount` is given and someone has saved since',
    access: 'editor',
    // The editor saves at every pause. Publishing is what the audit log records.
    audit: false,
    largeBody: true,
    body: questionnaireDraft.extend({ saveCount }),
    example: { name: 'Hosting providers', domains: [] },
    output: editableQuestionnaire,
  },
  'POST /api/questionnaires/:questionnaireId/publish': {
    summary: 'Make the draft the next version, unless it equals the newest',
    access: 'editor',
    audit: 'Publish a questionnaire',
    about: { id: 'params.questionnaireId', name: ['reply.name'] },
    body: z.object({ saveCount }),
    output: editableQuestionnaire,
  },
  'PATCH /api/questionnaires/:questionnaireId': {
    summary:
      "Archive an own questionnaire or bring it back, or say whether it counts towards suppliers' grades",
    access: 'editor',
    audit: "Change a questionnaire's settings",
    about: { id: 'params.questionnaireId', name: ['reply.name'] },
    body: z.object({
      archived: z.boolean('Archived is true or false').optional(),
      /** Holds for every version, and for the results that there are already. */
      countsTowardsGrade: z.boolean('Counts towards grade is true or false').optional(),
    }),
    example: { archived: true },
    output: editableQuestionnaire,
  },
  'DELETE /api/questionnaires/:questionnaireId': {
    summary: 'Delete an own questionnaire that has never been published',
    access: 'editor',
    audit: 'Delete a draft questionnaire',
    about: { id: 'params.questionnaireId' },
    output: success,
  },
});
