import {
  campaignRequestPath,
  recipientStatuses,
  type Campaign,
  type CampaignRecipient,
} from '@attestry/contracts/assessments';
import { notFound, rowsOf, type Db } from '@attestry/service-kit';
import { tierRank } from '../../buying/suppliers/sql';
import { answersTo, latestOf, type CampaignRow, type Recipient } from './store';

export type BoardRow = Recipient &
  Pick<CampaignRecipient, 'supplierName' | 'tier' | 'findings' | 'seesFindings'>;

const countsSql = `
  select campaign_id, tier, r.status, count(*)
  from campaign_recipients r join suppliers on suppliers.id = supplier_id
  where campaign_id = any(?)
  group by campaign_id, tier, r.status`;

export async function viewCampaigns(db: Db, rows: CampaignRow[]): Promise<Campaign[]> {
  const counts = await rowsOf<Campaign['counts'][number] & { campaignId: string }>(db, countsSql, [
    rows.map(({ id }) => id),
  ]);
  return rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
    counts: counts.filter(({ campaignId }) => campaignId === row.id),
  }));
}

export async function viewCampaign(db: Db, row: CampaignRow) {
  const [campaign] = await viewCampaigns(db, [row]);
  if (!campaign) throw notFound('Campaign');
  return campaign;
}

/** The most pressing first. */
export const boardOf = (db: Db, campaignId: string) =>
  db('campaignRecipients as r')
    .join('suppliers', 'suppliers.id', 'supplierId')
    .where({ campaignId })
    .select('r.*', 'suppliers.name as supplierName', 'tier')
    .select(
      db.raw(
        `(select count(*) from findings where assessment_id = findings_assessment_id) as findings,
        coalesce(
          (select invited_at is not null from assessments where id = findings_assessment_id),
          target_vendor_id is not null) as sees_findings`,
      ),
    )
    .orderByRaw(
      `array_position('{${recipientStatuses.join()}}'::text[], r.status), ${tierRank}, search_text, r.id`,
    );

export async function viewRecipients(db: Db, rows: BoardRow[]): Promise<CampaignRecipient[]> {
  const ids = rows.map(({ id }) => id);
  const latest = latestOf(await answersTo(db, ids));
  return rows.map((row) => ({
    ...row,
    contactEmail: row.targetContactEmail,
    mailedAt: row.mailedAt?.toISOString() ?? null,
    path: row.askedAt && campaignRequestPath(row.id),
    latest: latest.get(row.id) ?? null,
  }));
}

export async function viewRecipient(db: Db, campaignId: string, supplierId: string) {
  const rows = (await boardOf(db, campaignId).where({ supplierId })) as BoardRow[];
  const [[row], [recipient]] = [rows, await viewRecipients(db, rows)];
  if (!row || !recipient) throw notFound('Supplier');
  return { ...recipient, id: row.id };
}
