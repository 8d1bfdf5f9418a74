// Signing in with a mailed code alone, so that someone who was only asked a question needs no
// password.
import { forbidden, proofRequired } from '@attestry/service-kit';
import { accounts, findAccount, insertAccount } from '../../base/accounts/store';
import { aboutAccount } from '../../base/audit/about-account';
import { consumeProof, liveProofs } from '../../base/verification/proofs';
import { checkSecondFactor, logPrompt } from '../../identity/second-factor/check';
import { beginSignIn } from '../../identity/sign-in/begin';
import { claimWaitingGrants } from '../../moderation/edit-requests/grants';
import type { Vendors } from '../../service';
import { requireWelcome } from '../closed-installation/guests';

export function mailedCodeRoutes(service: Vendors) {
  const { route, db, clock } = service;

  route('POST /api/auth/continue', async (request) => {
    const { caller, audit, ctx } = request;
    const { email, name, secondFactorCode } = request.body;
    const [subject, now] = [{ email, purpose: 'sign_in' } as const, clock.now()];
    // First, so that only whoever reads the mailbox learns whether it has an account.
    const proof = liveProofs(db, caller, now).where({ ...subject, isUsed: false });
    if (!(await proof.first())) throw proofRequired();

    const known = await findAccount(db, email);
    if (!known) await requireWelcome(service, email);
    if (!known && !name) {
      audit({ actor: null, description: 'Give a mailed code, and be asked for a name' });
      return { outcome: 'needs_name' as const };
    }

    if (known) audit(await aboutAccount(db, known));
    if (known?.isAdmin) {
      throw forbidden("An admin signs in with their admin's code.", 'admin_code_required');
    }
    const onPrompt = logPrompt(audit, 'Give a mailed code');
    const secondFactor =
      known && (await checkSecondFactor(service, known, secondFactorCode, onPrompt));
    if (secondFactor) audit({ details: { secondFactor } });

    const { account, cookie } = await db.transaction(async (trx) => {
      // Locked, so that a change of address or a new second factor is seen, or ends this sign-in.
      const account = known
        ? await accounts(trx).where({ id: known.id, email, isAdmin: false }).forShare().first()
        : // Not every name is a first and a last one, so it is kept whole.
          await insertAccount(trx, {
            email,
            firstName: name,
            credentialHash: null,
            createdAt: now,
          });
      if (!account) throw proofRequired();
      await consumeProof(trx, caller, subject, now);

      const [activeVendorId = null] = await claimWaitingGrants(trx, account, now);
      const signIn = { accountId: account.id, activeVendorId, confirmedAt: now };
      const passed = { passedSecondFactor: !!secondFactor };
      return { account, cookie: await beginSignIn(service, trx, request, signIn, passed) };
    });

    if (!known) {
      const description = 'Create an account with a mailed code';
      audit({ ...(await aboutAccount(db, account)), description });
    }
    ctx.append('Set-Cookie', cookie);
    return { outcome: 'signed_in' as const };
  });
}
