import { conflict, invalidField, succeeded, type Trx } from '@attestry/service-kit';
import { memberships } from '../../base/companies/memberships';
import { companyInEvent } from '../../base/companies/store';
import { seal } from '../../identity/sealing';
import { findSecondFactor } from '../../identity/second-factor/store';
import { findProvider } from '../../identity/sign-on/providers';
import {
  attempts,
  companyProviders,
  identities,
  provedDomains,
  type CompanyProvider,
} from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { lockTeamAsOwner } from '../teams/store';
import { beginAttempt } from './attempts';
import { changeMode, readSetup } from './setup';

const noProvider = () => conflict('Connect a provider first.');

/** Providers show the address of their discovery document more often than their issuer. */
const asIssuer = (typed: string) => typed.replace(/\/\.well-known\/openid-configuration\/?$/, '');

async function checkReady(trx: Trx, { vendorId, lastTest }: CompanyProvider) {
  if (!(await provedDomains(trx).where({ vendorId }).first())) {
    throw conflict('Prove a mail domain first.');
  }
  if (!lastTest || lastTest.problem) throw conflict('The provider must pass a test first.');
}

async function checkEmergencyOwner(trx: Trx, vendorId: string, accountId: string) {
  const isOwner = await memberships(trx).where({ vendorId, accountId, role: 'owner' }).first();
  if (isOwner && (await findSecondFactor(trx, accountId))) return;
  throw invalidField('emergencyOwnerId', 'Name an owner who has a second factor.');
}

export function signOnProviderRoutes(service: Vendors) {
  const { route, db, emit, outbound, settings } = service;

  route('GET /api/sign-on', ({ caller }) => readSetup(service, db, caller.company.id));

  route('PUT /api/sign-on/provider', ({ caller, body: { clientSecret, ...fields } }) => {
    const issuer = asIssuer(fields.issuer);
    const fault = outbound.faultOf(issuer);
    if (fault) throw invalidField('issuer', fault);

    return db.transaction(async (trx) => {
      const vendor = await lockTeamAsOwner(trx, caller);
      const vendorId = vendor.id;
      const before = await companyProviders(trx).where({ vendorId }).first();
      const isOn = !!before && before.mode !== 'off';
      const isSameClient = before?.issuer === issuer && before.clientId === fields.clientId;
      if (isOn && !isSameClient) {
        throw conflict('Turn single sign-on off before you change its issuer or its client.');
      }
      // A stored secret is never sent to another server than the one it was entered for.
      const sealedSecret = clientSecret
        ? seal(settings.ENCRYPTION_KEY, vendorId, clientSecret)
        : isSameClient && before.sealedSecret;
      if (!sealedSecret) throw invalidField('clientSecret', 'Client secret is required');

      const isTested = !clientSecret && before?.groupsClaim === fields.groupsClaim;
      await companyProviders(trx)
        .insert({ ...fields, vendorId, issuer, sealedSecret, ...(!isTested && { lastTest: null }) })
        .onConflict('vendorId')
        .merge();
      await attempts(trx).where({ vendorId }).delete();
      if (before?.issuer !== issuer) await identities(trx).where({ vendorId }).delete();
      if (isOn) {
        await emit(trx, 'sign-on.settings-changed', {
          ...companyInEvent(vendor),
          by: caller.account.email,
        });
      }
      return readSetup(service, trx, vendorId);
    });
  });

  route('DELETE /api/sign-on/provider', ({ caller }) =>
    db.transaction(async (trx) => {
      const { id: vendorId } = await lockTeamAsOwner(trx, caller);
      await companyProviders(trx).where({ vendorId, mode: 'off' }).delete();
      if (await companyProviders(trx).where({ vendorId }).first()) {
        throw conflict('Turn single sign-on off first.');
      }
      return succeeded;
    }),
  );

  route('POST /api/sign-on/test', async ({ caller }) => {
    const provider = await findProvider(service, caller.company.id);
    if (!provider) throw noProvider();
    return beginAttempt(service, caller, provider, { purpose: 'test' });
  });

  route('PUT /api/sign-on/policy', ({ caller, body }) =>
    db.transaction(async (trx) => {
      const vendor = await lockTeamAsOwner(trx, caller);
      const [vendorId, by, { mode }] = [vendor.id, caller.account.email, body];
      const provider = await companyProviders(trx).where({ vendorId }).first();
      const was = provider?.mode ?? 'off';
      if (mode !== 'off' && !provider) throw noProvider();
      // Loosening it never waits for a test, since a broken provider is the usual reason.
      if (provider && mode !== 'off' && mode !== was && was !== 'required')
        await checkReady(trx, provider);

      const emergencyOwnerId = mode === 'required' ? (body.emergencyOwnerId ?? '') : null;
      if (emergencyOwnerId !== null) await checkEmergencyOwner(trx, vendorId, emergencyOwnerId);

      if (mode !== was) {
        await changeMode(service, trx, vendor, { mode, emergencyOwnerId, by });
      } else if (provider && provider.emergencyOwnerId !== emergencyOwnerId) {
        await companyProviders(trx).where({ vendorId }).update({ emergencyOwnerId });
        await emit(trx, 'sign-on.settings-changed', { ...companyInEvent(vendor), by });
      }
      return readSetup(service, trx, vendorId);
    }),
  );
}
