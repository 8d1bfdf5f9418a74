import {
  conflict,
  days,
  hashSecret,
  later,
  mapPage,
  newId,
  newSecret,
  notFound,
  paginate,
  succeeded,
  type Limit,
} from '@attestry/service-kit';
import { isHost } from '../../base/companies/host';
import { companyInEvent } from '../../base/companies/store';
import { mailsPerAddress } from '../../base/verification/mail-limits';
import type { Vendors } from '../../service';
import { checkRoomFor, invitations, lockTeamAsOwner, type Invitation } from './store';

const lifetime = days(7);

const invitationsPerDay: Limit = {
  name: 'team-invitations',
  max: 50,
  window: days(1),
  message: 'Too many invitations today.',
};

// Counted apart from codes, so that invitations cannot use up someone's way to recover.
const invitationsPerAddress: Limit = { ...mailsPerAddress, name: 'team-invitations-address' };

const present = (invitation: Invitation, now: Date) => ({
  ...invitation,
  invitedAt: invitation.invitedAt.toISOString(),
  expiresAt: invitation.expiresAt.toISOString(),
  undelivered: invitation.delivery === 'failed',
  expired: invitation.expiresAt <= now,
});

export function invitationRoutes({ route, db, clock, limits, emit, on }: Vendors) {
  on('team-invitation.delivery-changed', ({ invitationId, status }, { commit }) =>
    commit((trx) =>
      invitations(trx)
        .where({ id: invitationId })
        .whereRaw(`delivery is distinct from 'sent'`)
        .update({ delivery: status }),
    ),
  );

  route('GET /api/team/invitations', async ({ caller, query }) => {
    const open = invitations(db).where({ vendorId: caller.company.id }).orderBy('email');
    return mapPage(await paginate<Invitation>(open, query), (row) => present(row, clock.now()));
  });

  route('POST /api/team/invitations', ({ caller, body, createOnce }) =>
    db.transaction(async (trx) => {
      const vendor = await lockTeamAsOwner(trx, caller);
      const { id: invitedBy, email: by } = caller.account;
      const now = clock.now();

      const { id } = await createOnce(trx, async () => {
        await checkRoomFor(trx, vendor.id, body.email);
        if (!isHost(vendor)) {
          await limits.consume(invitationsPerDay, vendor.id, trx);
          await limits.consume(invitationsPerDay, invitedBy, trx);
        }
        await limits.consume(invitationsPerAddress, body.email, trx);

        const [id, token, expiresAt] = [newId(), newSecret(), later(now, lifetime)];
        const link = { tokenHash: hashSecret(token), invitedAt: now, expiresAt, delivery: null };
        await invitations(trx)
          .insert({ ...body, ...link, id, vendorId: vendor.id, invitedBy })
          .onConflict(['vendorId', 'email'])
          .merge();
        const event = { ...companyInEvent(vendor), ...body, by, token, invitationId: id };
        await emit(trx, 'team.invited', event, { expiresAt });
        return id;
      });

      const invitation = await invitations(trx).where({ id, vendorId: vendor.id }).first();
      if (!invitation) throw conflict('This invitation has since been accepted or withdrawn.');
      return present(invitation, now);
    }),
  );

  route('DELETE /api/team/invitations/:teamInvitationId', async ({ caller, params, audit }) => {
    const [withdrawn] = await invitations(db)
      .where({ id: params.teamInvitationId, vendorId: caller.company.id })
      .delete()
      .returning('email');
    if (!withdrawn) throw notFound('Invitation');
    audit({ target: withdrawn.email });
    return succeeded;
  });
}
