// A finding belongs to an assessment. A campaign's go on one that has no questions and no result.
import { notFound, type Member, type Trx } from '@attestry/service-kit';
import { raiseFinding } from '../../assessment/findings/raise';
import { requireNotPast } from '../../assessment/lifecycle/deadlines';
import { insertAssessment, lockAssessment } from '../../assessment/lifecycle/store';
import { applyTransition } from '../../assessment/lifecycle/transitions';
import { updateRevision } from '../../assessment/revisions/store';
import { lookUpCompanies } from '../../base/companies';
import { campaignFindings } from '../../questionnaires/definitions/catalog';
import type { Assessments } from '../../service';
import { lockRecipient, ownCampaign, type CampaignRow, type Recipient } from './store';

async function locked(trx: Trx, id: string) {
  const assessment = await lockAssessment(trx, id);
  if (!assessment) throw notFound('Assessment');
  return assessment;
}

async function newHolder(
  { trx, caller, now }: { trx: Trx; caller: Member; now: Date },
  campaign: CampaignRow,
  recipient: Recipient,
) {
  const row = {
    supplierId: recipient.supplierId,
    requestorVendorId: campaign.buyerVendorId,
    targetVendorId: recipient.targetVendorId,
    targetCompanyName: recipient.targetCompanyName,
    targetContactName: '',
    targetContactEmail: null,
    notes: campaign.title,
    dueDate: null,
    createdBy: caller.account.id,
    createdAt: now,
  };
  const assessment = await locked(trx, await insertAssessment(trx, row, campaignFindings));
  await applyTransition({ trx, assessment, now }, 'record', {
    findingsOnly: true,
    // Without a company to tell, it stays the buyer's own, as it was written.
    invitedAt: recipient.targetVendorId ? now : null,
  });
  await updateRevision(trx, assessment, { submittedAt: now, submittedBy: caller.account.id });
  await trx('campaignRecipients')
    .where({ id: recipient.id })
    .update({ findingsAssessmentId: assessment.id });
  return assessment.id;
}

export function campaignFindingRoute(service: Assessments) {
  const { db, call, clock, emit, route } = service;

  route('POST /api/campaigns/:campaignId/recipients/:supplierId/findings', async (request) => {
    const { caller, params, body } = request;
    const campaign = await ownCampaign(db, caller.company.id, params.campaignId);
    const companies = await lookUpCompanies(call, [caller.company.id]);
    const now = clock.now();
    requireNotPast(body.dueDate, now);

    return db.transaction(async (trx) => {
      const recipient = await lockRecipient(trx, params);
      const assessment = await locked(
        trx,
        recipient.findingsAssessmentId ??
          (await newHolder({ trx, caller, now }, campaign, recipient)),
      );

      const step = { trx, assessment, companies, now };
      const { id } = await request.createOnce(trx, () =>
        raiseFinding(emit, step, { ...body, raisedBy: caller.account.email }),
      );
      request.audit({ targetId: id });
      return { id, assessmentId: assessment.id };
    });
  });
}
