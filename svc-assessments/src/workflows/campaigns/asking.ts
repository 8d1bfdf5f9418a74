import { maxCampaignRecipients, type CampaignMailing } from '@attestry/contracts/assessments';
import {
  countOf,
  hours,
  HttpError,
  invalidField,
  later,
  newId,
  type Db,
  type Member,
  type ReportProgress,
  type Trx,
} from '@attestry/service-kit';
import { admitGuest } from '../../assessment/invitations/guests';
import { countInvitation } from '../../assessment/invitations/mail';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import { addressOf, obstacleToMailing } from '../../buying/programme/addressing';
import { profilesOf } from '../../buying/suppliers/profiles';
import { rankOf } from '../../buying/suppliers/services';
import { lockList, suppliersById, type Supplier } from '../../buying/suppliers/store';
import type { Assessments } from '../../service';
import type { CampaignRow, Recipient } from './store';

type Skip = CampaignMailing['skipped'][number]['reason'];

const mailsToOneSupplier = 10;

/** Those that it already has stay as they are. Nobody is mailed yet. */
export async function addRecipients(
  trx: Trx,
  { id: campaignId, buyerVendorId }: Pick<CampaignRow, 'id' | 'buyerVendorId'>,
  supplierIds: string[],
) {
  await lockList(trx, buyerVendorId);
  const suppliers = await suppliersById(trx, buyerVendorId, supplierIds);
  if (suppliers.length < new Set(supplierIds).size) {
    throw invalidField('supplierIds', 'One of these suppliers is not in your portfolio');
  }
  await trx('campaignRecipients')
    .insert(
      suppliers.map(({ id, name }) => ({
        id: newId(),
        campaignId,
        supplierId: id,
        targetCompanyName: name,
      })),
    )
    .onConflict(['campaignId', 'supplierId'])
    .ignore();
  if (
    (await countOf(trx('campaignRecipients').where({ campaignId, mergedInto: null }))) >
    maxCampaignRecipients
  ) {
    const most = maxCampaignRecipients.toLocaleString('en');
    throw invalidField('supplierIds', `A campaign asks at most ${most} suppliers`);
  }
}

interface Round {
  campaign: CampaignRow;
  caller: Member;
  /** These suppliers, unless they were mailed before. Without it, all that have not replied. */
  only?: string[];
  progress: ReportProgress;
}

async function whoWaits(db: Db, { id: campaignId, buyerVendorId }: CampaignRow, only?: string[]) {
  const waiting = { campaignId, mergedInto: null, status: 'no_reply', ...(only && { mails: 0 }) };
  const rows = await db('campaignRecipients').where(waiting).select<Recipient[]>();
  const recipients = new Map(rows.map((row) => [row.supplierId, row]));
  const found = await suppliersById(db, buyerVendorId, only ?? [...recipients.keys()]);
  // A former supplier can be asked by name, but is not chased.
  const suppliers = only ? found : found.filter(({ lifecycle }) => lifecycle !== 'offboarded');
  return { waiting, recipients, suppliers };
}

/** Why a supplier that has an address is not mailed again. A new contact does not wait. */
function reasonToSpare(recipient: Recipient, { contactEmail }: Supplier, now: Date) {
  const { mails, mailedAt, targetContactEmail } = recipient;
  if (mails >= mailsToOneSupplier) return 'enough';
  const isRecent = mailedAt && mailedAt > later(now, -hours(1));
  return isRecent && contactEmail === targetContactEmail ? 'recent' : null;
}

/** Both counts include those that the daily limit would hold back. */
export async function countRemindable(
  { db, call, clock }: Assessments,
  campaign: CampaignRow,
  caller: Member,
) {
  const { recipients, suppliers } = await whoWaits(db, campaign);
  // The board asks often, and a profile matters only where there is no contact.
  const uncontacted = suppliers.filter(({ contactEmail }) => !contactEmail);
  const profiles = uncontacted.length > 0 ? await profilesOf(call, uncontacted) : undefined;
  const skips = suppliers.map((one) => {
    const recipient = recipients.get(one.id);
    return (
      obstacleToMailing(one, profiles?.get(one.id), caller.account.email) ??
      (recipient && reasonToSpare(recipient, one, clock.now()))
    );
  });
  return {
    remindable: skips.filter((skip) => !skip || skip === 'recent').length,
    remindableNow: skips.filter((skip) => !skip).length,
  };
}

