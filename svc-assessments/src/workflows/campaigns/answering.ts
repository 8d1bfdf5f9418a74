import type { campaignAnswerForm } from '@attestry/contracts/assessments';
import { days, newId, type Limit, type Member, type Trx } from '@attestry/service-kit';
import type { z } from 'zod';
import { ownSupplier } from '../../buying/suppliers/store';
import type { Assessments } from '../../service';
import { answersTo, type CampaignRow, type Recipient } from './store';

const updates: Limit = {
  name: 'campaign-answers',
  max: 50,
  window: days(1),
  message: 'This answer has been changed very often today.',
};

interface Answering {
  trx: Trx;
  campaign: Omit<CampaignRow, 'id'>;
  /** Locked. */
  recipient: Recipient;
  caller: Member;
}

/** Adds to the history, for either side. */
export async function recordAnswer(
  { clock, emit, limits }: Assessments,
  { trx, campaign, recipient, caller }: Answering,
  { status, note = null, answers: given }: z.output<typeof campaignAnswerForm>,
) {
  const { id: recipientId, campaignId, supplierId } = recipient;
  const { buyerVendorId, title, cve, questions } = campaign;
  const enteredByBuyer = caller.company.id === buyerVendorId;
  const vendorId = enteredByBuyer ? null : caller.company.id;

  const history = await answersTo(trx, [recipientId]);
  const [last] = history;
  // What the buyer noted is its own, and so is never carried into the supplier's answer.
  const earlier = enteredByBuyer ? last : history.find((one) => one.vendorId === vendorId);
  const answers = questions.flatMap((question) =>
    (given ?? earlier?.answers ?? [])
      .filter((one) => one.question === question && one.answer)
      .slice(0, 1),
  );

  const said = (one: { status: string; note: string | null; answers: typeof answers }) =>
    JSON.stringify([one.status, one.note, one.answers.map((it) => [it.question, it.answer])]);
  const isRepeat =
    last?.enteredByBuyer === enteredByBuyer &&
    last.vendorId === vendorId &&
    said(last) === said({ status, note, answers });
  if (isRepeat) return;

  await limits.consume(updates, `${recipientId} ${enteredByBuyer}`, trx);
  await trx('campaignAnswers').insert({
    id: newId(),
    recipientId,
    status,
    note,
    answers: JSON.stringify(answers),
    enteredByBuyer,
    vendorId,
    author: caller.account.email,
    createdAt: clock.now(),
  });
  await trx('campaignRecipients').where({ id: recipientId }).update({ status });
  await emit(trx, 'campaign.answered', {
    campaignId,
    buyerVendorId,
    targetVendorId: vendorId ?? recipient.targetVendorId,
    supplierId,
    supplierName: (await ownSupplier(trx, buyerVendorId, supplierId)).name,
    title,
    cve,
    status,
    previousStatus: last?.status ?? null,
    message: note,
    enteredByBuyer,
  });
}
