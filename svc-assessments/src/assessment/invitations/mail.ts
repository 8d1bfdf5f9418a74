import type { CompanyFacts } from '@attestry/contracts/vendors';
import { days, type Limit, type Trx } from '@attestry/service-kit';
import { presentCompany } from '../../base/companies';
import type { Assessments } from '../../service';
import { noticeOf } from '../lifecycle/notice';
import type { Step } from '../lifecycle/step';
import { admitGuest } from './guests';
import { issueLink } from './store';

const fromUnlistedCompany: Limit = {
  name: 'invitations',
  max: 50,
  window: days(1),
  message: 'Until it is listed, your company has reached its daily limit of invitations.',
};

const aboutOneAssessment: Limit = {
  name: 'assessment-mails',
  max: 10,
  window: days(1),
  message: 'This contact has been mailed often today. You can copy the link for them instead.',
};

/** Counts a mail to a supplier against its sender's day, or refuses it with a 429. */
export async function countInvitation(
  { limits }: Assessments,
  trx: Trx,
  senderId: string,
  sender: CompanyFacts | undefined,
) {
  if (sender?.status !== 'listed' && !sender?.invitationLimitLifted) {
    await limits.consume(fromUnlistedCompany, senderId, trx);
  }
}

/** Counts a mail that a requestor causes about an assessment, or refuses it with a 429. */
export async function countMail(service: Assessments, { trx, assessment, companies }: Step) {
  const { id, requestorVendorId } = assessment;
  const requestor = companies.get(requestorVendorId);
  await admitGuest(trx, service.emit, requestor, assessment.targetContactEmail);
  await countInvitation(service, trx, requestorVendorId, requestor);
  await service.limits.consume(aboutOneAssessment, id, trx);
}

/** A notice with a new link, and the options that erase it if it is unsent at expiry. */
export async function linkedNotice({ trx, assessment, companies, now }: Step) {
  const { mailDomain, reviewed } = presentCompany(companies.get(assessment.requestorVendorId));
  return {
    notice: {
      ...noticeOf(assessment, companies),
      token: await issueLink(trx, assessment.id, now),
      requestorMailDomain: mailDomain,
      requestorReviewed: reviewed,
    },
    options: { expiresAt: assessment.expiresAt ?? undefined },
  };
}
