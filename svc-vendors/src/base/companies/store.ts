import {
  findFramework,
  type EvidenceSteps,
  type FrameworkValue,
  type ProfileGrade,
  type RiskLevel,
  type VendorStatus,
} from '@attestry/contracts/catalog';
import type { VendorCard } from '@attestry/contracts/vendors';
import { newId, notFound, type Db, type Trx } from '@attestry/service-kit';
import { hasBranding, settleBranding } from './branding';

/** What a listed company may change only with an admin's approval. */
export const reviewedFields = ['companyName', 'website', 'slug', 'logoId'] as const;
export type ReviewedFields = Partial<Pick<Vendor, (typeof reviewedFields)[number]>>;

export interface Vendor {
  id: string;
  uniqueId: string;
  slug: string | null;
  logoId: string | null;
  companyName: string;
  industry: string | null;
  companySize: string | null;
  website: string | null;
  description: string | null;
  location: string | null;
  contactName: string | null;
  contactEmail: string | null;
  frameworks: FrameworkValue[];
  status: VendorStatus;
  pendingChanges: ReviewedFields | null;
  reviewNote: string | null;
  invitationLimitLifted: boolean;
  /** Set for the host of a closed installation. */
  hostSetting: string | null;
  requireSecondFactor: boolean;
  /** These three are set while a request to delete it can be undone. */
  purgeAt: Date | null;
  warnOfPurgeAt: Date | null;
  listingBeforeDeletion: (ReviewedFields & Pick<Vendor, 'status' | 'pendingChanges'>) | null;
  /** Set too if that request is an admin's. */
  deletionByAdmin: { id: string; email: string; reason: string } | null;
  createdAt: Date;
  updatedAt: Date;
  nameKey: string;
  searchText: string;
  websiteHost: string | null;
  scoreVersion: number;
  evidenceSteps: EvidenceSteps;
  overallScore: number | null;
  letterGrade: ProfileGrade | null;
  riskLevel: RiskLevel | null;
  assessedAt: Date | null;
  domainScores: VendorCard['assessments'];
  achievements: VendorCard['achievements'];
}

export const vendors = (db: Db) => db<Vendor>('vendors');

export const findByEitherId = (db: Db, id: string) =>
  vendors(db).where({ uniqueId: id }).orWhere({ id }).first();

export async function getVendor(db: Db, id: string): Promise<Vendor> {
  const vendor = await vendors(db).where({ id }).first();
  if (!vendor) throw notFound('Company');
  return vendor;
}

/** Every change to a company starts here, so that two at once cannot undo each other. */
export async function lockVendor(trx: Trx, id: string): Promise<Vendor> {
  const vendor = await vendors(trx).where({ id }).forUpdate().first();
  if (!vendor) throw notFound('Company');
  return vendor;
}

// Lowered here first, because the database's `lower` knows only the letters of its locale.
export const folded = (db: Db, text: string) =>
  db.raw<string>('lower(unaccent(?))', [text.toLowerCase()]);

export const hostOf = (website: string) => new URL(website).hostname.replace(/^www\./, '');

function derivedColumns(
  db: Db,
  { companyName, industry, website, frameworks = [] }: Partial<Vendor>,
) {
  const frameworkNames = frameworks.flatMap((value) => {
    const framework = findFramework(value);
    return framework && value !== 'Other' ? [value, framework.label, framework.shortLabel] : [];
  });
  return {
    nameKey: folded(db, companyName ?? ''),
    // On separate lines, so that a search never matches across two of them.
    searchText: folded(db, [companyName, industry, ...new Set(frameworkNames)].join('\n')),
    websiteHost: website ? hostOf(website) : null,
  };
}

export async function insertVendor(
  trx: Trx,
  fields: Partial<Vendor> & Pick<Vendor, 'companyName' | 'status'>,
  now: Date,
): Promise<Vendor> {
  const id = newId();
  await vendors(trx).insert({
    ...fields,
    ...derivedColumns(trx, fields),
    id,
    uniqueId: newId(),
    createdAt: now,
    updatedAt: now,
  });
  return getVendor(trx, id);
}

/** `vendor` must be the locked row. */
export async function updateVendor(
  trx: Trx,
  vendor: Vendor,
  changes: Partial<Vendor>,
): Promise<Vendor> {
  await vendors(trx)
    .where({ id: vendor.id })
    .update({ ...changes, ...derivedColumns(trx, { ...vendor, ...changes }) });
  const updated = await getVendor(trx, vendor.id);
  if (hasBranding(vendor) || hasBranding(updated)) await settleBranding(trx, updated);
  return updated;
}

/** How events name a company. */
export const companyInEvent = ({ id, uniqueId, companyName }: Vendor) => ({
  vendorId: id,
  uniqueId,
  companyName,
});
