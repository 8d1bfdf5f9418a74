import { closedInstallation, days, hashSecret, later } from '@attestry/service-kit';
import { findHost, isClosed } from '../../base/companies/host';
import { loadDetails } from '../../directory/profiles/details';
import type { Vendors } from '../../service';
import { invitations } from '../teams/store';

// Longer than a request stays open. Each later mail or link starts it again.
const invitedFor = days(400);

export function keepInvitedGuests({ on, every, db, clock }: Vendors) {
  on('guest.invited', ({ email }, { commit }) =>
    commit((trx) =>
      trx('invitedGuests')
        .insert({ emailHash: hashSecret(email), expiresAt: later(clock.now(), invitedFor) })
        .onConflict('emailHash')
        .merge(),
    ),
  );

  every('forget-invited-guests', days(1), () =>
    db('invitedGuests').where('expiresAt', '<=', clock.now()).delete(),
  );
}

/** A prospect is anyone at all, for as long as the host offers something to ask for. */
async function takesProspects({ db, clock }: Vendors) {
  const host = await findHost(db);
  if (host?.status !== 'listed') return false;
  const { documents } = (await loadDetails(db, [host], clock.now()))(host);
  return documents.some(({ visibility }) => visibility === 'on_request');
}

/** Refuses a newcomer who has no business on a closed installation. The address must be proved. */
export async function requireWelcome(service: Vendors, email: string) {
  const { db, clock, settings } = service;
  if (!isClosed(settings)) return;

  const now = clock.now();
  const asked = db('invitedGuests').where({ emailHash: hashSecret(email) });
  if (await asked.where('expiresAt', '>', now).first('emailHash')) return;
  if (await invitations(db).where({ email }).where('expiresAt', '>', now).first()) return;
  if (await takesProspects(service)) return;
  throw closedInstallation(
    'This site is by invitation. Use the address that was invited, or ask your contact to invite this one.',
  );
}
