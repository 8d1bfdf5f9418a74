// The buyer's steps in an assessment: making it, giving more time, and withdrawing it.
import { invalidField, notFound } from '@attestry/service-kit';
import { takeStep } from '../../assessment/exchange/steps';
import { viewAssessment } from '../../assessment/exchange/views';
import { requireMayAsk } from '../../assessment/invitations/guests';
import { countMail, linkedNotice } from '../../assessment/invitations/mail';
import { deadlinesFor, requireNotPast } from '../../assessment/lifecycle/deadlines';
import { noticeOf } from '../../assessment/lifecycle/notice';
import {
  findAssessment,
  insertAssessment,
  updateAssessment,
} from '../../assessment/lifecycle/store';
import { applyTransition, canMove } from '../../assessment/lifecycle/transitions';
import { chosenCompany, lookUpCompanies } from '../../base/companies';
import { supplierWithWebsiteOf } from '../../buying/suppliers/profiles';
import { findOrAddSupplier } from '../../buying/suppliers/store';
import { questionnaireToSend } from '../../questionnaires/definitions/versions';
import type { Assessments } from '../../service';

export function buyerRoutes(service: Assessments) {
  const { db, call, clock, emit, route } = service;

  route('POST /api/risk-assessments', async ({ body, caller, createOnce }) => {
    const { targetCompanyName, targetContactName, targetContactEmail = null } = body;
    const requestorVendorId = caller.company.id;
    const now = clock.now();
    if (body.dueDate) requireNotPast(body.dueDate, now);
    if (targetContactEmail === caller.account.email) {
      throw invalidField('targetContactEmail', "Enter the supplier's address, not your own");
    }

    const target = body.targetVendorId
      ? await chosenCompany(call, body.targetVendorId, requestorVendorId)
      : null;
    const targetVendorId = target?.id ?? null;
    const companies = await lookUpCompanies(call, [requestorVendorId, targetVendorId]);
    requireMayAsk(companies.get(requestorVendorId));
    const known = target && (await supplierWithWebsiteOf(service, requestorVendorId, target.id));

    return db.transaction(async (trx) => {
      const { id } = await createOnce(trx, async () => {
        const questionnaire = await questionnaireToSend(
          trx,
          requestorVendorId,
          body.questionnaireId,
        );
        const supplier = await findOrAddSupplier(trx, {
          id: body.supplierId ?? undefined,
          buyerVendorId: requestorVendorId,
          vendorId: targetVendorId,
          name: known?.name ?? target?.companyName ?? targetCompanyName,
          contactName: targetContactName,
          contactEmail: targetContactEmail,
          createdAt: now,
          isAssessed: true,
        });
        const row = {
          supplierId: supplier.id,
          requestorVendorId,
          targetVendorId,
          targetCompanyName,
          targetContactName,
          targetContactEmail,
          notes: body.notes ?? null,
          dueDate: body.dueDate ?? null,
          createdBy: caller.account.id,
          createdAt: now,
        };
        return insertAssessment(trx, row, questionnaire);
      });

      const assessment = await findAssessment(trx, id);
      // A repeated key may come from the same person acting for another company.
      if (assessment?.requestorVendorId !== requestorVendorId) throw notFound('Assessment');
      return viewAssessment(trx, assessment, { caller, companies, now });
    });
  });

  route('POST /api/risk-assessments/:assessmentId/extend', (request) =>
    takeStep(service, request, 'extend', async (step) => {
      const { trx, assessment, now } = step;
      const { dueDate } = request.body;
      requireNotPast(dueDate, now);
      if (dueDate === assessment.dueDate) return;
      if (assessment.dueDate && dueDate < assessment.dueDate) {
        throw invalidField('dueDate', 'Due date must be later than the current one');
      }

      const { invitedAt, startedAt } = assessment;
      if (!invitedAt) return updateAssessment(trx, assessment, { dueDate });

      await countMail(service, step);
      const changes = { dueDate, ...deadlinesFor({ dueDate, invitedAt }, now) };
      const reopening = startedAt ? 'reopenStarted' : 'reopenUnstarted';
      const extended = canMove(reopening, assessment)
        ? await applyTransition(step, reopening, changes)
        : await updateAssessment(trx, assessment, changes);
      const { notice, options } = await linkedNotice({ ...step, assessment: extended });
      await emit(trx, 'assessment.extended', notice, options);
    }),
  );

  route('POST /api/risk-assessments/:assessmentId/cancel', (request) =>
    takeStep(service, request, 'cancel', async (step) => {
      const cancelled = await applyTransition(step, 'cancel');
      if (cancelled.invitedAt) {
        await emit(step.trx, 'assessment.cancelled', noticeOf(cancelled, step.companies));
      }
    }),
  );
}
