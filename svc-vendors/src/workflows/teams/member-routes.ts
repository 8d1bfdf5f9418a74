// Who belongs to a company, in which role, and whether they need a second factor.
import type { Role } from '@attestry/contracts';
import { conflict, mapPage, notFound, paginate, succeeded, type Trx } from '@attestry/service-kit';
import { nameOf, type Account } from '../../base/accounts/store';
import { memberships, membersOf, removeMembers } from '../../base/companies/memberships';
import {
  companyInEvent,
  getVendor,
  lockVendor,
  vendors,
  type Vendor,
} from '../../base/companies/store';
import { confirmedFactors, findSecondFactor } from '../../identity/second-factor/store';
import { checkNotEmergencyOwner } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { invitations, lockTeamAsOwner } from './store';

async function getMember(trx: Trx, vendorId: string, accountId: string) {
  const [member] = await membersOf(trx, [vendorId]).where({ accountId });
  if (!member) throw notFound('Member');
  return member;
}

async function checkHasOwner(trx: Trx, vendorId: string) {
  if (await memberships(trx).where({ vendorId, role: 'owner' }).first()) return;
  throw conflict('A company needs an owner. Make someone else an owner first.', 'last_owner');
}

export function memberRoutes({ route, db, emit }: Vendors) {
  async function remove(trx: Trx, vendor: Vendor, accountId: string, by: string) {
    const member = await getMember(trx, vendor.id, accountId);
    const { email } = member;
    await checkNotEmergencyOwner(trx, vendor.id, accountId);
    await removeMembers(trx, vendor.id, [member]);
    await checkHasOwner(trx, vendor.id);
    await emit(trx, 'team.member-removed', { ...companyInEvent(vendor), email, by });
    return email;
  }

  route('GET /api/team/members', async ({ caller: { company }, query }) => {
    const page = await paginate<Account & { role: Role; joinedAt: Date }>(
      membersOf(db, [company.id]).select('memberships.createdAt as joinedAt'),
      query,
    );
    const ids = page.items.map(({ id }) => id);
    const withFactor = await confirmedFactors(db).whereIn('accountId', ids).pluck('accountId');

    return mapPage(page, (member) => ({
      id: member.id,
      email: member.email,
      name: nameOf(member),
      role: member.role,
      hasSecondFactor: company.role === 'owner' ? withFactor.includes(member.id) : null,
      ...(member.disabledAt && { isDisabled: true }),
      joinedAt: member.joinedAt.toISOString(),
    }));
  });

  route('PATCH /api/team/members/:memberId', async ({ caller, params, body: { role }, audit }) => {
    const [vendorId, accountId] = [caller.company.id, params.memberId];
    await db.transaction(async (trx) => {
      const vendor = await lockTeamAsOwner(trx, caller);
      const { email, role: previousRole } = await getMember(trx, vendorId, accountId);
      audit({ target: email, details: { previousRole } });
      if (role === previousRole) return;
      await checkNotEmergencyOwner(trx, vendorId, accountId);

      // The role is now the owner's own choice, which resetting an edit request must not undo.
      await memberships(trx).where({ vendorId, accountId }).update({ role, editRequestId: null });
      await checkHasOwner(trx, vendorId);
      // Or an owner who is stepping down could leave themselves a way back.
      const endedInvitations = await invitations(trx)
        .where({ vendorId, invitedBy: accountId })
        .delete();
      const by = caller.account.email;
      await emit(trx, 'team.role-changed', {
        ...companyInEvent(vendor),
        email,
        role,
        by,
        endedInvitations,
      });
    });
    return succeeded;
  });

  route('DELETE /api/team/members/:memberId', async ({ caller, params, audit }) => {
    const target = await db.transaction(async (trx) =>
      remove(trx, await lockTeamAsOwner(trx, caller), params.memberId, caller.account.email),
    );
    audit({ target });
    return succeeded;
  });

  route('POST /api/team/leave', async ({ caller: { account, company } }) => {
    await db.transaction(async (trx) =>
      remove(trx, await lockVendor(trx, company.id), account.id, account.email),
    );
    return succeeded;
  });

  route('GET /api/team/policy', ({ caller }) => getVendor(db, caller.company.id));

  route('PUT /api/team/policy', ({ caller, body }) =>
    db.transaction(async (trx) => {
      const vendor = await lockTeamAsOwner(trx, caller);
      if (vendor.requireSecondFactor === body.requireSecondFactor) return body;
      if (body.requireSecondFactor && !(await findSecondFactor(trx, caller.account.id))) {
        throw conflict('Set up your own second factor first, in Settings.');
      }

      await vendors(trx).where({ id: vendor.id }).update(body);
      const by = caller.account.email;
      await emit(trx, 'team.policy-changed', { ...companyInEvent(vendor), ...body, by });
      return body;
    }),
  );
}
