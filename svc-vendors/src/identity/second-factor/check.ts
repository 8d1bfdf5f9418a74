import {
  days,
  HttpError,
  minutes,
  notSignedIn,
  type Audit,
  type Limit,
} from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { unseal } from '../sealing';
import {
  countRecoveryCodes,
  findSecondFactor,
  spendRecoveryCode,
  spendStep,
  type SecondFactor,
} from './store';
import { isAppCode, stepOf } from './totp';

interface Person {
  id: string;
  email: string;
}

const message = 'Too many wrong codes.';
const wrongCodeLimits: Limit[] = [
  { name: 'second-factor', max: 5, window: minutes(15), fixed: true, message },
  { name: 'second-factor-day', max: 20, window: days(1), fixed: true, message },
];
const lockWarnings: Limit = { name: 'second-factor-warning', max: 1, window: days(1), fixed: true };

export const secondFactorRequired = () =>
  notSignedIn('Enter the code from your authenticator app to continue.', 'second_factor_required');

export function wrongCode() {
  const wrong = 'That code is wrong or has been used. Wait for the next one, and try again.';
  return new HttpError(401, 'invalid_second_factor', wrong, {
    fields: { secondFactorCode: wrong },
  });
}

/** Apps show a space in the middle, and recovery codes are printed with hyphens. */
const bare = (typed: string) => typed.replace(/[\s-]/g, '').toLowerCase();

export async function spendAppCode(service: Vendors, factor: SecondFactor, typed: string) {
  const { db, clock, log, settings } = service;
  const secret = unseal(settings, factor.accountId, factor.sealedSecret);
  if (!secret) {
    log.error('ENCRYPTION_KEY is not the key that an authenticator secret was stored under');
    throw notSignedIn(
      'This site can no longer check codes from your app. Use a recovery code, then set the app up again.',
      'authenticator_unreadable',
    );
  }
  const step = stepOf(secret, bare(typed), clock.now());
  return step !== undefined && spendStep(db, factor.accountId, step);
}

const spendRecovery = ({ db, emit }: Vendors, { id, email }: Person, code: string) =>
  db.transaction(async (trx) => {
    if (!(await spendRecoveryCode(trx, id, code))) return false;
    const codesLeft = await countRecoveryCodes(trx, id);
    await emit(trx, 'second-factor.recovery-code-used', { email, codesLeft });
    return true;
  });

async function countTry({ db, limits, emit }: Vendors, { id, email }: Person) {
  try {
    for (const limit of wrongCodeLimits) await limits.consume(limit, id);
  } catch (error) {
    await limits.consume(lockWarnings, id).then(
      () => emit(db, 'second-factor.locked', { email }),
      () => undefined,
    );
    throw error;
  }
}

/** Being asked for the code is an ordinary step, which the log must not show as a refusal. */
export const logPrompt = (audit: Audit, step: string) => () =>
  audit({ description: `${step}, and be asked for the second factor`, outcome: 'done' });

/** Uses up the code, or throws. Returns its kind, or undefined if the account needs none. */
export async function checkSecondFactor(
  service: Vendors,
  account: Person,
  typed: string | null | undefined,
  onPrompt?: () => void,
) {
  const factor = await findSecondFactor(service.db, account.id);
  if (!factor) return undefined;
  if (!typed) {
    onPrompt?.();
    throw secondFactorRequired();
  }

  const code = bare(typed);
  // A recovery code cannot be guessed, so it needs no limit, and still works during a lock-out.
  if (!isAppCode(code)) {
    if (await spendRecovery(service, account, code)) return 'recovery code';
    throw wrongCode();
  }

  await countTry(service, account);
  if (!(await spendAppCode(service, factor, code))) throw wrongCode();
  for (const limit of wrongCodeLimits) await service.limits.refund(limit, account.id);
  return 'authenticator app';
}
