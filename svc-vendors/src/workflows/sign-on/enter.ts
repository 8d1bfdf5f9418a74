import { newId, type Caller, type Request, type Trx } from '@attestry/service-kit';
import { accounts, findAccount, insertAccount, type Account } from '../../base/accounts/store';
import { lockVendor } from '../../base/companies/store';
import { consumeProof, liveProofs } from '../../base/verification/proofs';
import { checkSecondFactor, logPrompt } from '../../identity/second-factor/check';
import { beginSignIn } from '../../identity/sign-in/begin';
import { signIns } from '../../identity/sign-in/store';
import { knownGroups, refused, type Person } from '../../identity/sign-on/claims';
import type { Provider } from '../../identity/sign-on/providers';
import {
  attempts,
  identities,
  identityBehind,
  type Attempt,
  type Identity,
} from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { attemptEnded, spendAttempt } from './attempts';
import { applyRole, roleDue } from './membership';

export interface Arrival {
  request: Request<'POST /api/auth/sign-on/finish'>;
  attempt: Attempt;
  provider: Provider;
  person: Person;
}

async function isSignedInAs({ db }: Vendors, { account: current }: Caller, account?: Account) {
  return !!current && current.id === account?.id && !(await identityBehind(db, current.signInId));
}

/** An account has one identity at each provider, so a new one ends the last and its sign-ins. */
async function link(trx: Trx, fields: Omit<Identity, 'id'>) {
  const { accountId, vendorId, issuer, subject } = fields;
  await identities(trx).where({ accountId, vendorId }).whereNot({ issuer, subject }).delete();
  const [kept] = await identities(trx)
    .where({ accountId, vendorId })
    .update(fields)
    .returning('id');
  if (kept) return kept.id;

  const id = newId();
  await identities(trx).insert({ ...fields, id });
  return id;
}

/** The groups are believed even though the person is turned away. */
async function turnAway(
  service: Vendors,
  { request, attempt, provider }: Arrival,
  account?: Account,
) {
  const { company } = provider;
  await service.db.transaction(async (trx) => {
    const vendor = company && (await lockVendor(trx, company.vendorId));
    await spendAttempt(trx, attempt);
    if (!vendor || !account) return;
    const membership = await applyRole(service, trx, {
      vendor,
      provider: company,
      account,
      role: null,
    });
    if (membership) request.audit({ details: { membership } });
  });
  return refused('You have not been given access to this company. Ask one of its owners.');
}

/** Signs in the person whom a provider has named, and makes their account if they have none. */
export async function enter(service: Vendors, arrival: Arrival) {
  const { db, clock, emit, settings } = service;
  const { request, attempt, provider, person } = arrival;
  const { caller, audit } = request;
  const [{ vendorId }, { company }, now] = [attempt, provider, clock.now()];
  const { issuer, subject, email } = person;

  const identity = await identities(db).where({ vendorId, issuer, subject }).first();
  const known = await (identity
    ? accounts(db).where({ id: identity.accountId }).first()
    : findAccount(db, email));
  if (identity && known) audit({ actor: { ...known, isAdmin: false } });

  const role = company && (await roleDue(db, company, { person, accountId: known?.id, now }));
  if (company && !role) throw await turnAway(service, arrival, identity && known);
  const adminGroup = company ? undefined : settings.SIGN_ON_ADMIN_GROUP;
  const isAdmin = !!adminGroup && knownGroups(person).includes(adminGroup);

  // The provider's code works once, and a code of ours may be asked for yet.
  await attempts(db).where({ keyHash: attempt.keyHash }).update({ person });

  // Asserting an address is never enough to enter an account that exists.
  const isPresent = !identity && (await isSignedInAs(service, caller, known));
  const needsCode = !identity && !isPresent && (!!known || person.isDoubtful);
  const proof = { email, purpose: 'sign_in' } as const;
  if (
    needsCode &&
    !(await liveProofs(db, caller, now)
      .where({ ...proof, isUsed: false })
      .first())
  ) {
    audit({ description: 'Come from the sign-on provider, and be asked for a mailed code' });
    return { outcome: 'needs_code' as const, email };
  }

  const onPrompt = logPrompt(audit, 'Come from the sign-on provider');
  const secondFactor =
    known && (await checkSecondFactor(service, known, request.body.secondFactorCode, onPrompt));

  const cookie = await db.transaction(async (trx) => {
    const vendor = company && (await lockVendor(trx, company.vendorId));
    await spendAttempt(trx, attempt);
    if (needsCode) await consumeProof(trx, caller, proof, now);
    // Locked, so that a change of address or a new second factor is seen, or ends this sign-in.
    const account = known
      ? await accounts(trx).where({ id: known.id, email: known.email }).forNoKeyUpdate().first()
      : await insertAccount(trx, {
          email,
          firstName: person.name,
          credentialHash: null,
          createdAt: now,
        });
    if (!account) throw attemptEnded();

    const accountId = account.id;
    const identityId = await link(trx, {
      vendorId,
      issuer,
      subject,
      accountId,
      isAdmin,
      signedOnAt: now,
    });
    if (known && !identity) await emit(trx, 'sign-on.linked', { email, issuer });

    const membership =
      vendor && (await applyRole(service, trx, { vendor, provider: company, account, role }));
    // Sign-ins from before a removal must not come back with the member.
    if (membership === 'joined') await signIns(trx).where({ identityId }).delete();
    audit({
      actor: { ...account, isAdmin },
      details: {
        ...(membership && role && { membership, role }),
        ...(secondFactor && { secondFactor }),
        ...(!identity && { identity: 'linked' }),
      },
    });

    const signIn = { accountId, activeVendorId: vendorId, identityId };
    return beginSignIn(service, trx, request, signIn, { passedSecondFactor: !!secondFactor });
  });

  request.ctx.append('Set-Cookie', cookie);
  return { outcome: 'signed_in' as const };
}
