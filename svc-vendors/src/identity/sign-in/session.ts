import type { Session } from '@attestry/contracts/shell';
import { signOnTokenDays } from '@attestry/contracts/vendors';
import { days, keepPlan, later, rowsOf } from '@attestry/service-kit';
import { nameOf, type Account } from '../../base/accounts/store';
import type { OwnCompany } from '../../base/companies/memberships';
import type { Vendors } from '../../service';
import { noteUse, signInWith, type SignIn } from './store';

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
  select way.*, accounts.id, email, accounts.is_admin, first_name, last_name,
    credential_hash is null as lacks_password,
    exists (
      select from second_factors where account_id = accounts.id and confirmed_at is not null
    ) as has_factor,
    member.vendor_id, unique_id, company_name, role, require_second_factor, purge_at,
    deletion_by_admin is not null as is_deleted_by_admin,
    provider.mode = 'required' as requires_sign_on,
    provider.emergency_owner_id = accounts.id and role = 'owner' as is_emergency_owner,
    linked.signed_on_at, used.vendor_id as held_to, used.is_admin as is_in_admin_group
  from (:way) as way
    join accounts on accounts.id = way.account_id and disabled_at is null
    left join memberships as member on member.account_id = accounts.id
    left join vendors on vendors.id = member.vendor_id
    left join sign_on_providers as provider on provider.vendor_id = member.vendor_id
    left join sign_on_identities as linked
      on linked.account_id = accounts.id and linked.vendor_id = member.vendor_id
    left join sign_on_identities as used on used.id = way.identity_id
  order by member.vendor_id = way.active_vendor_id desc, member.created_at, member.vendor_id`;

function passesSignOn(company: Row, { isToken }: WayIn, now: Date) {
  const { heldTo, vendorId, requiresSignOn, isEmergencyOwner, hasFactor, signedOnAt } = company;
  if (heldTo) return heldTo === vendorId;
  if (!requiresSignOn || (isEmergencyOwner && hasFactor)) return true;
  return !!isToken && !!signedOnAt && later(signedOnAt, days(signOnTokenDays)) > now;
}

/**
 * Whatever requires a second factor or a provider that the caller lacks is left out, so no service
 * can forget to check.
 */
function sessionIn(
  { clock, settings }: Vendors,
  rows: Row[],
  way: WayIn,
): (Session & { closedVendorIds?: string[] }) | undefined {
  const { identityId = null } = way;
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

/** Read afresh each time, so that a changed role or a removal counts at once. */
export async function sessionOf(service: Vendors, way: WayIn) {
  const given = service.db.raw(
    'select ?::text as account_id, ?::text as active_vendor_id, ?::text as identity_id',
    [way.accountId, way.activeVendorId, way.identityId ?? null],
  );
  const rows = await rowsOf<Row>(service.db, accountSql, { way: given }, keepPlan);
  return sessionIn(service, rows, way);
}

type Resumed = Row & WayIn & { signInId: string; signedInAt: Date; lastSeenAt: Date };

/** The sign-in that a cookie's secret stands for, with its session. */
export async function resumeSession(service: Vendors, secret: string) {
  const { db, clock } = service;
  const way = signInWith(db, secret, clock.now()).select(
    ...['id as signInId', 'createdAt as signedInAt', 'lastSeenAt'],
    ...['accountId', 'activeVendorId', 'identityId'],
  );
  const rows = await rowsOf<Resumed>(db, accountSql, { way }, keepPlan);
  const [signIn] = rows;
  const session = signIn && sessionIn(service, rows, signIn);
  if (!session) return null;

  await noteUse(db, { id: signIn.signInId, lastSeenAt: signIn.lastSeenAt }, clock.now());
  const { closedVendorIds } = session;
  return {
    id: signIn.signInId,
    signedInAt: signIn.signedInAt.toISOString(),
    session,
    closedVendorIds,
  };
}
