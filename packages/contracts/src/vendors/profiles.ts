import { z } from 'zod';
import { companySizes, findFramework, frameworks, industries, profileGrades } from '../catalog';
import { defineEndpoints } from '../endpoint';
import {
  emailAddress,
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  webAddress,
} from '../fields';
import { companyName } from './accounts';
import { declaredFramework, ownVendor, vendorCard, vendorProfile } from './profile-views';

export const companyFields = z.object({
  companyName,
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
  about: { id: 'params.vendorId', name: ['reply.companyName', 'body.companyName'] },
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
    about: { id: 'reply.id', name: ['reply.companyName', 'body.companyName'] },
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
      'Read a listed profile, by uniqueId, id or readable address. Members and admins also see an unlisted one',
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
    about: { id: 'params.vendorId', name: ['reply.companyName'] },
    output: ownVendor,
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
    about: { id: 'reply.id', name: ['reply.framework'] },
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
