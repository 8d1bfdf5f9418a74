import { mapPage, notFound, paginate, succeeded, type SignedInCaller } from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { identityBehind } from '../sign-on/store';
import { liveSignIns, signIns, type SignIn } from './store';

export function signInListRoutes({ route, db, clock }: Vendors) {
  /** A sign-in that a company's provider made sees and ends only that provider's. */
  async function inReach({ id, signInId }: SignedInCaller['account']) {
    const identity = await identityBehind(db, signInId);
    return { accountId: id, ...(identity?.vendorId && { identityId: identity.id }) };
  }

  route('GET /api/auth/sign-ins', async ({ caller: { account }, query }) => {
    const own = liveSignIns(db, clock.now())
      .where(await inReach(account))
      .orderByRaw('id = ? desc, last_seen_at desc, id', [account.signInId]);

    return mapPage(await paginate<SignIn>(own, query), (signIn) => ({
      ...signIn,
      isCurrent: signIn.id === account.signInId,
      signedInAt: signIn.createdAt.toISOString(),
      lastSeenAt: signIn.lastSeenAt.toISOString(),
    }));
  });

  route('DELETE /api/auth/sign-ins/:signInId', async ({ caller, params, audit }) => {
    const [ended] = await signIns(db)
      .where({ id: params.signInId, ...(await inReach(caller.account)) })
      .delete()
      .returning('device');
    if (!ended) throw notFound('Sign-in');
    audit({ target: ended.device ?? undefined });
    return succeeded;
  });

  route('POST /api/auth/sign-ins/end-others', async ({ caller: { account } }) => {
    await signIns(db)
      .where(await inReach(account))
      .whereNot({ id: account.signInId })
      .delete();
    return succeeded;
  });
}
