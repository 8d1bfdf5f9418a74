import {
  campaignRequestPath,
  recipientStatuses,
  type Campaign,
  type CampaignRecipient,
  type Mailing,
} from '@attestry/contracts/assessments';
import { notFound, rowsOf, type Db, type Member } from '@attestry/service-kit';
import { obstacleToMailing } from '../../buying/programme/addressing';
import { profilesOf } from '../../buying/suppliers/profiles';
import { tierRank } from '../../buying/suppliers/sql';
import { suppliersById } from '../../buying/suppliers/store';
import type { Assessments } from '../../service';
import { answersTo, latestOf, type CampaignRow, type Recipient } from './store';

export type BoardRow = Recipient &
  Pick<CampaignRecipient, 'supplierName' | 'tier' | 'offboarded' | 'findings' | 'seesFindings'>;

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
        `lifecycle = 'offboarded' as offboarded,
        (select count(*) from findings where assessment_id in (
          select findings_assessment_id from campaign_recipients
          where id = r.id or merged_into = r.id)) as findings,
        coalesce(
          (select invited_at is not null from assessments where id = findings_assessment_id),
          target_vendor_id is not null) as sees_findings`,
      ),
    )
    .orderByRaw(
      `array_position('{${recipientStatuses.join()}}'::text[], r.status), ${tierRank}, search_text, r.id`,
    );

/** What kept a supplier from being mailed may have been mended since, so it is judged afresh. */
async function obstaclesNow({ db, call }: Assessments, caller: Member, rows: BoardRow[]) {
  const ids = rows
    .filter(({ mailing }) => mailing === 'no_contact' || mailing === 'own_address')
    .map(({ supplierId }) => supplierId);
  const suppliers = ids.length > 0 ? await suppliersById(db, caller.company.id, ids) : [];
  const profiles = await profilesOf(call, suppliers);
  return new Map<string, Mailing>(
    suppliers.map((one) => [
      one.id,
      obstacleToMailing(one, profiles.get(one.id), caller.account.email) ?? 'limit',
    ]),
  );
}

export async function viewRecipients(
  service: Assessments,
  caller: Member,
  rows: BoardRow[],
): Promise<CampaignRecipient[]> {
  const ids = rows.map(({ id }) => id);
  const latest = latestOf(await answersTo(service.db, ids));
  const obstacles = await obstaclesNow(service, caller, rows);
  return rows.map((row) => ({
    ...row,
    mailing: obstacles.get(row.supplierId) ?? row.mailing,
    contactEmail: row.targetContactEmail,
    mailedAt: row.mailedAt?.toISOString() ?? null,
    path: row.askedAt && campaignRequestPath(row.id),
    latest: latest.get(row.id) ?? null,
  }));
}

export async function viewRecipient(
  service: Assessments,
  caller: Member,
  { campaignId, supplierId }: { campaignId: string; supplierId: string },
) {
  const rows = (await boardOf(service.db, campaignId).where({ supplierId })) as BoardRow[];
  const [[row], [recipient]] = [rows, await viewRecipients(service, caller, rows)];
  if (!row || !recipient) throw notFound('Supplier');
  return { ...recipient, id: row.id };
}
