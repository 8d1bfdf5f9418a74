// A company as search, its public profile and its own members show it.
import { z } from 'zod';
import { achievement, domainResult } from '../assessments/events';
import { givenAnswers } from '../assessments/questionnaires';
import { answerAudiences, profileGrades, riskLevels, vendorStatuses } from '../catalog';
import { profileDocument } from '../documents/views';
import { id, timestamp } from '../fields';
import { partner } from './partners';

export const declaredFramework = z.object({
  id: z.string(),
  /** The label. */
  framework: z.string(),
  value: z.string(),
  basis: z.enum(['self_declared', 'evidence_on_file', 'evidence_expired']),
});
export type DeclaredFramework = z.output<typeof declaredFramework>;

export const vendorCard = z.object({
  id,
  uniqueId: id,
  /** Its readable address. The profile, its answers, its updates and its badge can be read by it too. */
  slug: z.string().nullable(),
  /** For `GET /api/logos/{logoId}`. */
  logoId: id.nullable(),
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

export const profileAnswer = z.object({
  id,
  topic: z.string().nullable(),
  question: z.string(),
  audience: z.enum(answerAudiences),
  /** Null for one that is for approved readers, unless the caller is one. */
  answer: z
    .object({
      value: z.enum(givenAnswers).nullable(),
      text: z.string().nullable(),
      comment: z.string().nullable(),
      answeredAt: timestamp,
      /** Only documents that are on the profile. */
      evidence: z.array(profileDocument.pick({ id: true, title: true, current: true })),
    })
    .nullable(),
});
export type ProfileAnswer = z.output<typeof profileAnswer>;

export const profileUpdate = z.object({
  id,
  title: z.string(),
  text: z.string().nullable(),
  postedAt: timestamp,
});
export type ProfileUpdate = z.output<typeof profileUpdate>;

const withDocuments = vendorCard.extend({ documents: z.array(profileDocument) });

export const vendorProfile = withDocuments.extend({
  /** The first page of each. */
  answers: z.object({
    items: z.array(profileAnswer),
    total: z.number(),
    /** How many of them all the caller may not read. */
    withheld: z.number(),
    topics: z.array(z.string()),
  }),
  updates: z.object({ items: z.array(profileUpdate), total: z.number() }),
});
export type VendorProfile = z.output<typeof vendorProfile>;

/** A company as its members see it. Here `email` is the caller's own sign-in address. */
export const ownVendor = withDocuments.extend({
  selectedFrameworks: z.array(z.string()),
  /** A listed company's new name, website, address or logo, waiting for an admin. */
  pendingChanges: z
    .object({
      companyName: z.string().optional(),
      website: z.string().nullable().optional(),
      slug: z.string().nullable().optional(),
      logoId: id.nullable().optional(),
    })
    .nullable(),
  /** The reason an admin last gave for delisting, sending back or refusing a change. */
  reviewNote: z.string().nullable(),
});
export type OwnVendor = z.output<typeof ownVendor>;
