import { z } from 'zod';
import { industries } from '../catalog';
import { defineEndpoints } from '../endpoint';
import { id, line, optional, pageQuery, searchText, success, timestamp } from '../fields';
import { domainResult } from './events';
import {
  assessmentGrades,
  assessmentRiskLevels,
  assessmentSummary,
  sortDirection,
} from './exchange';

/** A row in a buyer's own list of suppliers. */
export const portfolioCompany = z.object({
  /** The `supplierId`. */
  id,
  /** For `?company=`: the public profile's uniqueId or, without one, the same as `id`. */
  uniqueId: id,
  /** It has a public profile, at `/profile/{uniqueId}`. */
  listed: z.boolean(),
  /** For sending it an assessment; null unless it is listed. */
  targetVendorId: id.nullable(),
  companyName: z.string(),
  /** From the public profile. */
  industry: z.string().nullable(),
  contactName: z.string().nullable(),
  contactEmail: z.string().nullable(),
  totalAssessments: z.number(),
  completedAssessments: z.number(),
  /** Sent, and waiting for the supplier. */
  openAssessments: z.number(),
  overdueAssessments: z.number(),
  /** Of the assessment completed last, as are the next three. */
  latestGrade: z.enum(assessmentGrades).nullable(),
  latestScore: z.number().nullable(),
  latestRiskLevel: z.enum(assessmentRiskLevels).nullable(),
  latestCompletedAt: timestamp.nullable(),
  createdAt: timestamp,
});
export type PortfolioCompany = z.output<typeof portfolioCompany>;

/** Scores count each supplier once, by the assessment it completed last. */
export const portfolioInsights = z.object({
  totalSuppliers: z.number(),
  assessedSuppliers: z.number(),
  averageScore: z.number().nullable(),
  openAssessments: z.number(),
  overdueAssessments: z.number(),
  /** Received, and waiting for the caller. */
  awaitingResponse: z.number(),
  /** Every grade and level, best first, zeros included. */
  byGrade: z.array(z.object({ grade: z.enum(assessmentGrades), count: z.number() })),
  byRiskLevel: z.array(z.object({ riskLevel: z.enum(assessmentRiskLevels), count: z.number() })),
  /** The mean share of controls in place, weakest domain first. */
  byDomain: z.array(z.object({ id: z.string(), name: z.string(), averageScore: z.number() })),
});
export type PortfolioInsights = z.output<typeof portfolioInsights>;

export const portfolioSorts = ['name', 'score', 'assessed'] as const;
export type PortfolioSort = (typeof portfolioSorts)[number];

export const portfolioEndpoints = defineEndpoints({
  'GET /api/vendors/:vendorId/assessment-companies': {
    summary: "List the caller's portfolio, by default by name",
    access: 'viewer',
    query: pageQuery.extend({
      search: searchText,
      industry: optional(z.enum([...industries, 'All Industries', 'all'], 'Not a listed industry')),
      /** `score` and `assessed` are of the latest result. Those without one come last. */
      sort: z.enum(portfolioSorts, 'Not a way to sort').default('name'),
      direction: sortDirection.default('asc'),
    }),
    output: portfolioCompany,
    paged: true,
  },
  'GET /api/vendors/:vendorId/assessments': {
    summary:
      "With `company`, list the assessments sent to it; without, the caller's own domain scores",
    access: 'viewer',
    query: pageQuery.extend({ company: optional(id) }),
    output: z.union([assessmentSummary, domainResult]),
    paged: true,
  },
  'GET /api/suppliers/insights': {
    summary: "Sum up the caller's portfolio",
    access: 'viewer',
    output: portfolioInsights,
  },
  'POST /api/suppliers': {
    summary: 'Add a listed company, or one known only by name, unless it is there already',
    access: 'editor',
    body: z
      .object({
        /** A listed company's id or uniqueId. */
        targetVendorId: optional(id),
        name: optional(line('Company name', 200)),
      })
      .refine((form) => Boolean(form.targetVendorId ?? form.name), {
        path: ['name'],
        error: 'Company name is required',
      }),
    example: { name: 'Example Couriers' },
    output: portfolioCompany,
  },
  'GET /api/suppliers/:supplierId': {
    summary: 'Read one portfolio company',
    access: 'viewer',
    output: portfolioCompany,
  },
  'DELETE /api/suppliers/:supplierId': {
    summary: 'Remove a portfolio company that has no assessments',
    access: 'editor',
    output: success,
  },
});
