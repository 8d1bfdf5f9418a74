import { z } from 'zod';
import { industries } from '../catalog';
import { defineEndpoints } from '../endpoint';
import {
  id,
  line,
  optional,
  pageQuery,
  requiredLine,
  searchText,
  success,
  timestamp,
  sortDirection,
} from '../fields';
import {
  assessmentGrades,
  assessmentRiskLevels,
  assessmentStatuses,
  assessmentSummary,
  reviewSources,
} from './assessment';
import { customValue } from './custom-fields';
import { domainResult } from './events';
import { columnKey, whereFilter } from './register-columns';
import {
  contactForm,
  lifecycles,
  maxOtherContacts,
  standings,
  supplierContact,
  supplierForm,
  tier,
  tierFilter,
} from './supplier-fields';
import { maxServices, serviceForm, supplierService, tierReason } from './supplier-services';

/** A row in a buyer's own list of suppliers. */
export const portfolioCompany = z.object({
  /** The `supplierId`. */
  id,
  /** For `?company=`: the public profile's uniqueId or, without one, the same as `id`. */
  uniqueId: id,
  /** It has a public profile, at `/profile/{uniqueId}`. */
  listed: z.boolean(),
  /** The profile was found by its website. Nobody chose it, and it has not answered. */
  linkedByWebsite: z.boolean(),
  /** For sending it an assessment; null unless it is listed. */
  targetVendorId: id.nullable(),
  name: z.string(),
  /** The same as `name`. */
  companyName: z.string(),
  website: z.string().nullable(),
  /** From the public profile. */
  industry: z.string().nullable(),
  contactName: z.string().nullable(),
  contactEmail: z.string().nullable(),
  /** The buyer has recorded no address, so `contactEmail` is the public profile's. */
  contactIsFromProfile: z.boolean(),
  contactRole: z.string().nullable(),
  contactPhone: z.string().nullable(),
  /** Besides the main one, who alone is invited. */
  otherContacts: z.array(supplierContact),
  lifecycle: z.enum(lifecycles),
  legalName: z.string().nullable(),
  /** Its names before a rename or a merge. An import still knows it by them. */
  formerNames: z.array(z.string()),
  country: z.string().nullable(),
  registrationNumber: z.string().nullable(),
  lei: z.string().nullable(),
  /** By the id of each custom field that has a value. */
  custom: z.record(z.string(), customValue),
  /** The next last day to give notice, over its agreements. */
  noticeDate: z.string().nullable(),
  /** True if any of its agreements says so, and null if none says either way. */
  dpaSigned: z.boolean().nullable(),
  services: z.array(supplierService),
  /** The name of its first service. */
  service: z.string().nullable(),
  owner: z.string().nullable(),
  tier: tier.nullable(),
  notes: z.string().nullable(),
  nextReviewDate: z.string().nullable(),
  /** Someone chose that date. Otherwise it follows the tier's schedule. */
  reviewDateIsChosen: z.boolean(),
  /** That date has come, and no assessment is under way. */
  reviewDue: z.boolean(),
  standing: z.enum(standings),
  /** The one that gives it that standing. */
  currentAssessmentId: id.nullable(),
  currentAssessmentStatus: z.enum(assessmentStatuses).nullable(),
  /** Neither resolved nor accepted, over all its assessments. */
  openFindings: z.number(),
  totalAssessments: z.number(),
  completedAssessments: z.number(),
  /** Sent, and waiting for the supplier. */
  openAssessments: z.number(),
  overdueAssessments: z.number(),
  /** Of the assessment completed last, as are the next three. */
  latestGrade: z.enum(assessmentGrades).nullable(),
  latestScore: z.number().nullable(),
  latestRiskLevel: z.enum(assessmentRiskLevels).nullable(),
  /** Set if the buyer entered the latest result. */
  latestSource: z.enum(reviewSources).nullable(),
  latestCompletedAt: timestamp.nullable(),
  /** How many of that assessment's must-pass questions failed. */
  latestFailedMustPass: z.number(),
  /** That assessment's evidence-backed score, as of today. */
  evidenceScore: z.number().nullable(),
  createdAt: timestamp,
});
export type PortfolioCompany = z.output<typeof portfolioCompany>;

/** Scores count each supplier once, by the assessment it completed last. */
export const portfolioInsights = z.object({
  totalSuppliers: z.number(),
  assessedSuppliers: z.number(),
  averageScore: z.number().nullable(),
  averageEvidenceScore: z.number().nullable(),
  openAssessments: z.number(),
  overdueAssessments: z.number(),
  /** Received, and waiting for the caller. */
  awaitingResponse: z.number(),
  /** Every grade and level, best first, zeros included. */
  byGrade: z.array(z.object({ grade: z.enum(assessmentGrades), count: z.number() })),
  byRiskLevel: z.array(z.object({ riskLevel: z.enum(assessmentRiskLevels), count: z.number() })),
  /** The mean share of controls in place, weakest first. One for each name: ids recur across questionnaires. */
  byDomain: z.array(z.object({ id: z.string(), name: z.string(), averageScore: z.number() })),
});
export type PortfolioInsights = z.output<typeof portfolioInsights>;

export const reviewFilters = ['due', 'soon', 'none'] as const;

