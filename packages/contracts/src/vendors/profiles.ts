import { z } from 'zod';
import { achievement, domainResult } from '../assessments/events';
import {
  companySizes,
  documentGroups,
  findFramework,
  frameworks,
  industries,
  profileGrades,
  riskLevels,
  vendorStatuses,
  visibilities,
} from '../catalog';
import { defineEndpoints } from '../endpoint';
import {
  documentCurrency,
  emailAddress,
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  success,
  timestamp,
  webAddress,
} from '../fields';

export const companyFields = z.object({
  companyName: requiredLine('Company name', 120),
  industry: z.enum(industries, 'Industry is required'),
  companySize: optional(z.enum(companySizes, 'Please select a company size')),
  website: optional(webAddress()),
  description: paragraph('Description', 2000).min(10, 'Description must be at least 10 characters'),
  location: requiredLine('Location', 120),
});

export const newVendorForm = companyFields.extend({ email: emailAddress() });

/** A framework's value or label, read as its value. */
const frameworkName = z
  .string('Please choose a framework')
  .overwrite((name) => findFramework(name)?.value ?? name)
  .pipe(
    z.enum(
      frameworks.map(({ value }) => value),
      'Please choose one of the listed frameworks',
    ),
  );

export const profileChanges = companyFields.partial().extend({
  contactName: optional(line('Contact name', 120)),
  /** Shown to signed-in buyers; empty hides it. */
  contactEmail: optional(emailAddress()),
  selectedFrameworks: z.array(frameworkName).max(20).optional(),
});

export const partnerForm = z.object({
  partnerName: requiredLine('Partner name', 120),
  partnerType: optional(line('Partner type', 60)),
  description: optional(paragraph('Description', 500)),
});

export const partner = z.object({
  id,
  partnerName: z.string(),
  partnerType: z.string().nullable(),
  description: z.string().nullable(),
});
export type Partner = z.output<typeof partner>;

export const declaredFramework = z.object({
  id: z.string(),
  /** The label. */
  framework: z.string(),
  value: z.string(),
  basis: z.enum(['self_declared', 'evidence_on_file', 'evidence_expired']),
});
export type DeclaredFramework = z.output<typeof declaredFramework>;

export const profileDocument = z.object({
  id,
  title: z.string(),
  category: z.string(),
  categoryLabel: z.string(),
  group: z.enum(documentGroups),
  fileName: z.string(),
  fileSize: z.number(),
  issuer: z.string().nullable(),
  issueDate: z.string().nullable(),
  expiryDate: z.string().nullable(),
  ...documentCurrency,
  visibility: z.enum(visibilities),
  downloadCount: z.number(),
  uploadedAt: timestamp,
});
export type ProfileDocument = z.output<typeof profileDocument>;

export const vendorCard = z.object({
  id,
  uniqueId: id,
  /** Empty on a draft made by signup, until its owner names it. */
  companyName: z.string(),
  industry: z.string().nullable(),
  companySize: z.string().nullable(),
  website: z.string().nullable(),
  description: z.string().nullable(),
  location: z.string().nullable(),
  status: z.enum(vendorStatuses),
  isPublished: z.boolean(),
  isPendingApproval: z.boolean(),
  approved: z.boolean(),
  overallScore: z.number().nullable(),
  securityScore: z.number().nullable(),
  /** The same formula as of today, with an answer worth 0 unless a current document backs it. */
  evidenceScore: z.number().nullable(),
  letterGrade: z.enum(profileGrades).nullable(),
  riskLevel: z.enum(riskLevels).nullable(),
  /** The overall score in words, from "Needs Improvement" to "Excellent". */
  scoreLabel: z.string().nullable(),
  lastAssessmentDate: timestamp.nullable(),
  /** This calendar month's, as are the downloads. */
  viewCount: z.number(),
  profileViews: z.number(),
  downloadCount: z.number(),
  documentDownloads: z.number(),
  freshness: z.enum(['new', 'recently_updated']).nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
  lastUpdated: timestamp,
  assessments: z.array(domainResult),
  achievements: z.array(achievement),
  frameworks: z.array(declaredFramework),
  partners: z.array(partner),
  /** For signed-in callers only, as are the next two. In search, `email` is the contact address. */
  contactName: z.string().nullable().optional(),
  contactEmail: z.string().nullable().optional(),
  email: z.string().nullable().optional(),
});
export type VendorCard = z.output<typeof vendorCard>;

export const vendorProfile = vendorCard.extend({ documents: z.array(profileDocument) });
export type VendorProfile = z.output<typeof vendorProfile>;

