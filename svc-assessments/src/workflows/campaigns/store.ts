import type { CampaignAnswer, Mailing, RecipientStatus } from '@attestry/contracts/assessments';
import { conflict, notFound, type Db, type Trx } from '@attestry/service-kit';

export interface CampaignRow {
  id: string;
  buyerVendorId: string;
  title: string;
  description: string | null;
  cve: string | null;
  questions: string[];
  dueDate: string;
  createdBy: string;
  createdAt: Date;
  closedAt: Date | null;
}

/** One supplier's line in one campaign. To that supplier it is a request, under the same id. */
export interface Recipient {
  id: string;
  campaignId: string;
  supplierId: string;
  targetCompanyName: string;
  targetVendorId: string | null;
  targetContactEmail: string | null;
  mailing: Mailing;
  mails: number;
  askedAt: Date | null;
  mailedAt: Date | null;
  status: RecipientStatus;
  findingsAssessmentId: string | null;
}

/** Its answers are kept under `lineId`, which is its own id until its supplier is merged into another. */
export type Request = Omit<Recipient, 'supplierId' | 'status'> &
  Omit<CampaignRow, 'id'> & { askedAt: Date; lineId: string };

export interface AnswerRow extends Omit<CampaignAnswer, 'createdAt'> {
  recipientId: string;
  vendorId: string | null;
  createdAt: Date;
}

export async function ownCampaign(db: Db, buyerVendorId: string, id: string) {
  const found = await db<CampaignRow>('campaigns').where({ id, buyerVendorId }).first();
  if (!found) throw notFound('Campaign');
  return found;
}

export function requireOpen({ closedAt }: Pick<CampaignRow, 'closedAt'>) {
  if (closedAt) throw conflict('This campaign is closed.');
}

export async function lockRecipient(
  trx: Trx,
  { campaignId, supplierId }: { campaignId: string; supplierId: string },
) {
  const found = await trx<Recipient>('campaignRecipients')
    .where({ campaignId, supplierId })
    .forUpdate()
    .first();
  if (!found) throw notFound('Supplier');
  return found;
}

export async function lineOf(trx: Trx, { lineId }: Request) {
  const line = await trx<Recipient>('campaignRecipients')
    .where({ id: lineId })
    .whereNull('mergedInto')
    .first();
  if (!line) throw conflict('The customer has just changed this request. Send your answer again.');
  return line;
}

/** Newest first. With `vendorId`, only those that this supplier gave itself. */
export const answersTo = (
  db: Db,
  recipientIds: string[],
  vendorId?: string,
): Promise<AnswerRow[]> =>
  db('campaignAnswers')
    .whereRaw('recipient_id = any(?)', [recipientIds])
    .where(vendorId ? { vendorId } : {})
    .orderBy('position', 'desc');

export const presentAnswer = (row: AnswerRow): CampaignAnswer => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
});

/** By recipient id. */
export const latestOf = (answers: AnswerRow[]) =>
  new Map(answers.toReversed().map((row) => [row.recipientId, presentAnswer(row)]));
