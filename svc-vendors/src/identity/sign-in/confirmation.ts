import {
  forbidden,
  invalidField,
  later,
  minutes,
  notSignedIn,
  succeeded,
  type Audit,
  type SignedInCaller,
} from '@attestry/service-kit';
import { accounts } from '../../base/accounts/store';
import { aboutAccount } from '../../base/audit/about-account';
import { consumeProof } from '../../base/verification/proofs';
import type { Vendors } from '../../service';
import { checkSecondFactor, logPrompt } from '../second-factor/check';
import { confirmCredential } from './authenticate';
import { signIns } from './store';

type SignedIn = SignedInCaller['account'];

interface GraveCall {
  caller: SignedInCaller;
  body: { editCode?: string; secondFactorCode?: string | null };
  audit: Audit;
}

const recently = minutes(10);

async function standingOf({ db, clock }: Vendors, { id, signInId }: SignedIn) {
  const account = await accounts(db).where({ id }).first();
  const signIn = await signIns(db).where({ id: signInId }).first();
  if (!account || !signIn) throw notSignedIn();

  const usesProvider = signIn.identityId !== null;
  const isRecent = (at: Date | null) => !!at && later(at, recently) >= clock.now();
  return {
    account,
    usesProvider,
    usesPassword: !usesProvider && account.credentialHash !== null,
    // A provider signs someone in without asking them anything, if it knows their browser.
    isNew: !usesProvider && isRecent(signIn.createdAt),
    isConfirmed: isRecent(signIn.confirmedAt),
  };
}

const confirmationRequired = () =>
  forbidden('Please confirm that it is you, then try again.', 'confirmation_required');

/** An open browser is not enough for a grave change: it takes the password, or what stands for it. */
export async function confirmIdentity(service: Vendors, signedIn: SignedIn, editCode?: string) {
  const { account, usesPassword, isConfirmed } = await standingOf(service, signedIn);
  if (!usesPassword) {
    if (isConfirmed) return;
    throw confirmationRequired();
  }
  if (!editCode) throw invalidField('editCode', 'Password is required');
  await confirmCredential(service, account, editCode);
}

/** For what cannot be taken back lightly. `what` completes "Give the password to…" in the log. */
export async function confirmWithBothFactors(
  service: Vendors,
  { caller: { account }, body, audit }: GraveCall,
  what: string,
) {
  await confirmIdentity(service, account, body.editCode);
  const onPrompt = logPrompt(audit, `Give the password to ${what}`);
  await checkSecondFactor(service, account, body.secondFactorCode, onPrompt);
}

/** Someone with a password signs in again. Anyone else confirms, and gives their second factor. */
export async function requireRecentSignIn(
  service: Vendors,
  signedIn: SignedIn,
  secondFactorCode: string | null | undefined,
) {
  const { usesPassword, isNew, isConfirmed } = await standingOf(service, signedIn);
  if (isNew) return;
  if (usesPassword) {
    throw forbidden(
      'Please enter your edit code again to change your address.',
      'recent_sign_in_required',
    );
  }
  if (!isConfirmed) throw confirmationRequired();
  await checkSecondFactor(service, signedIn, secondFactorCode);
}

export function confirmationRoutes(service: Vendors) {
  const { route, db, clock } = service;

  route('GET /api/auth/confirmation', ({ caller }) => standingOf(service, caller.account));

  route('POST /api/auth/confirmation', async ({ caller, audit }) => {
    const { email, signInId } = caller.account;
    audit(await aboutAccount(db, caller.account));
    if ((await standingOf(service, caller.account)).usesProvider) {
      throw forbidden('This sign-in is confirmed at its provider.', 'sign_on_required');
    }
    await db.transaction(async (trx) => {
      await consumeProof(trx, caller, { email, purpose: 'confirmation' }, clock.now());
      await signIns(trx).where({ id: signInId }).update({ confirmedAt: clock.now() });
    });
    return succeeded;
  });
}
