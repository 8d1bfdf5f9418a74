// How a holder recovers an account, or changes its password or its address.
import {
  forbidden,
  HttpError,
  isUniqueViolation,
  notFound,
  notSignedIn,
  proofRequired,
  succeeded,
  type Caller,
} from '@attestry/service-kit';
import { hashCredential, refuseCommonCredential } from '../../base/accounts/credentials';
import { accountDisabled, accounts, addressTaken, findAccount } from '../../base/accounts/store';
import { aboutAccount } from '../../base/audit/about-account';
import { companiesOf, memberships, membersOf } from '../../base/companies/memberships';
import { vendors } from '../../base/companies/store';
import { consumeProof, liveProofs, voidProofsOf } from '../../base/verification/proofs';
import { apiTokens } from '../../identity/api-tokens/store';
import { checkSecondFactor, logPrompt } from '../../identity/second-factor/check';
import { liftPauses } from '../../identity/sign-in/authenticate';
import { requireRecentSignIn } from '../../identity/sign-in/confirmation';
import { requireWholeAccount } from '../../identity/sign-in/reach';
import { endSignIns } from '../../identity/sign-in/store';
import { companyHolding, unlinkFromOtherDomains } from '../../identity/sign-on/store';
import { claimWaitingGrants } from '../../moderation/edit-requests/grants';
import type { Vendors } from '../../service';

const adminsUseTheCommand = () =>
  forbidden("An admin's code and address are set with the attestry command.");

export function accountChangeRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;

  async function companyOfAddress(caller: Caller, typed: string) {
    const email = typed.trim().toLowerCase();
    const isOwn =
      caller.account?.email === email ||
      (await liveProofs(db, caller, clock.now()).where({ email }).first());
    const account = isOwn ? await findAccount(db, email) : undefined;
    const heldTo =
      caller.account?.email === email && (await companyHolding(db, caller.account.signInId));
    const [company] = account
      ? await companiesOf(db, account.id).where(heldTo ? { vendorId: heldTo } : {})
      : [];
    if (company) return company;

    const code = account && !account.isAdmin ? 'no_company' : 'not_found';
    throw new HttpError(404, code, 'No vendor found with this email address');
  }

  route('POST /api/get-vendor-by-email', ({ caller, body }) =>
    companyOfAddress(caller, body.email),
  );
  route('GET /api/vendors/by-email/:email', ({ caller, params }) =>
    companyOfAddress(caller, params.email),
  );

  route('POST /api/update-edit-code', async ({ body, caller, audit }) => {
    const { vendorId, newEditCode, secondFactorCode } = body;
    const now = clock.now();
    const purpose = 'edit_code_recovery';
    const proved = liveProofs(db, caller, now).where({ purpose, isUsed: false }).select('email');
    const [account] = vendorId
      ? await membersOf(db, [vendorId]).whereIn('email', proved)
      : await accounts(db)
          .whereIn('email', proved)
          .whereNotExists(memberships(db).whereRaw('account_id = accounts.id'));
    if (!account) throw proofRequired();
    audit(await aboutAccount(db, account));
    if (account.isAdmin) throw adminsUseTheCommand();
    if (account.disabledAt) throw accountDisabled();

    await refuseCommonCredential('newEditCode', newEditCode);
    // Or whoever reads the mailbox could lock the person out, with one factor of the two.
    await checkSecondFactor(
      service,
      account,
      secondFactorCode,
      logPrompt(audit, 'Choose a new password'),
    );
    const credentialHash = await hashCredential(newEditCode);
    const { id, email } = account;

    await db.transaction(async (trx) => {
      await consumeProof(trx, caller, { email, purpose }, now);
      await accounts(trx).where({ id }).update({ credentialHash });
      await endSignIns(trx, id, { except: caller.account?.signInId });
      // Whoever had the old password may have made one.
      await apiTokens(trx).where({ accountId: id }).delete();
      await voidProofsOf(trx, email);
      await liftPauses(service, email, trx);
      await emit(trx, 'account.credential-changed', { email });
    });
    return succeeded;
  });

  route(
    'POST /api/update-vendor-email',
    async ({ body: { vendorId, newEmail, secondFactorCode }, caller, audit }) => {
      const now = clock.now();
      const { account, company } = caller;
      if (!account) throw notSignedIn();
      if (vendorId && company?.id !== vendorId) throw notFound('Company');
      if (account.isAdmin) throw adminsUseTheCommand();
      await requireWholeAccount(db, account);
      await requireRecentSignIn(service, account, secondFactorCode);

      audit({ ...(await aboutAccount(db, account)), details: { newEmail } });
      const { id, email: oldEmail } = account;
      const change = db.transaction(async (trx) => {
        await consumeProof(trx, caller, { email: newEmail, purpose: 'email_verification' }, now);
        if (newEmail === oldEmail) return;

        await accounts(trx).where({ id }).update({ email: newEmail });
        // A contact address that was simply the old one follows; one that was chosen stays.
        await vendors(trx)
          .whereIn('id', memberships(trx).where({ accountId: id }).select('vendorId'))
          .where({ contactEmail: oldEmail })
          .update({ contactEmail: newEmail });
        await claimWaitingGrants(trx, { id, email: newEmail }, now);
        await endSignIns(trx, id, { except: account.signInId });
        await unlinkFromOtherDomains(trx, id, newEmail);
        await voidProofsOf(trx, oldEmail);
        await emit(trx, 'account.email-changed', { oldEmail, newEmail });
      });

      await change.catch((error: unknown) => {
        throw isUniqueViolation(error) ? addressTaken() : error;
      });
      return succeeded;
    },
  );
}
