// What a buyer asks of all its suppliers at once.
import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import {
  calendarDate,
  id,
  numberInQuery,
  optional,
  pageQuery,
  searchText,
  sortDirection,
  timestamp,
} from '../fields';
import { reviewSources } from './assessment';
import { finding, findingStatuses, severities } from './findings';
import { answerTones } from './questionnaires';
import { tier, tierFilter } from './supplier-fields';

const aboutSupplier = {
  supplierId: id,
  supplierName: z.string(),
  tier: tier.nullable(),
  assessmentId: id,
};

export const listedFinding = finding
  .pick({
    id: true,
    title: true,
    severity: true,
    owner: true,
    dueDate: true,
    status: true,
    overdue: true,
    acceptedUntil: true,
    createdAt: true,
  })
  .extend({
    ...aboutSupplier,
    /** Whole days since it was raised. */
    age: z.number(),
    /** Who accepted the risk, and why. Null unless it is accepted now. */
    acceptance: z.object({ by: z.string().nullable(), reason: z.string() }).nullable(),
  });
export type ListedFinding = z.output<typeof listedFinding>;

/** `unsettled` is open or answered. */
export const findingFilters = [...findingStatuses, 'unsettled', 'overdue', 'all'] as const;
export const findingSorts = ['severity', 'supplier', 'owner', 'age', 'due'] as const;

export const findingsQuery = pageQuery.extend({
  /** If absent, all but those that are resolved. */
  status: optional(z.enum(findingFilters, 'Not a status')),
  severity: optional(z.enum(severities, 'Not a severity')),
  tier: tierFilter,
  /** Matches the title, the owner and the supplier's name. */
  search: searchText,
  /** At least this many days old. */
  minAge: numberInQuery('Not a number of days', 0, 36_500).optional(),
  sort: z.enum(findingSorts, 'Not a column to sort by').optional(),
  direction: sortDirection.optional(),
});
export type FindingsQuery = z.output<typeof findingsQuery>;

export const answersAcross = z.object({
  /** Of the suppliers that have a result on the questionnaire. */
  total: z.number(),
  /** The questionnaire that the most suppliers of any tier have answered. */
  mostAnsweredId: id,
  /** How many of them gave each choice or option, commonest first. Null is no answer. */
  counts: z.array(z.object({ answer: z.string().nullable(), count: z.number() })),
  /** The worst answer first, then by tier. */
  rows: z.array(
    z.object({
      ...aboutSupplier,
      answeredAt: timestamp,
      source: z.enum(reviewSources).nullable(),
      value: z.string().nullable(),
      text: z.string().nullable(),
      tone: z.enum(answerTones).nullable(),
      comment: z.string().nullable(),
      documents: z.number(),
      /** Its wording in the version that was answered, if that was another. */
      askedAs: z.string().nullable(),
    }),
  ),
});
export type AnswersAcross = z.output<typeof answersAcross>;

export const reportQuery = z.object({
  /** What changed is counted from the start of this day in UTC. 90 days ago, if absent. */
  since: optional(calendarDate('Date')),
});

export const acrossSupplierEndpoints = defineEndpoints({
  'GET /api/findings': {
    summary: 'List the findings that the company has raised about all its suppliers',
    access: 'viewer',
    query: findingsQuery,
    output: listedFinding,
    paged: true,
  },
  'GET /api/suppliers/answers': {
    summary:
      "Read each supplier's latest answer to one question, by default the first standard one",
    access: 'viewer',
    query: pageQuery.extend({
      questionnaireId: optional(id),
      questionId: numberInQuery('Not a question').optional(),
      tier: tierFilter,
    }),
    output: answersAcross,
  },
  'GET /api/suppliers/report': {
    summary: 'Download the programme report as a PDF',
    access: 'viewer',
    audit: 'Export the programme report',
    query: reportQuery,
    output: 'file',
  },
});
