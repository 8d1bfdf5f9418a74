import type {
  AssessmentDetail,
  AssessmentSummary,
  Questionnaire,
} from '@attestry/contracts/assessments';
import { describeDocument, evidenceScoreAt } from '@attestry/contracts/catalog';
import type { Db, Member } from '@attestry/service-kit';
import { lookUpCompanies } from '../../base/companies';
import { askedAnswers, wordsOf, type AnswerRow } from '../../questionnaires/answers/sheet';
import { uncountedAmong } from '../../questionnaires/definitions/store';
import { questionnairesOf } from '../../questionnaires/definitions/versions';
import { presentAnswers } from '../../questionnaires/scoring/answer-presenter';
import { scoreAssessment } from '../../questionnaires/scoring/assessment-score';
import { assessmentEvidence } from '../../questionnaires/scoring/evidence-score';
import type { Assessments } from '../../service';
import { documentsOf, type RevisionDocument } from '../answering/documents';
import { countUnsettled } from '../findings/store';
import { deliveriesOf } from '../invitations/store';
import type { Assessment } from '../lifecycle/store';
import { answersOf } from '../revisions/store';
import { isRequestor, presentSummary, seesAnswers, type Related, type Viewer } from './presenter';

export async function viewerOf(
  { call, clock }: Assessments,
  caller: Member,
  shown: Assessment[],
): Promise<Viewer> {
  const parties = shown.flatMap((one) => [one.requestorVendorId, one.targetVendorId]);
  return { caller, companies: await lookUpCompanies(call, parties), now: clock.now() };
}

async function supplierNamesOf(db: Db, sent: Assessment[]) {
  const ids = sent.map(({ supplierId }) => supplierId);
  const rows =
    ids.length === 0
      ? []
      : await db('suppliers')
          .whereIn('id', ids)
          .select<{ id: string; name: string }[]>('id', 'name');
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** A fixed number of queries, however many assessments. What the viewer may not see is never loaded. */
async function loadRelated(db: Db, shown: Assessment[], viewer: Viewer) {
  const readable = shown.filter((assessment) => seesAnswers(assessment, viewer));
  const sent = shown.filter((assessment) => isRequestor(assessment, viewer));
  const answers = await answersOf(db, readable);
  const invitations = await deliveriesOf(
    db,
    sent.map(({ id }) => id),
  );
  const supplierNames = await supplierNamesOf(db, sent);
  const questionnaireOf = await questionnairesOf(db, shown);
  const uncounted = await uncountedAmong(
    db,
    sent.map(({ questionnaireId }) => questionnaireId),
  );
  const openFindings = await countUnsettled(
    db,
    shown.map(({ id }) => id),
  );

  return (assessment: Assessment) => ({
    openFindings: openFindings.get(assessment.id) ?? 0,
    supplierName: supplierNames.get(assessment.supplierId) ?? null,
    questionnaire: questionnaireOf(assessment),
    uncounted: uncounted.includes(assessment.questionnaireId),
    answers: answers.filter(({ assessmentId }) => assessmentId === assessment.id),
    invitations: invitations.filter(({ assessmentId }) => assessmentId === assessment.id),
  });
}

export async function viewSummaries(
  db: Db,
  shown: Assessment[],
  viewer: Viewer,
): Promise<AssessmentSummary[]> {
  const relatedTo = await loadRelated(db, shown, viewer);
  return shown.map((assessment) => presentSummary(assessment, viewer, relatedTo(assessment)));
}

function scoresOfDraft(
  questionnaire: Questionnaire,
  answers: AnswerRow[],
  documents: RevisionDocument[],
  now: Date,
) {
  const asked = askedAnswers(questionnaire, answers);
  const { finalScore } = scoreAssessment(questionnaire, wordsOf(asked));
  const steps = assessmentEvidence(questionnaire, asked, documents);
  return { finalScore, evidenceScore: evidenceScoreAt(finalScore, steps, now) };
}

export async function viewAssessment(
  db: Db,
  assessment: Assessment,
  viewer: Viewer,
): Promise<AssessmentDetail> {
  const related = (await loadRelated(db, [assessment], viewer))(assessment);
  const documents = seesAnswers(assessment, viewer)
    ? await documentsOf(db, assessment, askedAnswers(related.questionnaire, related.answers))
    : [];
  return presentDetail(assessment, viewer, related, documents);
}

export function presentDetail(
  assessment: Assessment,
  viewer: Viewer,
  related: Related,
  documents: RevisionDocument[],
): AssessmentDetail {
  const present = (document: RevisionDocument) => describeDocument(document, viewer.now);
  const isReady =
    assessment.status === 'in_progress' &&
    assessment.submittedAt === null &&
    !isRequestor(assessment, viewer) &&
    assessment.completedQuestions === assessment.totalQuestions;

  return {
    ...presentSummary(assessment, viewer, related),
    answers: presentAnswers(related.questionnaire, related.answers, documents.map(present)),
    attachments: documents.filter(({ attached }) => attached).map(present),
    sharedFiles: documents.filter(({ visibility }) => visibility !== 'public').map(present),
    draftScores: isReady
      ? scoresOfDraft(related.questionnaire, related.answers, documents, viewer.now)
      : null,
    domainScores: assessment.domainScores,
    invitations: related.invitations,
  };
}
