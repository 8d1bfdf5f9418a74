import type { Session } from '@attestry/contracts/shell';
import { signOnTokenDays } from '@attestry/contracts/vendors';
import { days, later, rowsOf } from '@attestry/service-kit';
import { nameOf, type Account } from '../../base/accounts/store';
import type { OwnCompany } from '../../base/companies/memberships';
import type { Vendors } from '../../service';
import type { SignIn } from './store';

/** A sign-in, or what an API token has in its place. */
type WayIn = Pick<SignIn, 'accountId' | 'activeVendorId'> &
  Partial<Pick<SignIn, 'identityId'>> & { isToken?: boolean };

type Row = Pick<Account, 'id' | 'email' | 'isAdmin' | 'firstName' | 'lastName'> &
  Omit<OwnCompany, 'id'> & {
    lacksPassword: boolean;
    hasFactor: boolean;
    vendorId: string | null;
    isDeletedByAdmin: boolean;
    requiresSignOn: boolean | null;
    isEmergencyOwner: boolean | null;
    /** When the account last came through this company's provider. */
    signedOnAt: Date | null;
    /** The company whose provider made the sign-in. */
    heldTo: string | null;
    isInAdminGroup: boolean | null;
  };

// A row for each company: the chosen one, then as it joined them. One statement, since every request asks.
const accountSql = `
  select accounts.id, email, accounts.is_admin, first_name, last_name,
    credential_hash is null as lacks_password,
    exists (
      select from second_factors where account_id = accounts.id and confirmed_at is not null
    ) as has_factor,
    member.vendor_id, unique_id, company_name, role, require_second_factor, purge_at,
    deletion_by_admin is not null as is_deleted_by_admin,
    provider.mode = 'required' as requires_sign_on,
    provider.emergency_owner_id = accounts.id and role = 'owner' as is_emergency_owner,
    linked.signed_on_at, used.vendor_id as held_to, used.is_admin as is_in_admin_group
  from accounts
    left join memberships as member on member.account_id = accounts.id
    left join vendors on vendors.id = member.vendor_id
    left join sign_on_providers as provider on provider.vendor_id = member.vendor_id
    left join sign_on_identities as linked
      on linked.account_id = accounts.id and linked.vendor_id = member.vendor_id
    left join sign_on_identities as used on used.id = :identityId
  where accounts.id = :accountId and disabled_at is null
  order by member.vendor_id = :activeVendorId desc, member.created_at, member.vendor_id`;

function passesSignOn(company: Row, { isToken }: WayIn, now: Date) {
  const { heldTo, vendorId, requiresSignOn, isEmergencyOwner, hasFactor, signedOnAt } = company;
  if (heldTo) return heldTo === vendorId;
  if (!requiresSignOn || (isEmergencyOwner && hasFactor)) return true;
  return !!isToken && !!signedOnAt && later(signedOnAt, days(signOnTokenDays)) > now;
}

/**
 * Read afresh each time, so that a changed role or a removal counts at once. Whatever requires a
 * second factor or a provider that the caller lacks is left out, so no service can forget to check.
 */
export async function sessionOf(
  { db, clock, settings }: Vendors,
  way: WayIn,
): Promise<(Session & { closedVendorIds?: string[] }) | undefined> {
  const { accountId, activeVendorId, identityId = null } = way;
  const rows = await rowsOf<Row>(db, accountSql, { accountId, activeVendorId, identityId });
  const row = rows.find(({ heldTo, vendorId }) => !heldTo || heldTo === vendorId);
  if (!row || (identityId && !row.heldTo && !settings.SIGN_ON_ISSUER)) return undefined;

  const closedVendorIds = rows.flatMap((one) =>
    one.vendorId && !passesSignOn(one, way, clock.now()) ? [one.vendorId] : [],
  );
  const { vendorId, uniqueId, companyName, role, purgeAt } = row;
  const closedCompany =
    vendorId && closedVendorIds.includes(vendorId) ? { id: vendorId, companyName } : undefined;
  const vendor =
    vendorId && !closedCompany
      ? {
          id: vendorId,
          uniqueId,
          companyName,
          role,
          deletionAt: purgeAt?.toISOString(),
          ...(row.isDeletedByAdmin && { deletionByAdmin: true }),
        }
      : null;

  const isAdminClosed = !identityId && row.isAdmin && settings.REQUIRE_ADMIN_SIGN_ON;
  const isAdmin = identityId ? !!row.isInAdminGroup : row.isAdmin && !isAdminClosed;

  const companyNeedsFactor = !row.hasFactor && vendor !== null && row.requireSecondFactor;
  const adminNeedsFactor = !row.hasFactor && isAdmin && settings.REQUIRE_ADMIN_SECOND_FACTOR;

  return {
    account: { id: row.id, email: row.email, name: nameOf(row) },
    isAdmin: isAdmin && !adminNeedsFactor,
    vendor: companyNeedsFactor ? null : vendor,
    ...(companyNeedsFactor && { secondFactorRequiredBy: 'company' }),
    ...(adminNeedsFactor && { secondFactorRequiredBy: 'operator' }),
    ...(row.lacksPassword && { lacksPassword: true }),
    ...(identityId && { signedOnWith: row.heldTo ? 'company' : 'installation' }),
    ...((closedCompany ?? isAdminClosed) && {
      signOnRequired: { admin: isAdminClosed, company: closedCompany },
    }),
    ...((!!identityId || isAdminClosed || closedVendorIds.length > 0) && { closedVendorIds }),
  };
}
