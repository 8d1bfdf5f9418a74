import { days, later, type Db } from '@attestry/service-kit';
import { isSharedMailDomain } from '../accounts/shared-mail';
import { accounts, mailDomainOf } from '../accounts/store';
import { firstOwners } from '../companies/memberships';
import type { EditRequest } from './store';

const ownersSilence = days(14);

export const waitsForOwner = ({ status, outcome }: EditRequest) =>
  status === 'approved' && !outcome;

/** Returns the test of whether an admin may hand the company over, for any of these requests. */
export async function handoverPolicy(db: Db, requests: EditRequest[], now: Date) {
  const owners = await firstOwners(
    db,
    requests.map(({ vendorId }) => vendorId),
  );
  // An address is proved by having an account.
  const proved = await accounts(db)
    .whereIn(
      'email',
      requests.map(({ requesterEmail }) => requesterEmail),
    )
    .pluck('email');

  return (request: EditRequest): boolean =>
    waitsForOwner(request) &&
    later(request.respondedAt ?? now, ownersSilence) <= now &&
    proved.includes(request.requesterEmail) &&
    !isSharedMailDomain(mailDomainOf(request.requesterEmail)) &&
    mailDomainOf(request.requesterEmail) ===
      mailDomainOf(owners.get(request.vendorId)?.email ?? '');
}
