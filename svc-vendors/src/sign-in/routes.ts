import { cookiesFor, notFound, notSignedIn, paginate, succeeded } from '@attestry/service-kit';
import { accounts } from '../accounts/store';
import { companiesOf, memberships, type OwnCompany } from '../companies/memberships';
import type { Vendors } from '../service';
import { dropProofs } from '../verification/proofs';
import { authenticate, wrongCredentials } from './authenticate';
import { beginSignIn } from './begin';
import { resumeSignIn, sessionOf, signIns } from './store';

export function signInRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;
  const cookies = cookiesFor(service.settings.PUBLIC_URL);

  route('POST /api/vendors/verify-edit-code', async ({ body, caller, ctx }) => {
    const company = body.vendorId ?? body.uniqueId;
    const { id, email, isAdmin, credentialHash } = await authenticate(service, {
      ...body,
      company,
      ip: caller.ip,
    });

    const companies = await companiesOf(db, id);
    const named = companies.find((own) => own.id === company || own.uniqueId === company);
    if (company && !named && !isAdmin) throw wrongCredentials();
    const vendor = named ?? companies[0] ?? null;

    const cookie = await db.transaction(async (trx) => {
      // A credential replaced while this one was being checked must not leave a sign-in behind.
      const unchanged = await accounts(trx).where({ id, credentialHash }).forShare().first();
      if (!unchanged) throw wrongCredentials();

      if (isAdmin) {
        const at = clock.now().toISOString();
        await emit(trx, 'audit.recorded', {
          accountId: id,
          accountEmail: email,
          action: 'sign-in',
          subject: {},
          at,
        });
      }
      return beginSignIn(service, trx, caller, {
        accountId: id,
        activeVendorId: vendor?.id ?? null,
      });
    });

    ctx.append('Set-Cookie', cookie);
    return { ...succeeded, vendor, isAdmin };
  });

  route('POST /internal/sessions/resolve', async ({ body }) => {
    const signIn = await resumeSignIn(db, body.secret, clock.now());
    const session = signIn && (await sessionOf(db, signIn));
    if (!session) return { signIn: null };
    return { signIn: { id: signIn.id, signedInAt: signIn.createdAt.toISOString(), session } };
  });

  route('GET /api/auth/session', async ({ caller }) => {
    const session = await sessionOf(db, {
      accountId: caller.account.id,
      activeVendorId: caller.company?.id ?? null,
    });
    if (!session) throw notSignedIn();
    return session;
  });

  route('GET /api/auth/companies', ({ caller, query }) =>
    paginate<OwnCompany>(companiesOf(db, caller.account.id), query),
  );

  route(
    'POST /api/auth/companies/:vendorId/activate',
    async ({ caller: { account }, params: { vendorId } }) => {
      const membership = await memberships(db).where({ accountId: account.id, vendorId }).first();
      if (!membership) throw notFound('Company');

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
