// Signing in with a password, choosing a company and signing out, and telling the gateway whose
// cookie it has.
import { cookiesFor, notFound, notSignedIn, paginate, succeeded } from '@attestry/service-kit';
import { accounts } from '../../base/accounts/store';
import { aboutAccount } from '../../base/audit/about-account';
import { companiesOf, memberships, type OwnCompany } from '../../base/companies/memberships';
import { dropProofs } from '../../base/verification/proofs';
import type { Vendors } from '../../service';
import { checkSecondFactor, logPrompt } from '../second-factor/check';
import { authenticate, wrongCredentials } from './authenticate';
import { beginSignIn } from './begin';
import { companiesInReach, requireReach } from './reach';
import { resumeSession, sessionOf } from './session';
import { signIns } from './store';

export function signInRoutes(service: Vendors) {
  const { route, db } = service;
  const cookies = cookiesFor(service.settings.PUBLIC_URL);

  route('POST /api/vendors/verify-edit-code', async (request) => {
    const { body, caller, audit, ctx } = request;
    const company = body.vendorId ?? body.uniqueId;
    const account = await authenticate(service, { ...body, company, ip: caller.ip }, audit);
    const { id, isAdmin, credentialHash } = account;
    audit(await aboutAccount(db, account));

    const companies = await companiesOf(db, id);
    const named = companies.find((own) => own.id === company || own.uniqueId === company);
    if (company && !named && !isAdmin) throw wrongCredentials();
    const vendor = named ?? companies[0] ?? null;

    const secondFactor = await checkSecondFactor(
      service,
      account,
      body.secondFactorCode,
      logPrompt(audit, 'Give the password'),
    );
    if (secondFactor) audit({ details: { secondFactor } });

    const cookie = await db.transaction(async (trx) => {
      // A credential replaced while this one was being checked must not leave a sign-in behind.
      const unchanged = await accounts(trx).where({ id, credentialHash }).forShare().first();
      if (!unchanged) throw wrongCredentials();

      const signIn = { accountId: id, activeVendorId: vendor?.id ?? null };
      return beginSignIn(service, trx, request, signIn, { passedSecondFactor: !!secondFactor });
    });

    ctx.append('Set-Cookie', cookie);
    return { ...succeeded, vendor, isAdmin };
  });

  route('POST /internal/sessions/resolve', async ({ body }) => ({
    signIn: await resumeSession(service, body.secret),
  }));

  route('GET /api/auth/session', async ({ caller }) => {
    const { account, company, token } = caller;
    // From the sign-in, since a company that is withheld is not in the caller's claims.
    const signIn = await signIns(db).where({ id: account.signInId }).first();
    const activeVendorId = company?.id ?? signIn?.activeVendorId ?? null;
    const session = await sessionOf(service, {
      accountId: account.id,
      activeVendorId,
      identityId: signIn?.identityId,
      isToken: !!token,
    });
    if (!session) throw notSignedIn();
    if (!token) return session;

    const vendor = company && session.vendor && { ...session.vendor, role: company.role };
    return { ...session, isAdmin: false, vendor };
  });

  route('GET /api/auth/companies', async ({ caller, query }) =>
    paginate<OwnCompany>((await companiesInReach(db, caller.account)).query, query),
  );

  route(
    'POST /api/auth/companies/:vendorId/activate',
    async ({ caller: { account }, params: { vendorId }, audit }) => {
      await requireReach(db, account, vendorId);
      const membership = await memberships(db).where({ accountId: account.id, vendorId }).first();
      if (!membership) throw notFound('Company');
      audit({ vendorIds: [vendorId] });

      await signIns(db).where({ id: account.signInId }).update({ activeVendorId: vendorId });
      return succeeded;
    },
  );

  route('POST /api/auth/logout', async ({ caller, ctx }) => {
    if (caller.account) await signIns(db).where({ id: caller.account.signInId }).delete();
    await dropProofs(db, caller);

    ctx.append('Set-Cookie', [cookies.signIn.removal, cookies.proof.removal]);
    return succeeded;
  });
}
