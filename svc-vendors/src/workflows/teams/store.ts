import type { Role } from '@attestry/contracts';
import { largestTeam } from '@attestry/contracts/vendors';
import {
  conflict,
  countOf,
  forbidden,
  type Db,
  type Member,
  type Trx,
} from '@attestry/service-kit';
import { memberships, membersOf } from '../../base/companies/memberships';
import { lockVendor, type Vendor } from '../../base/companies/store';

export interface Invitation {
  id: string;
  vendorId: string;
  /** The owner's account id. */
  invitedBy: string;
  email: string;
  role: Role;
  tokenHash: string;
  invitedAt: Date;
  expiresAt: Date;
  delivery: 'sent' | 'failed' | null;
}

export const invitations = (db: Db) => db<Invitation>('teamInvitations');

/** Asks again under the lock: of two owners who remove each other at once, only one still may. */
export async function lockTeamAsOwner(trx: Trx, { account, company }: Member): Promise<Vendor> {
  const vendor = await lockVendor(trx, company.id);
  const owner = { accountId: account.id, vendorId: company.id, role: 'owner' } as const;
  if (!(await memberships(trx).where(owner).first())) throw forbidden('This needs the owner role.');
  return vendor;
}

export async function checkRoomFor(trx: Trx, vendorId: string, email: string) {
  const members = await membersOf(trx, [vendorId]);
  if (members.some((member) => member.email === email)) {
    throw conflict('This person is a member already.', 'already_member');
  }
  const invited = await countOf(invitations(trx).where({ vendorId }).whereNot({ email }));
  if (members.length + invited >= largestTeam) {
    throw conflict(`A team has at most ${largestTeam} members and invitations.`, 'quota_reached');
  }
}