/** Mails each at the contact that it has now. It is safe to repeat, and to run twice at once. */
export async function mailRecipients(service: Assessments, round: Round): Promise<CampaignMailing> {
  const { db, call, clock, emit, inSteps } = service;
  const { campaign, caller, only, progress } = round;
  const { buyerVendorId } = campaign;

  const { waiting, recipients, suppliers } = await whoWaits(db, campaign, only);
  // If the daily limit ends the round, those wait that were mailed most, and then the lower tiers.
  const mailsOf = ({ id }: Supplier) => recipients.get(id)?.mails ?? 0;
  suppliers.sort((a, b) => mailsOf(a) - mailsOf(b) || rankOf(a.tier) - rankOf(b.tier));
  const profiles = await profilesOf(call, suppliers);
  const buyer = (await lookUpCompanies(call, [buyerVendorId])).get(buyerVendorId);
  const requestor = presentCompany(buyer);

  let mailed = 0;
  const skips = new Map<Skip, number>();

  async function isWithinLimit(trx: Trx) {
    if (skips.has('limit')) return false;
    try {
      await countInvitation(service, trx, buyerVendorId, buyer);
      return true;
    } catch (error) {
      if (error instanceof HttpError && error.status === 429) return false;
      throw error;
    }
  }

  async function mail(trx: Trx, recipient: Recipient, supplier: Supplier): Promise<Skip | null> {
    const now = clock.now();
    const profile = profiles.get(supplier.id);
    const skip =
      obstacleToMailing(supplier, profile, caller.account.email) ??
      reasonToSpare(recipient, supplier, now);
    if (skip) return skip;
    if (!(await isWithinLimit(trx))) return 'limit';

    const { targetContactName, ...address } = addressOf(supplier, profile);
    const isSameAddress = address.targetContactEmail === recipient.targetContactEmail;
    const mails = recipient.mails + 1;
    await trx('campaignRecipients')
      .where({ id: recipient.id })
      .update({
        ...address,
        mails,
        mailing: 'queued',
        mailedAt: now,
        askedAt: recipient.askedAt ?? now,
      });
    await admitGuest(trx, emit, buyer, address.targetContactEmail);
    await emit(trx, 'campaign.asked', {
      ...address,
      requestId: recipient.id,
      mailNumber: mails,
      isReminder: isSameAddress && mails > 1,
      requestorVendorId: buyerVendorId,
      requestorCompanyName: requestor.companyName,
      requestorMailDomain: requestor.mailDomain,
      requestorReviewed: requestor.reviewed,
      title: campaign.title,
      message: campaign.description,
      dueDate: campaign.dueDate,
    });
    return null;
  }

  async function mailSome(trx: Trx, some: Supplier[]) {
    const locked = await trx<Recipient>('campaignRecipients')
      .whereRaw('supplier_id = any(?)', [some.map(({ id }) => id)])
      .andWhere(waiting as Partial<Recipient>)
      .orderBy('id')
      .forUpdate();

    for (const supplier of some) {
      const recipient = locked.find(({ supplierId }) => supplierId === supplier.id);
      if (!recipient) continue;
      const skip = await mail(trx, recipient, supplier);
      if (!skip) mailed++;
      else skips.set(skip, (skips.get(skip) ?? 0) + 1);
      if (skip && recipient.mails === 0 && skip !== recipient.mailing) {
        await trx('campaignRecipients').where({ id: recipient.id }).update({ mailing: skip });
      }
    }
  }

  await inSteps(suppliers, (some) => db.transaction((trx) => mailSome(trx, some)), {
    size: 25,
    progress,
  });
  return { mailed, skipped: [...skips].map(([reason, count]) => ({ reason, count })) };
}
