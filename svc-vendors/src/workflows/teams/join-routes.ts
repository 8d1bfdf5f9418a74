import { forbidden, hashSecret, HttpError, succeeded, type Trx } from '@attestry/service-kit';
import { hashCredential, refuseCommonCredential } from '../../base/accounts/credentials';
import { accounts, findAccount, insertAccount } from '../../base/accounts/store';
import { memberships } from '../../base/companies/memberships';
import { companyInEvent, getVendor, lockVendor } from '../../base/companies/store';
import { beginSignIn } from '../../identity/sign-in/begin';
import { requireReach } from '../../identity/sign-in/reach';
import { signIns } from '../../identity/sign-in/store';
import { claimWaitingGrants } from '../../moderation/edit-requests/grants';
import type { Vendors } from '../../service';
import { invitations, type Invitation } from './store';

const invalidLink = () =>
  new HttpError(404, 'invalid_link', 'This invitation has expired, or was used or withdrawn.');

/**
 * Only the invited mailbox ever gets the link, so it proves the address. It never signs anyone in
 * to an account that exists.
 */
export function joinRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;

  async function getInvitation(token: string): Promise<Invitation> {
    const invitation = await invitations(db)
      .where({ tokenHash: hashSecret(token) })
      .where('expiresAt', '>', clock.now())
      .first();
    if (!invitation) throw invalidLink();
    return invitation;
  }

  async function join(trx: Trx, invitation: Invitation, accountId: string) {
    const { vendorId, email, role, tokenHash } = invitation;
    const vendor = await lockVendor(trx, vendorId);
    if (!(await invitations(trx).where({ tokenHash }).delete())) throw invalidLink();

    // Someone who has become a member meanwhile keeps the role they have.
    const added = await memberships(trx)
      .insert({ accountId, vendorId, role, createdAt: clock.now() })
      .onConflict(['accountId', 'vendorId'])
      .ignore()
      .returning('role');
    if (added.length > 0)
      await emit(trx, 'team.joined', { ...companyInEvent(vendor), email, role });
    return { ...succeeded, vendorId, uniqueId: vendor.uniqueId };
  }

  const noteFor = ({ vendorId, email, role }: Invitation) => ({
    vendorIds: [vendorId],
    target: email,
    details: { role },
  });

  route('GET /api/team/join/:teamToken', async ({ params }) => {
    const { vendorId, invitedBy, email, role } = await getInvitation(params.teamToken);
    const { companyName, requireSecondFactor } = await getVendor(db, vendorId);
    const inviter = await accounts(db).where({ id: invitedBy }).first();
    if (!inviter) throw invalidLink();

    const hasAccount = !!(await findAccount(db, email));
    return { companyName, requireSecondFactor, invitedBy: inviter.email, email, role, hasAccount };
  });

  route('POST /api/team/join', async ({ caller: { account }, body, audit }) => {
    const invitation = await getInvitation(body.token);
    if (invitation.email !== account.email) {
      throw forbidden(`Sign in as ${invitation.email} to accept this.`, 'other_account');
    }

    await requireReach(db, account, invitation.vendorId);

    audit(noteFor(invitation));
    return db.transaction(async (trx) => {
      const activeVendorId = invitation.vendorId;
      await signIns(trx).where({ id: account.signInId }).update({ activeVendorId });
      return join(trx, invitation, account.id);
    });
  });

  route('POST /api/team/join/sign-up', async (request) => {
    const { token, password, ...names } = request.body;
    const invitation = await getInvitation(token);
    await refuseCommonCredential('password', password);
    const credentialHash = await hashCredential(password);

    const { account, joined, cookie } = await db.transaction(async (trx) => {
      const [email, createdAt] = [invitation.email, clock.now()];
      const account = await insertAccount(trx, { ...names, email, credentialHash, createdAt });
      const joined = await join(trx, invitation, account.id);
      await claimWaitingGrants(trx, account, createdAt);
      const signIn = { accountId: account.id, activeVendorId: invitation.vendorId };
      return { account, joined, cookie: await beginSignIn(service, trx, request, signIn) };
    });

    request.audit({ ...noteFor(invitation), actor: account });
    request.ctx.append('Set-Cookie', cookie);
    return joined;
  });
}
