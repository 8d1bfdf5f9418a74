import { notFound } from '@attestry/service-kit';
import { lookUpCompanies, presentCompany } from '../companies';
import { deadlinesFor } from '../deadlines/schedule';
import { authorise, isMember, isOverdue, personOf, sideOf } from '../exchange/policy';
import { loadAsParty, takeStep, type Step } from '../exchange/steps';
import { findAssessment, updateAssessment, type Assessment } from '../exchange/store';
import type { Assessments } from '../service';
import { countMail, linkedNotice } from './mail';
import { assessmentIdBehind, insertInvitation, issueLink, recordDelivery } from './store';

const inviteOrResend = ({ invitedAt }: Assessment) => (invitedAt ? 'resend' : 'invite');

async function markSent({ trx, assessment, now }: Step) {
  if (assessment.invitedAt) return assessment;
  return updateAssessment(trx, assessment, {
    status: 'invited',
    invitedAt: now,
    ...deadlinesFor({ dueDate: assessment.dueDate, invitedAt: now }, now),
  });
}

export function invitationRoutes(service: Assessments) {
  const { db, call, clock, emit, on, route } = service;

  route('POST /api/risk-assessments/:assessmentId/invite', (request) =>
    takeStep(service, request, inviteOrResend, (step) =>
      request.createOnce(step.trx, async () => {
        const { trx, now } = step;
        await countMail(service, step);
        const assessment = await markSent(step);
        const invitationId = await insertInvitation(trx, assessment.id, now);

        const { notice, options } = await linkedNotice({ ...step, assessment });
        const { notes } = assessment;
        await emit(trx, 'assessment.invited', { ...notice, invitationId, notes }, options);
        return invitationId;
      }),
    ),
  );

  route('POST /api/risk-assessments/:assessmentId/link', async (request) => {
    const { assessment, side } = await loadAsParty(service, request);
    const now = clock.now();
    authorise('copy_link', assessment, side, now);
    const token = await issueLink(db, assessment.id, now);
    return { token, path: `/assessment/${token}` };
  });

  route('GET /api/risk-assessments/by-token/:invitationToken', async ({ params, caller }) => {
    const linkedId = await assessmentIdBehind(db, params.invitationToken);
    // The completed list's reference is the assessment's id, which opens it for a party only.
    const assessment = await findAssessment(db, linkedId ?? params.invitationToken);
    const side = assessment && isMember(caller) ? sideOf(assessment, personOf(caller)) : null;
    if (!assessment || !(linkedId ?? side)) throw notFound('Invitation');

    const { requestorVendorId, targetVendorId } = assessment;
    const companies = await lookUpCompanies(call, [requestorVendorId, targetVendorId]);
    const target = targetVendorId ? presentCompany(companies.get(targetVendorId)) : null;
    return {
      requestor: presentCompany(companies.get(requestorVendorId)),
      targetCompanyName: assessment.targetCompanyName,
      targetContactName: assessment.targetContactName,
      targetContactEmail: assessment.targetContactEmail,
      questionnaireType: assessment.questionnaireId,
      totalQuestions: assessment.totalQuestions,
      dueDate: assessment.dueDate,
      status: assessment.status,
      overdue: isOverdue(assessment, clock.now()),
      boundTo: target && { uniqueId: target.uniqueId },
      party: side && { assessmentId: assessment.id, side },
    };
  });

  on('invitation.delivery-changed', (event, { commit }) =>
    commit((trx) => recordDelivery(trx, event)),
  );
}
