// An assessment's states, and how its two parties see it.
import { z } from 'zod';
import { citedDocument } from '../documents/views';
import { id, timestamp } from '../fields';
import { answer } from './answers';

export const assessmentStatuses = [
  'pending_invitation',
  'invited',
  'in_progress',
  'completed',
  'expired',
  'cancelled',
  'declined',
] as const;
export type AssessmentStatus = (typeof assessmentStatuses)[number];

export const assessmentSides = ['requestor', 'target'] as const;
export type AssessmentSide = (typeof assessmentSides)[number];

/** `invite` and `resend` are the same call; `answer` is saving progress and completing. */
export const assessmentActions = [
  'invite',
  'resend',
  'copy_link',
  'extend',
  'cancel',
  'start',
  'answer',
  'decline',
] as const;
export type AssessmentAction = (typeof assessmentActions)[number];

export const assessmentGrades = ['A', 'B', 'C', 'D', 'F'] as const;
export type AssessmentGrade = (typeof assessmentGrades)[number];

export const assessmentRiskLevels = ['Low', 'Medium', 'High'] as const;
export type AssessmentRiskLevel = (typeof assessmentRiskLevels)[number];

export const decisionOutcomes = ['approved', 'approved_with_conditions', 'rejected'] as const;
export type DecisionOutcome = (typeof decisionOutcomes)[number];

export const assessmentCompany = z.object({
  companyName: z.string(),
  /** The domain of its owner's verified address. */
  mailDomain: z.string(),
  /** An admin has listed it. */
  reviewed: z.boolean(),
  /** For `/profile/{uniqueId}`; null unless it is listed. */
  uniqueId: id.nullable(),
});
export type AssessmentCompany = z.output<typeof assessmentCompany>;

export const invitationDelivery = z.object({
  id,
  status: z.enum(['queued', 'sent', 'failed']),
  requestedAt: timestamp,
  updatedAt: timestamp,
});
export type InvitationDelivery = z.output<typeof invitationDelivery>;

export const reviewSources = ['workbook', 'documents', 'past'] as const;
export type ReviewSource = (typeof reviewSources)[number];

/** How the buyer came by a result that it entered itself. */
export const recording = z.object({
  source: z.enum(reviewSources),
  /** The address of whoever entered it. Null for the target. */
  by: z.string().nullable(),
  at: timestamp,
  /** Of the workbook, or of the imported list. */
  fileName: z.string().nullable(),
  /** The workbook, for `/api/documents/{id}/download`. Null for the target. */
  fileId: id.nullable(),
});
export type Recording = z.output<typeof recording>;

export const assessmentSummary = z.object({
  id,
  /** The caller's. */
  side: z.enum(assessmentSides),
  status: z.enum(assessmentStatuses),
  /** Open, and past its due date. */
  overdue: z.boolean(),
  /** What the caller may do now, given their side, their role and the state. */
  actions: z.array(z.enum(assessmentActions)),
  requestorVendorId: id,
  requestor: assessmentCompany,
  /** Null, as is `target`, until the assessment is bound to a company. */
  targetVendorId: id.nullable(),
  target: assessmentCompany.nullable(),
  targetCompanyName: z.string(),
  targetContactName: z.string(),
  targetContactEmail: z.string().nullable(),
  /** The row in the requestor's portfolio; null for the target. */
  supplierId: id.nullable(),
  /** That row's name today. `targetCompanyName` stays as it was addressed. */
  supplierName: z.string().nullable(),
  /** The questionnaire's id. */
  questionnaireType: z.string(),
  questionnaireVersion: z.number().int(),
  questionnaireName: z.string(),
  /** For the requestor alone: its result changes neither the supplier's grade nor its review date. */
  uncounted: z.boolean(),
  /** From 1. Each return for changes begins the next. */
  revision: z.number().int(),
  dueDate: z.string().nullable(),
  notes: z.string().nullable(),
  completedQuestions: z.number(),
  /** Those asked so far: an answer may bring up more. */
  totalQuestions: z.number(),
  progressPercentage: z.number(),
  /** JSON text: domain id to question id to answer. Null for the requestor until completion. */
  responses: z.string().nullable(),
  /** The share of controls in place. Null, as are the next three, until completed and scored. */
  finalScore: z.number().nullable(),
  overallGrade: z.enum(assessmentGrades).nullable(),
  riskLevel: z.enum(assessmentRiskLevels).nullable(),
  maturityScore: z.number().nullable(),
  /** `finalScore` as of today, counting only answers that a current document backs. */
  evidenceScore: z.number().nullable(),
  /** The ids of the must-pass questions that failed. */
  failedMustPass: z.array(z.number().int()),
  /** The standing decision. Always null for the target, who reads the review for what is shared. */
  decision: z.enum(decisionOutcomes).nullable(),
  /** Findings that are neither resolved nor accepted. */
  openFindings: z.number(),
  /** The latest invitation mail; null for the target, and before the first. */
  delivery: invitationDelivery.nullable(),
  /** Null where the supplier answered here. With no `invitedAt`, no supplier can see it. */
  recorded: recording.nullable(),
  declineReason: z.string().nullable(),
  createdAt: timestamp,
  invitedAt: timestamp.nullable(),
  startedAt: timestamp.nullable(),
  completedAt: timestamp.nullable(),
  /** When it will expire, or did; null in the other states. */
  expiresAt: timestamp.nullable(),
  /** When it was cancelled or declined. */
  closedAt: timestamp.nullable(),
});
export type AssessmentSummary = z.output<typeof assessmentSummary>;

export const assessmentDetail = assessmentSummary.extend({
  /** In the questionnaire's order. Like the next two, empty for the requestor until completion. */
  answers: z.array(answer),
  /** Uploads of the documents step. One may take a moment to appear. */
  attachments: z.array(citedDocument),
  /** Each cited or attached file that is not public: submitting gives it to the buyer for good. */
  sharedFiles: z.array(citedDocument),
  /** Empty until completion. A domain that is all `N/A` has null scores. */
  domainScores: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      finalScore: z.number().nullable(),
      maturityScore: z.number().nullable(),
    }),
  ),
  /** What submitting now would score. For the target alone, once every question is answered. */
  draftScores: z
    .object({ finalScore: z.number().nullable(), evidenceScore: z.number().nullable() })
    .nullable(),
  /** Every invitation mail, newest first; empty for the target. */
  invitations: z.array(invitationDelivery),
});
export type AssessmentDetail = z.output<typeof assessmentDetail>;

/** The level comes from the score alone, so beside a failed must-pass question it says so. */
export const riskInWords = (level: AssessmentRiskLevel, failedMustPass: number) =>
  failedMustPass > 0 ? `${level} Risk by score alone` : `${level} Risk`;
