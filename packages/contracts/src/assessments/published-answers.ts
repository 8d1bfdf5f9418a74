import { z } from 'zod';
import { answerAudiences, trustPageLimits } from '../catalog';
import { defineEndpoints } from '../endpoint';
import { companyId, defineEvents } from '../event';
import {
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  searchText,
  success,
  timestamp,
} from '../fields';
import { maxCommentLength } from './answers';
import { libraryAnswer } from './library';
import { questionnaireLimits } from './own-questionnaires';
import { statedAnswer } from './review';

const audience = z.enum(answerAudiences, 'Choose who can read it');
const topic = optional(line('Topic', 60));
const most = trustPageLimits.answersAtOnce;

/** The very words to publish. 409 if the library says something else by now. */
const chosenWords = statedAnswer.extend({
  id,
  /** Any wording, since a customer's own may name that customer. */
  question: paragraph('Question', questionnaireLimits.question).min(1, 'Question is required'),
  /** Left out unless it is given. */
  comment: optional(paragraph('Comment', maxCommentLength)),
});

export const publicationForm = z.object({
  audience,
  topic,
  answers: z
    .array(chosenWords, 'Choose the answers')
    .min(1, 'Choose at least one answer')
    .max(most, `Publish at most ${most} answers at once`),
});

const published = statedAnswer.extend({
  topic: z.string().nullable(),
  question: z.string(),
  comment: z.string().nullable(),
  audience: z.enum(answerAudiences),
  documentIds: z.array(id),
  answeredAt: timestamp,
});

/** As it was when it was published. Its id is the library answer's. */
export const publishedAnswer = published.extend({
  id,
  /** The library's answer, its published comment or its evidence has changed since. */
  outdated: z.boolean(),
  inLibrary: libraryAnswer,
});
export type PublishedAnswer = z.output<typeof publishedAnswer>;

export const publishedAnswerEndpoints = defineEndpoints({
  'GET /api/answer-library/published': {
    summary:
      "List the library answers that are on the caller's profile: outdated ones first, then by topic",
    access: 'viewer',
    query: pageQuery.extend({ search: searchText }),
    output: publishedAnswer,
    paged: true,
  },
  'GET /api/answer-library/published/summary': {
    summary:
      'Tell which library answers are published, which of them are outdated, and their topics',
    access: 'viewer',
    output: z.object({
      ids: z.array(id),
      outdatedIds: z.array(id),
      topics: z.array(z.string()),
      hasRestricted: z.boolean(),
    }),
  },
  'POST /api/answer-library/published': {
    summary: 'Publish library answers on the profile, or replace what was published of them',
    access: 'editor',
    about: { keeps: ['audience', 'topic'] },
    largeBody: true,
    body: publicationForm,
    example: {
      audience: 'public',
      topic: 'Encryption',
      answers: [{ id: 'answer-id', question: 'Do you encrypt backups?', value: 'Yes', text: null }],
    },
    output: success,
  },
  'DELETE /api/answer-library/published/:libraryAnswerId': {
    summary: 'Take an answer off the profile. It stays in the library',
    access: 'editor',
    about: { id: 'params.libraryAnswerId' },
    output: success,
  },
});

export const publishedAnswerEvents = defineEvents({
  /** A published answer's whole state. A copy keeps the highest `version` it has seen. */
  'published-answer.changed': {
    consumers: ['vendors'],
    payload: z.object({
      answerId: id,
      version: z.number().int(),
      vendorId: companyId,
      /** Null once it is withdrawn. */
      published: published.nullable(),
    }),
  },
});
