// Sends a person to their sign-on provider, and takes its answer: to sign in, to confirm a change,
// or as a test.
import { conflict, HttpError } from '@attestry/service-kit';
import { mailDomainOf } from '../../base/accounts/store';
import { lockVendor } from '../../base/companies/store';
import { signIns } from '../../identity/sign-in/store';
import { knownGroups, refused, type Person } from '../../identity/sign-on/claims';
import { redeem } from '../../identity/sign-on/protocol';
import {
  findProvider,
  findProviderInUse,
  providerOfDomain,
  type Provider,
} from '../../identity/sign-on/providers';
import { usesGroups } from '../../identity/sign-on/roles';
import { companyProviders, identityBehind } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { attemptEnded, beginAttempt, callsPerIp, getAttempt, spendAttempt } from './attempts';
import { enter, type Arrival } from './enter';

type Answer = Omit<Arrival, 'person'>;

function noProvider(email?: string) {
  const message = email
    ? `Single sign-on is not set up for ${mailDomainOf(email)}.`
    : 'Single sign-on is not set up here.';
  return new HttpError(404, 'no_sign_on', message, email ? { fields: { email: message } } : {});
}

function checkDomain({ domains }: Provider, { email }: Person) {
  if (domains.includes(mailDomainOf(email))) return;
  throw refused(`The provider named ${email}, which is not at a domain that is proved for it.`);
}

export function signOnRoutes(service: Vendors) {
  const { route, db, clock, limits, settings } = service;

  const personNamed = ({ request, attempt, provider }: Answer) =>
    redeem(service, provider, { ...request.body, again: attempt.purpose === 'confirmation' });

  async function signIn(answer: Answer) {
    const { request, attempt, provider } = answer;
    const person = attempt.person ?? (await personNamed(answer));
    // Only from here is it logged: the provider has vouched for somebody.
    const vendorIds = attempt.vendorId ? [attempt.vendorId] : [];
    request.audit({ actor: null, vendorIds, target: person.email });
    checkDomain(provider, person);
    return enter(service, { ...answer, person });
  }

  async function confirm(answer: Answer, signInId: string) {
    answer.request.audit({ description: 'Confirm a sign-in at its provider' });
    const { issuer, subject } = await personNamed(answer);
    const identity = await identityBehind(db, signInId);
    if (identity?.issuer !== issuer || identity.subject !== subject) {
      throw refused('That is not the person who is signed in here.');
    }
    await db.transaction(async (trx) => {
      await spendAttempt(trx, answer.attempt);
      await signIns(trx).where({ id: signInId }).update({ confirmedAt: clock.now() });
    });
    return { outcome: 'confirmed' as const };
  }

  /** A failure is the test's result, and not a failure of the call. */
  async function test(answer: Answer, vendorId: string) {
    const { request, attempt, provider } = answer;
    let person: Person | undefined;
    let problem: string | null = null;
    try {
      person = await personNamed(answer);
      checkDomain(provider, person);
      if (provider.company && usesGroups(provider.company)) knownGroups(person);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      problem = error.message;
    }

    const result = problem ? 'failed' : 'passed';
    request.audit({
      description: 'Test the sign-on provider',
      vendorIds: [vendorId],
      details: { result },
    });
    const [email, groups] = [person?.email ?? null, person?.groups?.slice(0, 200) ?? []];
    const lastTest = { at: clock.now().toISOString(), problem, email, groups };
    await db.transaction(async (trx) => {
      await lockVendor(trx, vendorId);
      await spendAttempt(trx, attempt);
      await companyProviders(trx).where({ vendorId }).update({ lastTest });
    });
    return { outcome: 'tested' as const };
  }

  route('GET /api/auth/sign-on', () => ({
    name: settings.SIGN_ON_ISSUER ? settings.SIGN_ON_NAME : null,
  }));

  route('POST /api/auth/sign-on/start', async ({ caller, body: { email, companyId } }) => {
    const provider = await (email && !companyId
      ? providerOfDomain(service, mailDomainOf(email))
      : findProviderInUse(service, companyId ?? null));
    if (!provider) throw noProvider(email);
    return beginAttempt(service, caller, provider, { purpose: 'sign-in', loginHint: email });
  });

  route('POST /api/auth/sign-on/confirmation', async ({ caller }) => {
    const identity = await identityBehind(db, caller.account.signInId);
    const provider = identity && (await findProviderInUse(service, identity.vendorId));
    if (!provider) throw conflict('This sign-in was not made by single sign-on.');
    const loginHint = caller.account.email;
    return beginAttempt(service, caller, provider, { purpose: 'confirmation', loginHint });
  });

  route('POST /api/auth/sign-on/finish', async (request) => {
    await limits.consume(callsPerIp, request.caller.ip);
    const attempt = await getAttempt(service, request.caller, request.body.key);
    const { purpose, vendorId, signInId } = attempt;
    const provider = await (purpose === 'test' ? findProvider : findProviderInUse)(
      service,
      vendorId,
    );
    if (!provider) throw attemptEnded();

    const answer = { request, attempt, provider };
    if (purpose === 'test' && vendorId) return test(answer, vendorId);
    if (purpose === 'confirmation' && signInId) return confirm(answer, signInId);
    return signIn(answer);
  });
}
