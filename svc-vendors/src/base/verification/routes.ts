// A mailed code proves that someone reads an address. Other features then spend that proof.
import { randomInt } from 'node:crypto';
import {
  cookiesFor,
  days,
  invalidField,
  minutes,
  succeeded,
  type Limit,
} from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { credentialMatches, hashCredential } from '../accounts/credentials';
import { claimTry, deleteCode, storeCode } from './codes';
import { mailsPerAddress, mailsPerIp } from './mail-limits';
import { grantProof, proofLifetime } from './proofs';

const triesPerIp: Limit = { name: 'code-tries-ip', max: 100, window: minutes(15) };
const wrongTriesPerAddress: Limit = {
  name: 'code-tries-address',
  max: 20,
  window: days(1),
  fixed: true,
  message: 'Too many wrong codes for this address.',
};

const noLiveCode = () =>
  invalidField(
    'otpCode',
    'This code has expired or was tried too often. Please ask for a new one.',
  );

export function verificationRoutes({ route, db, clock, limits, emit, settings }: Vendors) {
  // It never looks at accounts, so its answer cannot tell who has one.
  route('POST /api/send-otp', async ({ body: { email, purpose }, caller }) => {
    await limits.consume(mailsPerIp, caller.ip);
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    // A slow hash, since a fast one of six digits is undone at once.
    const codeHash = await hashCredential(code);

    await db.transaction(async (trx) => {
      const { expiresAt } = await storeCode(trx, { email, purpose }, codeHash, clock.now());
      await limits.consume(mailsPerAddress, email, trx);
      await emit(trx, 'verification-code.issued', { email, purpose, code }, { expiresAt });
    });
    return { ...succeeded, message: 'Verification code sent successfully' };
  });

  route('POST /api/verify-otp', async ({ body: { email, purpose, otpCode }, caller, ctx }) => {
    const subject = { email, purpose };
    await limits.consume(triesPerIp, caller.ip);

    const codeHash = await claimTry(db, subject, clock.now());
    if (!codeHash) throw noLiveCode();
    await limits.consume(wrongTriesPerAddress, email);
    if (!(await credentialMatches(codeHash, otpCode))) {
      throw invalidField('otpCode', 'Invalid verification code');
    }

    const secret = await db.transaction(async (trx) => {
      if (!(await deleteCode(trx, subject, codeHash))) throw noLiveCode();
      await limits.refund(wrongTriesPerAddress, email, trx);
      return grantProof(trx, caller, subject, clock.now());
    });

    ctx.append('Set-Cookie', cookiesFor(settings.PUBLIC_URL).proof.header(secret, proofLifetime));
    return { ...succeeded, message: 'Email verified successfully!' };
  });
}
