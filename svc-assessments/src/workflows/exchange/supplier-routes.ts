// The supplier's steps in an assessment, from starting it to submitting or declining.
import type { Request } from '@attestry/service-kit';
import { saveAnswers } from '../../assessment/answering/sitting';
import { saveProgress } from '../../assessment/exchange/saving';
import { loadAsParty, takeStep } from '../../assessment/exchange/steps';
import { noticeOf } from '../../assessment/lifecycle/notice';
import { authorise } from '../../assessment/lifecycle/policy';
import type { Assessment } from '../../assessment/lifecycle/store';
import { applyTransition } from '../../assessment/lifecycle/transitions';
import { linkSupplier } from '../../buying/suppliers/store';
import { readChanges } from '../../questionnaires/answers/changes';
import { requireCitable } from '../../questionnaires/answers/citable';
import { questionnaireOf } from '../../questionnaires/definitions/versions';
import type { Assessments } from '../../service';
import { submitAssessment } from './submit';

type Save = Request<`PATCH /api/risk-assessments/:assessmentId/${'progress' | 'complete'}`>;

export function supplierAnsweringRoutes(service: Assessments) {
  const { db, clock, emit, route } = service;

  /** Before the step, because it may wait for a document's copy. */
  async function checkedChanges(request: Save) {
    const { assessment, side } = await loadAsParty(service, request);
    authorise('answer', assessment, side, clock.now());
    const questionnaire = await questionnaireOf(db, assessment);
    const changes = readChanges(questionnaire.domains, request.body);
    await requireCitable(db, changes, request.caller.company.id, assessment.id);
    const { seen, protectOwn } = request.body;
    return {
      loaded: assessment,
      changes,
      questionnaire,
      seen,
      protectOwn,
      accountId: request.caller.account.id,
    };
  }

  // A second click on Start finds it started, which is what the person wanted.
  const startOrContinue = ({ status }: Assessment) =>
    status === 'in_progress' ? 'answer' : 'start';

  route('PATCH /api/risk-assessments/:assessmentId/start', (request) =>
    takeStep(service, request, startOrContinue, async (step) => {
      const { trx, assessment, companies, now } = step;
      if (assessment.status === 'in_progress') return;
      const targetVendorId = request.caller.company.id;
      const started = await applyTransition(step, 'start', { startedAt: now, targetVendorId });
      await linkSupplier(trx, assessment.requestorVendorId, assessment.supplierId, targetVendorId);
      await emit(trx, 'assessment.started', noticeOf(started, companies));
    }),
  );

  route('PATCH /api/risk-assessments/:assessmentId/progress', async (request) => {
    const { loaded, changes, ...sitting } = await checkedChanges(request);
    return saveProgress(service, { ...request, loaded }, sitting, changes);
  });

  route('PATCH /api/risk-assessments/:assessmentId/complete', async (request) => {
    const { loaded, changes, ...sitting } = await checkedChanges(request);

    return takeStep(service, { ...request, loaded }, 'answer', async (step) => {
      await saveAnswers({ ...step, ...sitting }, changes);
      await submitAssessment(service, { ...step, ...sitting });
    });
  });

  route('POST /api/risk-assessments/:assessmentId/decline', (request) =>
    takeStep(service, request, 'decline', async (step) => {
      const { reason } = request.body;
      const declined = await applyTransition(step, 'decline', { declineReason: reason });
      const notice = noticeOf(declined, step.companies);
      await emit(step.trx, 'assessment.declined', { ...notice, reason });
    }),
  );
}
