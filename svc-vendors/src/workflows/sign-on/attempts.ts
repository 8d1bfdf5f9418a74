import {
  forbidden,
  hashSecret,
  later,
  minutes,
  newSecret,
  type Caller,
  type Db,
  type Limit,
} from '@attestry/service-kit';
import { authorizationUrl } from '../../identity/sign-on/protocol';
import type { Provider } from '../../identity/sign-on/providers';
import { attempts, type Attempt } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';

/** Long enough for a provider's own second factor, and then a mailed code. */
const lifetime = minutes(30);

// Each start and each finish calls the provider. A whole office may share the address.
export const callsPerIp: Limit = { name: 'sign-on-ip', max: 600, window: minutes(15) };

export const attemptEnded = () =>
  forbidden('This sign-in has expired or was used already. Please start again.', 'sign_on_expired');

export async function beginAttempt(
  service: Vendors,
  caller: Caller,
  provider: Provider,
  { purpose, loginHint }: Pick<Attempt, 'purpose'> & { loginHint?: string },
) {
  const { db, clock, limits } = service;
  await limits.consume(callsPerIp, caller.ip);
  const key = newSecret();
  const again = purpose === 'confirmation';
  const url = await authorizationUrl(service, provider, { key, again, loginHint });
  await attempts(db).insert({
    keyHash: hashSecret(key),
    vendorId: provider.company?.vendorId ?? null,
    purpose,
    signInId: purpose === 'sign-in' ? null : caller.account?.signInId,
    expiresAt: later(clock.now(), lifetime),
  });
  return { url, key };
}

export async function getAttempt({ db, clock }: Vendors, caller: Caller, key: string) {
  const attempt = await attempts(db)
    .where({ keyHash: hashSecret(key) })
    .where('expiresAt', '>', clock.now())
    .first();
  if (!attempt) throw attemptEnded();
  if (attempt.signInId && attempt.signInId !== caller.account?.signInId) throw attemptEnded();
  return attempt;
}

/** Of two calls with one key, only one passes. Changing a provider deletes its attempts too. */
export async function spendAttempt(db: Db, { keyHash }: Attempt) {
  if (!(await attempts(db).where({ keyHash }).delete())) throw attemptEnded();
}
