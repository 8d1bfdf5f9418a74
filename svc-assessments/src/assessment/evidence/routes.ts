// The documents behind a submission's answers, and the buyer's verdict on whether each bears its
// answer out.
import { forbidden, notFound, type Member } from '@attestry/service-kit';
import type { Assessments } from '../../service';
import { documentsOf } from '../answering/documents';
import { loadAsParty } from '../exchange/steps';
import { requestorOnly } from '../lifecycle/policy';
import { loadSubmission } from '../review/submission';
import { viewEvidence, type ReviewRow } from './review';

export function evidenceRoutes(service: Assessments) {
  const { db, clock, route } = service;

  async function ownSubmission(request: { params: { assessmentId: string }; caller: Member }) {
    if ((await loadAsParty(service, request)).side !== 'requestor') throw forbidden(requestorOnly);
    return (await loadSubmission(service, { ...request, query: {} })).submission;
  }

  route('GET /api/risk-assessments/:assessmentId/evidence', async (request) =>
    viewEvidence(db, await ownSubmission(request), clock.now()),
  );

  route('POST /api/risk-assessments/:assessmentId/evidence', async (request) => {
    const { documentId, verdict, note = null } = request.body;
    const submission = await ownSubmission(request);
    const submitted = await documentsOf(db, submission, []);
    if (!submitted.some(({ id }) => id === documentId)) throw notFound('Document');

    const now = clock.now();
    const key = { assessmentId: submission.id, documentId };
    const reviews = db<ReviewRow>('evidenceReviews');
    const signed = { reviewedBy: request.caller.account.email, reviewedAt: now };
    await (verdict
      ? reviews
          .insert({ ...key, verdict, note, ...signed })
          .onConflict(['assessmentId', 'documentId'])
          .merge()
      : reviews.where(key).delete());
    return viewEvidence(db, submission, now);
  });
}
