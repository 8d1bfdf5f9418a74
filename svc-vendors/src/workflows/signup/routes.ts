// Signup by a mailed link. No account exists until its address is confirmed.
import {
  hashSecret,
  hours,
  HttpError,
  later,
  newSecret,
  succeeded,
  type Db,
} from '@attestry/service-kit';
import { hashCredential, refuseCommonCredential } from '../../base/accounts/credentials';
import { findAccount } from '../../base/accounts/store';
import { requireOpen } from '../../base/companies/host';
import { mailsPerAddress, mailsPerIp } from '../../base/verification/mail-limits';
import { beginSignIn } from '../../identity/sign-in/begin';
import type { Vendors } from '../../service';
import { openAccount } from './open-account';

interface Signup {
  tokenHash: string;
  email: string;
  firstName: string;
  lastName: string;
  country: string;
  referralSource: string;
  expiresAt: Date;
}

const linkLifetime = hours(24);

const signups = (db: Db) => db<Signup>('signups');

const invalidLink = () =>
  new HttpError(404, 'invalid_link', 'This link is invalid or has expired. Please sign up again.');

export function signupRoutes(service: Vendors) {
  const { route, db, clock, limits, emit, settings } = service;

  async function getSignup(token: string): Promise<Signup> {
    requireOpen(settings, 'signup');
    const signup = await signups(db)
      .where({ tokenHash: hashSecret(token) })
      .where('expiresAt', '>', clock.now())
      .first();
    if (!signup) throw invalidLink();
    return signup;
  }

  route('POST /api/auth/signup', async ({ body: { assessment, ...person }, caller }) => {
    requireOpen(settings, 'signup');
    const { email, firstName } = person;
    await limits.consume(mailsPerIp, caller.ip);
    await limits.consume(mailsPerAddress, email);

    await db.transaction(async (trx) => {
      if (await findAccount(trx, email)) return emit(trx, 'signup.repeated', { email });

      const token = newSecret();
      const expiresAt = later(clock.now(), linkLifetime);
      await signups(trx).insert({ ...person, tokenHash: hashSecret(token), expiresAt });
      await emit(trx, 'signup.requested', { email, firstName, token, assessment }, { expiresAt });
    });
    return { ...succeeded, message: 'Check your email for a link to confirm your address.' };
  });

  route('GET /api/auth/verify-token/:signupToken', ({ params }) => getSignup(params.signupToken));

  route('POST /api/auth/confirm-email', async (request) => {
    const { token, password } = request.body;
    const { tokenHash, expiresAt, ...person } = await getSignup(token);
    await refuseCommonCredential('password', password);
    const credentialHash = await hashCredential(password);

    const { vendor, cookie } = await db.transaction(async (trx) => {
      // Every link sent to this address ends with the first that is used.
      if (!(await signups(trx).where({ email: person.email }).delete())) throw invalidLink();

      const { account, vendor } = await openAccount(
        trx,
        { ...person, credentialHash, createdAt: clock.now() },
        { companyName: '', contactName: `${person.firstName} ${person.lastName}`, status: 'draft' },
      );
      request.audit({ actor: account, vendorIds: [vendor.id], target: account.email });
      const cookie = await beginSignIn(service, trx, request, {
        accountId: account.id,
        activeVendorId: vendor.id,
      });
      return { vendor, cookie };
    });

    request.ctx.append('Set-Cookie', cookie);
    return { ...succeeded, vendorId: vendor.id, uniqueId: vendor.uniqueId };
  });
}