export const supplierFilters = z.object({
  /** Matches its names, contacts, website, services and owners. */
  search: searchText,
  industry: optional(z.enum([...industries, 'All Industries', 'all'], 'Not a listed industry')),
  tier: tierFilter,
  grade: optional(z.enum([...assessmentGrades, 'none'], 'Not a grade')),
  standing: optional(z.enum(standings, 'Not a standing')),
  /** `soon` is in the next 30 days. */
  review: optional(z.enum(reviewFilters, 'Review must be due, soon or none')),
  /** Without it, offboarded suppliers are left out. */
  lifecycle: optional(z.enum([...lifecycles, 'all'], 'Not a stage')),
  /** The supplier's owner or, if it is an address, also a service's. */
  owner: optional(line('Owner', 254)),
  /** Conditions that must all hold, as `[{"column":"country","operator":"is","value":"Spain"}]`. */
  where: optional(whereFilter),
  /** `score` and `assessed` are of the latest result. Those without a value come last. */
  sort: columnKey('Not a way to sort').default('name'),
  direction: sortDirection.default('asc'),
});
export type SupplierFilters = z.output<typeof supplierFilters>;

export const maxChangedAtOnce = 1000;

/** An id that is not the caller's is passed over. */
export const supplierIds = (max: number) =>
  z
    .array(z.string('Not a valid id').pipe(id), 'supplierIds must be a list')
    .min(1, 'Choose a supplier')
    .max(max, `Name at most ${max.toLocaleString('en')} suppliers in one call`);

export const maxFormerNames = 100;

/** A list replaces the stored one. `custom` changes only the fields that it names. */
const supplierChanges = supplierForm.extend({
  /** Needed if `tier` moves a service away from the tier that the rubric proposes. */
  tierReason,
  services: z
    .array(serviceForm, 'Services must be a list')
    .max(maxServices, `A supplier has at most ${maxServices} services`)
    .optional(),
  otherContacts: z
    .array(contactForm, 'Contacts must be a list')
    .max(maxOtherContacts, `A supplier has at most ${maxOtherContacts} other contacts`)
    .optional(),
  formerNames: z
    .array(requiredLine('A former name', 200), 'Former names must be a list')
    .max(maxFormerNames, `A supplier has at most ${maxFormerNames} former names`)
    .optional(),
  custom: z.record(id, customValue.nullable(), 'Custom must map fields to values').optional(),
});
export type SupplierChanges = Partial<z.output<typeof supplierChanges>>;

const listQuery = pageQuery.extend(supplierFilters.shape);

export const portfolioEndpoints = defineEndpoints({
  'GET /api/suppliers': {
    summary: "List the caller's suppliers, by default by name",
    access: 'viewer',
    query: listQuery,
    output: portfolioCompany,
    paged: true,
  },
  'GET /api/suppliers/ids': {
    summary: 'Give the id of every supplier that matches, for a bulk action',
    access: 'viewer',
    query: supplierFilters,
    output: z.array(id),
  },
  'GET /api/suppliers/export': {
    summary: 'Download the suppliers that match, in a form that imports back unchanged',
    access: 'viewer',
    audit: 'Export suppliers',
    query: supplierFilters.extend({
      format: z.enum(['csv', 'xlsx'], 'Format must be csv or xlsx').default('csv'),
    }),
    output: 'file',
  },
  'GET /api/vendors/:vendorId/assessment-companies': {
    summary: "List the caller's portfolio: the same as `GET /api/suppliers`",
    access: 'viewer',
    query: listQuery,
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
    audit: 'Add a supplier',
    about: { id: 'reply.id', name: ['reply.name', 'body.name'] },
    body: supplierChanges
      .extend({
        /** A listed company's id or uniqueId. */
        targetVendorId: optional(id),
        name: optional(line('Company name', 200)),
      })
      .refine((form) => Boolean(form.targetVendorId ?? form.name), {
        path: ['name'],
        error: 'Company name is required',
      }),
    example: { name: 'Example Couriers' },
    output: portfolioCompany.extend({ isNew: z.boolean() }),
  },
  'GET /api/suppliers/:supplierId': {
    summary: 'Read one portfolio company',
    access: 'viewer',
    output: portfolioCompany,
  },
  'PATCH /api/suppliers/:supplierId': {
    summary: 'Change the named details of a supplier, or the listed company that it is',
    access: 'editor',
    audit: 'Edit a supplier',
    about: { id: 'params.supplierId', name: ['reply.name', 'body.name'], keeps: ['lifecycle'] },
    body: supplierChanges.partial().extend({ targetVendorId: optional(id) }),
    output: portfolioCompany,
  },
  'PATCH /api/suppliers': {
    summary: 'Give several suppliers the same tier, owner, stage or next review date',
    access: 'editor',
    audit: 'Edit several suppliers',
    body: supplierChanges
      .pick({ lifecycle: true, tierReason: true, tier: true, owner: true, nextReviewDate: true })
      .extend({ supplierIds: supplierIds(maxChangedAtOnce) }),
    example: { supplierIds: ['example'], tier: 'high' },
    output: z.object({ updated: z.number() }),
  },
  'POST /api/suppliers/:supplierId/merge': {
    summary: 'Merge another row into this one, which gains its history and whatever it lacked',
    access: 'editor',
    audit: 'Merge two suppliers',
    about: { id: 'params.supplierId', name: ['reply.name'], keeps: ['duplicateId'] },
    body: z.object({ duplicateId: z.string('Choose a supplier').pipe(id) }),
    example: { duplicateId: 'example' },
    output: portfolioCompany,
  },
  'POST /api/suppliers/remove': {
    summary: 'Remove those of these suppliers that have no assessments',
    access: 'editor',
    audit: 'Remove several suppliers',
    body: z.object({ supplierIds: supplierIds(maxChangedAtOnce) }),
    example: { supplierIds: ['example'] },
    output: z.object({ removed: z.number() }),
  },
  'DELETE /api/suppliers/:supplierId': {
    summary: 'Remove a portfolio company that has no assessments',
    access: 'editor',
    audit: 'Remove a supplier',
    about: { id: 'params.supplierId' },
    output: success,
  },
});
