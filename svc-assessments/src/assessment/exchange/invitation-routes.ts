// How an assessment reaches its supplier, who may have no account yet: by mail, or by a copied
// link.
import { notFound } from '@attestry/service-kit';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import type { Assessments } from '../../service';
import { admitGuest } from '../invitations/guests';
import { sendInvitation } from '../invitations/send';
import { assessmentIdBehind, issueLink, recordDelivery } from '../invitations/store';
import { authorise, isMember, personOf, sideOf } from '../lifecycle/policy';
import { isOverdue } from '../lifecycle/statuses';
import { findAssessment, type Assessment } from '../lifecycle/store';
import { loadAsParty, takeStep } from './steps';

const inviteOrResend = ({ invitedAt }: Assessment) => (invitedAt ? 'resend' : 'invite');

export function invitationRoutes(service: Assessments) {
  const { db, call, clock, on, route } = service;

  route('POST /api/risk-assessments/:assessmentId/invite', (request) =>
    takeStep(service, request, inviteOrResend, (step) =>
      request.createOnce(step.trx, () => sendInvitation(service, step)),
    ),
  );

  route('POST /api/risk-assessments/:assessmentId/link', async (request) => {
    const { assessment, side } = await loadAsParty(service, request);
    const now = clock.now();
    authorise('copy_link', assessment, side, now);
    const { requestorVendorId, targetContactEmail } = assessment;
    const sender = (await lookUpCompanies(call, [requestorVendorId])).get(requestorVendorId);
    await admitGuest(db, service.emit, sender, targetContactEmail);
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
