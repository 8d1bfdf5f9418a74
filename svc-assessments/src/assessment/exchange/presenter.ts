import { timestampOf } from '@attestry/contracts';
import type {
  AssessmentSummary,
  InvitationDelivery,
  Questionnaire,
} from '@attestry/contracts/assessments';
import type { Member } from '@attestry/service-kit';
import { presentCompany, type Companies } from '../../base/companies';
import type { AnswerRow } from '../../questionnaires/answers/sheet';
import { roundedRatio } from '../../questionnaires/scales/measures';
import { presentResponses } from '../../questionnaires/scoring/answer-presenter';
import { backedScoreOf } from '../../questionnaires/scoring/backed-score';
import { actionsFor } from '../lifecycle/policy';
import { isOverdue } from '../lifecycle/statuses';
import type { Assessment } from '../lifecycle/store';

/** One of the two parties, looking now. */
export interface Viewer {
  caller: Member;
  companies: Companies;
  now: Date;
}

export const isRequestor = (assessment: Assessment, { caller }: Viewer) =>
  assessment.requestorVendorId === caller.company.id;

/** A draft is the supplier's alone. */
export const seesAnswers = (assessment: Assessment, viewer: Viewer) =>
  assessment.submittedAt !== null || !isRequestor(assessment, viewer);

const instant = (time: Date | null) => time && timestampOf(time);

export interface Related {
  questionnaire: Questionnaire;
  answers: AnswerRow[];
  invitations: InvitationDelivery[];
  openFindings: number;
  supplierName: string | null;
  uncounted: boolean;
}

export function presentSummary(
  assessment: Assessment,
  viewer: Viewer,
  related: Related,
): AssessmentSummary {
  const { caller, companies, now } = viewer;
  const { requestorVendorId, targetVendorId, completedQuestions, totalQuestions } = assessment;
  const sent = isRequestor(assessment, viewer);
  const target = targetVendorId && companies.get(targetVendorId);

  return {
    id: assessment.id,
    side: sent ? 'requestor' : 'target',
    status: assessment.status,
    overdue: isOverdue(assessment, now),
    actions: actionsFor(assessment, caller, now),
    requestorVendorId,
    requestor: presentCompany(companies.get(requestorVendorId)),
    targetVendorId,
    target: target ? presentCompany(target) : null,
    targetCompanyName: assessment.targetCompanyName,
    targetContactName: assessment.targetContactName,
    targetContactEmail: assessment.targetContactEmail,
    supplierId: sent ? assessment.supplierId : null,
    supplierName: related.supplierName,
    questionnaireType: assessment.questionnaireId,
    questionnaireVersion: assessment.questionnaireVersion,
    questionnaireName: related.questionnaire.name,
    uncounted: related.uncounted,
    revision: assessment.revision,
    dueDate: assessment.dueDate,
    notes: assessment.notes,
    completedQuestions,
    totalQuestions,
    // Nothing is counted yet where every question is optional.
    progressPercentage: totalQuestions && roundedRatio(100 * completedQuestions, totalQuestions),
    responses: seesAnswers(assessment, viewer)
      ? presentResponses(related.questionnaire, related.answers)
      : null,
    finalScore: assessment.finalScore,
    overallGrade: assessment.overallGrade,
    riskLevel: assessment.riskLevel,
    maturityScore: assessment.maturityScore,
    evidenceScore: backedScoreOf(assessment, assessment.evidenceSteps, now),
    failedMustPass: assessment.failedMustPass,
    decision: sent ? assessment.decision : null,
    openFindings: related.openFindings,
    delivery: (sent && related.invitations[0]) || null,
    recorded: assessment.recorded && {
      ...assessment.recorded,
      ...(!sent && { by: null, fileId: null }),
    },
    declineReason: assessment.declineReason,
    createdAt: assessment.createdAt.toISOString(),
    invitedAt: instant(assessment.invitedAt),
    startedAt: instant(assessment.startedAt),
    completedAt: instant(assessment.submittedAt),
    expiresAt: instant(assessment.expiresAt),
    closedAt: instant(assessment.closedAt),
  };
}
