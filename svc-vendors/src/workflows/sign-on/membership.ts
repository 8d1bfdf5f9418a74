import type { Role } from '@attestry/contracts';
import type { Db, Trx } from '@attestry/service-kit';
import type { Account } from '../../base/accounts/store';
import { memberships, removeMembers } from '../../base/companies/memberships';
import { companyInEvent, type Vendor } from '../../base/companies/store';
import { knownGroups, type Person } from '../../identity/sign-on/claims';
import { roleFrom, usesGroups } from '../../identity/sign-on/roles';
import type { CompanyProvider } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { checkRoomFor, invitations } from '../teams/store';

const by = 'Single sign-on';

/** The role that the provider's word gives this person, or null if it keeps them out. */
export async function roleDue(
  db: Db,
  provider: CompanyProvider,
  { person, accountId = '', now }: { person: Person; accountId?: string; now: Date },
): Promise<Role | null> {
  if (usesGroups(provider)) return roleFrom(provider, knownGroups(person));

  const { vendorId } = provider;
  const chosen =
    (await memberships(db).where({ vendorId, accountId }).first()) ??
    (await invitations(db)
      .where({ vendorId, email: person.email })
      .where('expiresAt', '>', now)
      .first());
  return chosen?.role ?? provider.defaultRole;
}

/** A mistake in a group's name must not leave a company with nobody who can mend it. */
async function isIndispensable(trx: Trx, provider: CompanyProvider, accountId: string) {
  if (provider.emergencyOwnerId === accountId) return true;
  const owners = memberships(trx).where({ vendorId: provider.vendorId, role: 'owner' });
  return !(await owners.whereNot({ accountId }).first());
}

interface Change {
  /** Locked. */
  vendor: Vendor;
  provider: CompanyProvider;
  account: Account;
  role: Role | null;
}

/** Adds, changes or removes the membership, and says which. */
export async function applyRole({ emit, clock }: Vendors, trx: Trx, change: Change) {
  const { vendor, provider, account, role } = change;
  const key = { vendorId: vendor.id, accountId: account.id };
  const about = { ...companyInEvent(vendor), email: account.email };
  const member = await memberships(trx).where(key).first();
  if ((member?.role ?? null) === role) return undefined;
  if (member?.role === 'owner' && (await isIndispensable(trx, provider, account.id)))
    return undefined;

  if (!role) {
    await removeMembers(trx, vendor.id, [account]);
    await emit(trx, 'team.member-removed', { ...about, by });
    return 'removed';
  }
  if (!member) {
    await checkRoomFor(trx, vendor.id, account.email);
    await invitations(trx).where({ vendorId: vendor.id, email: account.email }).delete();
    await memberships(trx).insert({ ...key, role, createdAt: clock.now() });
    await emit(trx, 'team.joined', { ...about, role, bySignOn: true });
    return 'joined';
  }
  await memberships(trx).where(key).update({ role, editRequestId: null });
  const endedInvitations = await invitations(trx)
    .where({ vendorId: vendor.id, invitedBy: account.id })
    .delete();
  await emit(trx, 'team.role-changed', { ...about, role, by, endedInvitations });
  return 'role changed';
}
