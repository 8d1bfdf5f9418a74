import {
  conflict,
  later,
  minutes,
  succeeded,
  type Audit,
  type SignedInCaller,
} from '@attestry/service-kit';
import { accounts } from '../../base/accounts/store';
import { aboutAccount } from '../../base/audit/about-account';
import { findHost, isClosed } from '../../base/companies/host';
import { companiesOf } from '../../base/companies/memberships';
import { seal } from '../../identity/sealing';
import { checkSecondFactor, spendAppCode, wrongCode } from '../../identity/second-factor/check';
import {
  countRecoveryCodes,
  findSecondFactor,
  replaceRecoveryCodes,
  secondFactors,
} from '../../identity/second-factor/store';
import { newAuthenticator } from '../../identity/second-factor/totp';
import { confirmIdentity } from '../../identity/sign-in/confirmation';
import { requireWholeAccount } from '../../identity/sign-in/reach';
import { endSignIns } from '../../identity/sign-in/store';
import { emergencyOwnerOf } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';

const setupLifetime = minutes(30);

const noSetup = () => conflict('This setup has expired. Please start again.');

interface BothFactors {
  caller: SignedInCaller;
  body: { editCode?: string; secondFactorCode: string };
  audit: Audit;
}

export function secondFactorRoutes(service: Vendors) {
  const { route, db, clock, emit, settings } = service;

  async function confirmBothFactors({ caller: { account }, body, audit }: BothFactors) {
    audit(await aboutAccount(db, account));
    await requireWholeAccount(db, account);
    await confirmIdentity(service, account, body.editCode);
    if (!(await checkSecondFactor(service, account, body.secondFactorCode))) {
      throw conflict('This account has no second factor.');
    }
    return account;
  }

  route('GET /api/auth/second-factor', async ({ caller: { account } }) => {
    const requiring = await companiesOf(db, account.id).where({ requireSecondFactor: true });
    const isAdmin = await accounts(db).where({ id: account.id, isAdmin: true }).first();
    return {
      enabled: !!(await findSecondFactor(db, account.id)),
      recoveryCodesLeft: await countRecoveryCodes(db, account.id),
      required:
        requiring.length > 0 ||
        ((!!isAdmin || account.isAdmin) && settings.REQUIRE_ADMIN_SECOND_FACTOR),
    };
  });

  route('POST /api/auth/second-factor/setup', async ({ caller: { account }, body, audit }) => {
    audit(await aboutAccount(db, account));
    await requireWholeAccount(db, account);
    await confirmIdentity(service, account, body.editCode);

    const host = isClosed(service.settings) ? await findHost(db) : undefined;
    const setup = newAuthenticator(account.email, host?.companyName);
    const stored = await secondFactors(db)
      .insert({
        accountId: account.id,
        sealedSecret: seal(settings.ENCRYPTION_KEY, account.id, setup.secret),
        lastStep: 0,
        createdAt: clock.now(),
      })
      .onConflict('accountId')
      .merge()
      .whereNull('secondFactors.confirmedAt')
      .returning('accountId');
    if (stored.length === 0) throw conflict('This account has a second factor already.');
    return setup;
  });

  route('POST /api/auth/second-factor/confirm', async ({ caller: { account }, body, audit }) => {
    audit(await aboutAccount(db, account));
    await requireWholeAccount(db, account);
    const { id: accountId, email, signInId } = account;
    const now = clock.now();
    const factor = await secondFactors(db)
      .where({ accountId, confirmedAt: null })
      .where('createdAt', '>', later(now, -setupLifetime))
      .first();
    if (!factor) throw noSetup();
    if (!(await spendAppCode(service, factor, body.secondFactorCode))) throw wrongCode();

    return db.transaction(async (trx) => {
      // A sign-in that is under way either sees the factor, or is ended here.
      await accounts(trx).where({ id: accountId }).forUpdate();
      const confirmed = await secondFactors(trx)
        .where({ accountId, sealedSecret: factor.sealedSecret, confirmedAt: null })
        .update({ confirmedAt: now });
      if (!confirmed) throw noSetup();

      await endSignIns(trx, accountId, { except: signInId });
      await emit(trx, 'second-factor.enabled', { email });
      return { recoveryCodes: await replaceRecoveryCodes(trx, accountId) };
    });
  });

  route('POST /api/auth/second-factor/recovery-codes', async (request) => {
    const { id, email } = await confirmBothFactors(request);
    return db.transaction(async (trx) => {
      const factor = await findSecondFactor(trx, id).forUpdate();
      if (!factor) throw conflict('This account has no second factor.');
      await emit(trx, 'second-factor.codes-replaced', { email });
      return { recoveryCodes: await replaceRecoveryCodes(trx, id) };
    });
  });

  route('POST /api/auth/second-factor/disable', async (request) => {
    const { id, email, signInId } = await confirmBothFactors(request);
    await db.transaction(async (trx) => {
      await secondFactors(trx).where({ accountId: id }).delete();
      await endSignIns(trx, id, { except: signInId });
      await emit(trx, 'second-factor.disabled', {
        email,
        emergencyOwnerOf: await emergencyOwnerOf(trx, id),
      });
    });
    return succeeded;
  });
}
