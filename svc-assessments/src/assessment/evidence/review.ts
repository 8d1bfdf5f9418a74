import type { EvidenceReview, EvidenceVerdict } from '@attestry/contracts/assessments';
import { describeDocument } from '@attestry/contracts/catalog';
import type { Db } from '@attestry/service-kit';
import { questionsOf } from '../../questionnaires/definitions/catalog';
import { questionnaireOf } from '../../questionnaires/definitions/versions';
import { backedScoreOf } from '../../questionnaires/scoring/backed-score';
import { accepts, assessmentEvidence } from '../../questionnaires/scoring/evidence-score';
import { documentsOf } from '../answering/documents';
import type { Submission } from '../review/submission';
import { answersOf } from '../revisions/store';

export interface ReviewRow {
  assessmentId: string;
  documentId: string;
  verdict: EvidenceVerdict;
  note: string | null;
  reviewedBy: string;
  reviewedAt: Date;
}

export async function viewEvidence(
  db: Db,
  submission: Submission,
  now: Date,
): Promise<EvidenceReview> {
  const questionnaire = await questionnaireOf(db, submission);
  const answers = await answersOf(db, [submission]);
  const documents = await documentsOf(db, submission, answers);
  const reviews = await db<ReviewRow>('evidenceReviews').where({ assessmentId: submission.id });

  const cited = new Map(answers.map(({ questionId, documentIds }) => [questionId, documentIds]));
  const reviewOf = (id: string) => reviews.find(({ documentId }) => documentId === id);
  const accepted = documents.filter(({ id }) => reviewOf(id)?.verdict === 'accepted');
  const steps = assessmentEvidence(questionnaire, answers, accepted);

  return {
    acceptedScore: backedScoreOf(submission, steps, now),
    documents: documents.map((document) => {
      const citing = questionsOf(questionnaire).filter(({ id }) =>
        cited.get(id)?.includes(document.id),
      );
      const idsWhere = (isSuitable: boolean) =>
        citing.filter((question) => accepts(question, document) === isSuitable).map(({ id }) => id);
      const review = reviewOf(document.id);
      return {
        ...describeDocument(document, now),
        questionIds: idsWhere(true),
        unsuitableQuestionIds: idsWhere(false),
        review: review ? { ...review, reviewedAt: review.reviewedAt.toISOString() } : null,
      };
    }),
  };
}
