// What follows a submission: the two sides discuss answers, and the buyer returns it or decides.
import { conflict } from '@attestry/service-kit';
import type { Assessments } from '../../service';
import { carryAmendments } from '../amendments/carry';
import { deadlinesFor, requireNotPast } from '../lifecycle/deadlines';
import { noticeOf } from '../lifecycle/notice';
import { updateAssessment } from '../lifecycle/store';
import { applyTransition } from '../lifecycle/transitions';
import { beginNextRevision } from '../revisions/store';
import { authoriseReview, lastSubmitted } from './policy';
import { askedQuestionFinder, questionFinder, requireMayWrite, takeReviewStep } from './steps';
import { decisionsOf, insertDecision, insertMessage } from './store';

export function reviewRoutes(service: Assessments) {
  const { emit, route } = service;
  route('POST /api/risk-assessments/:assessmentId/messages', (request) =>
    takeReviewStep(service, request, async (step) => {
      const { trx, assessment, companies, side, author, now } = step;
      const { questionId, text, internal } = request.body;
      authoriseReview('discuss', assessment, side);
      requireMayWrite(step, request.body);
      const { question } = (await questionFinder(step, 'questionId'))(questionId);

      await request.createOnce(trx, async () => {
        if (!internal) {
          const about = { from: side, questionId, question, message: text };
          await emit(trx, 'review.commented', { ...noticeOf(assessment, companies), ...about });
        }
        const writer = { assessmentId: assessment.id, side, author, createdAt: now };
        return insertMessage(trx, { ...writer, kind: 'comment', questionId, text, internal });
      });
    }),
  );

  route('POST /api/risk-assessments/:assessmentId/return', (request) =>
    takeReviewStep(service, request, async (step) => {
      const { trx, assessment, companies, side, author, now } = step;
      const { message, dueDate, questionIds } = request.body;
      authoriseReview('return', assessment, side);
      requireNotPast(dueDate, now);
      questionIds.forEach(await askedQuestionFinder(step, 'questionIds'));

      const revision = await beginNextRevision(trx, assessment, {
        returnedAt: now,
        returnedBy: author,
        returnMessage: message,
        returnQuestionIds: [...new Set(questionIds)],
      });
      const returned = await applyTransition(step, 'return', {
        revision,
        dueDate,
        ...deadlinesFor({ dueDate, invitedAt: now }, now),
      });
      await carryAmendments(trx, assessment.id, now);
      await emit(trx, 'review.returned', { ...noticeOf(returned, companies), message });
    }),
  );

  route('POST /api/risk-assessments/:assessmentId/decisions', (request) =>
    takeReviewStep(service, request, async ({ trx, assessment, companies, side, author, now }) => {
      authoriseReview('decide', assessment, side);
      const { outcome, reason, seenDecisions, revision = lastSubmitted(assessment) } = request.body;
      const shared = request.body.shared && assessment.invitedAt !== null;
      if (revision !== lastSubmitted(assessment)) {
        throw conflict('These are not the latest answers. Read those before you decide.');
      }
      const conditions =
        (outcome === 'approved_with_conditions' && request.body.conditions) || null;
      const verdict = { outcome, conditions, shared };

      await request.createOnce(trx, async () => {
        const { length } = await decisionsOf(trx, assessment.id);
        if ((seenDecisions ?? length) !== length) {
          throw conflict(
            'Someone has decided since you read this. Record yours again to replace theirs.',
          );
        }
        await updateAssessment(trx, assessment, { decision: outcome });
        await emit(trx, 'review.decided', { ...noticeOf(assessment, companies), ...verdict });
        const signed = { reason, decidedBy: author, decidedAt: now };
        return insertDecision(trx, {
          assessmentId: assessment.id,
          revision,
          ...verdict,
          ...signed,
        });
      });
    }),
  );
}