/** A company as its members see it. Here `email` is the caller's own sign-in address. */
export const ownVendor = vendorProfile.extend({
  selectedFrameworks: z.array(z.string()),
  /** A listed company's new name or website, waiting for an admin. */
  pendingChanges: z
    .object({ companyName: z.string().optional(), website: z.string().nullable().optional() })
    .nullable(),
  /** The reason an admin last gave for delisting, sending back or refusing a change. */
  reviewNote: z.string().nullable(),
});
export type OwnVendor = z.output<typeof ownVendor>;

const vendorSorts = ['score', 'newest', 'updated', 'name'] as const;

export const vendorSearch = pageQuery.extend({
  search: searchText,
  industry: optional(z.enum([...industries, 'All Industries'], 'Not a listed industry')),
  framework: optional(frameworkName),
  minGrade: optional(z.enum(profileGrades, 'Not a grade')),
  sort: z.enum(vendorSorts).default('score'),
});

const updateProfile = {
  summary: 'Change profile text; other fields are ignored',
  access: 'editor',
  audit: 'Change the profile',
  body: profileChanges,
  output: ownVendor,
} as const;

export const profileEndpoints = defineEndpoints({
  'GET /api/vendors': {
    summary: 'Search listed companies',
    access: 'public',
    query: vendorSearch,
    output: vendorCard,
    paged: true,
  },
  'POST /api/vendors': {
    summary: 'Create an account and its pending company, and sign in. Honours `Idempotency-Key`',
    access: 'proof',
    audit: 'Create an account and its company',
    body: newVendorForm,
    example: {
      email: 'sam@example.test',
      companyName: 'Example Ltd',
      industry: 'Technology',
      description: 'Scheduling software for clinics.',
      location: 'Leeds',
    },
    output: ownVendor.extend({
      /** Shown this once: null when a call is repeated with its `Idempotency-Key`. */
      editCode: z.string().nullable(),
    }),
    status: 201,
  },
  'GET /api/vendors/:uniqueId': {
    summary:
      'Read a listed profile, by uniqueId or id. Members and admins also see an unlisted one',
    access: 'public',
    query: z.object({
      /** Reading for a comparison or a form is not a view of the profile. */
      countView: z.enum(['true', 'false']).default('true'),
    }),
    output: vendorProfile,
  },
  'GET /api/vendors/:vendorId/dashboard': {
    summary: "Read the caller's own company",
    access: 'viewer',
    output: ownVendor,
  },
  'PATCH /api/vendors/:vendorId': updateProfile,
  'PUT /api/vendors/:vendorId': updateProfile,
  'POST /api/vendors/:vendorId/submit': {
    summary: 'Submit a draft for listing; no change if it is already pending or listed',
    access: 'editor',
    output: ownVendor,
  },
  'GET /api/vendors/:vendorId/partners': {
    summary: "List the caller's partners",
    access: 'viewer',
    query: pageQuery,
    output: partner,
    paged: true,
  },
  'POST /api/vendor-partners': {
    summary: 'Add a partner, unless it is there already',
    access: 'editor',
    body: partnerForm.extend({ vendorId: id }),
    example: { vendorId: 'vendor-id', partnerName: 'Example Hosting' },
    output: partner,
  },
  'PATCH /api/vendor-partners/:partnerId': {
    summary: 'Change a partner',
    access: 'editor',
    body: partnerForm.partial(),
    output: partner,
  },
  'DELETE /api/vendor-partners/:partnerId': {
    summary: 'Remove a partner',
    access: 'editor',
    output: success,
  },
  'GET /api/vendors/:vendorId/frameworks': {
    summary: "List the caller's declared frameworks",
    access: 'viewer',
    query: pageQuery,
    output: declaredFramework,
    paged: true,
  },
  'POST /api/compliance-frameworks': {
    summary: 'Declare a framework, unless it is declared already',
    access: 'editor',
    body: z.object({ vendorId: id, frameworkName }),
    example: { vendorId: 'vendor-id', frameworkName: 'GDPR' },
    output: declaredFramework,
  },
  'GET /api/vendors/:uniqueId/badge.svg': {
    summary: "Draw a listed company's grade, for its own site",
    access: 'public',
    audit: false,
    output: 'file',
  },
  'GET /api/stats': {
    summary: 'Count listed profiles and their views',
    access: 'public',
    output: z.object({
      listedVendors: z.number(),
      totalViews: z.number(),
      totalDownloads: z.number(),
    }),
  },
});
