import { z } from 'zod';
import { defineEvents } from '../event';
import { assessmentSides, decisionOutcomes } from './assessment';
import { assessmentNotice } from './events';
import { severities } from './findings';

const from = z.enum(assessmentSides);
const message = z.string().nullable();

const finding = assessmentNotice.extend({
  findingId: z.string(),
  title: z.string(),
  severity: z.enum(severities),
  owner: z.string(),
  findingDueDate: z.string(),
});

const accepted = finding.extend({ acceptedUntil: z.string() });

/** None carries what the buyer keeps to itself. */
export const reviewEvents = defineEvents({
  'review.commented': {
    consumers: ['notify'],
    payload: assessmentNotice.extend({
      from,
      questionId: z.number(),
      question: z.string(),
      message,
    }),
  },
  'review.amended': {
    consumers: ['notify'],
    payload: assessmentNotice.extend({
      questionId: z.number(),
      question: z.string(),
      /** Null where either is free text. */
      answer: z.object({ from: z.string(), to: z.string() }).nullable(),
      message,
    }),
  },
  'review.returned': { consumers: ['notify'], payload: assessmentNotice.extend({ message }) },
  'review.decided': {
    consumers: ['notify'],
    payload: assessmentNotice.extend({
      outcome: z.enum(decisionOutcomes),
      conditions: z.string().nullable(),
      shared: z.boolean(),
    }),
  },
  'finding.raised': { consumers: ['notify'], payload: finding.extend({ message }) },
  'finding.edited': { consumers: ['notify'], payload: finding.extend({ message }) },
  'finding.commented': { consumers: ['notify'], payload: finding.extend({ from, message }) },
  'finding.resolved': { consumers: ['notify'], payload: finding.extend({ message }) },
  'finding.reopened': { consumers: ['notify'], payload: finding.extend({ message }) },
  'finding.due-soon': { consumers: ['notify'], payload: finding },
  'finding.overdue': { consumers: ['notify'], payload: finding },
  'finding.accepted': { consumers: ['notify'], payload: accepted },
  'finding.acceptance-ending': { consumers: ['notify'], payload: accepted },
  'finding.acceptance-ended': { consumers: ['notify'], payload: accepted },
});
