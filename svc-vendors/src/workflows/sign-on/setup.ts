import type { SignOnDomain, SignOnMode, SignOnSetup } from '@attestry/contracts/vendors';
import type { Db, Trx } from '@attestry/service-kit';
import { companyInEvent, type Vendor } from '../../base/companies/store';
import { signIns } from '../../identity/sign-in/store';
import { redirectUriOf } from '../../identity/sign-on/protocol';
import { roleFrom } from '../../identity/sign-on/roles';
import {
  attempts,
  companyProviders,
  domains,
  identities,
  type Domain,
} from '../../identity/sign-on/store';
import type { Vendors } from '../../service';

export const recordOf = ({ domain, token }: Domain) => ({
  name: `_attestry.${domain}`,
  value: `attestry-domain=${token}`,
});

export const presentDomain = (domain: Domain): SignOnDomain => ({
  ...domain,
  record: recordOf(domain),
  provedAt: domain.provedAt?.toISOString() ?? null,
  askedAt: domain.askedAt?.toISOString() ?? null,
});

export async function readSetup(service: Vendors, db: Db, vendorId: string): Promise<SignOnSetup> {
  const provider = await companyProviders(db).where({ vendorId }).first();
  const test = provider?.lastTest;
  return {
    redirectUri: redirectUriOf(service),
    mode: provider?.mode ?? 'off',
    emergencyOwnerId: provider?.emergencyOwnerId ?? null,
    domains: (await domains(db).where({ vendorId }).orderBy('domain')).map(presentDomain),
    provider: provider ?? null,
    test: test ? { ...test, role: roleFrom(provider, test.groups) } : null,
  };
}

interface ModeChange {
  mode: SignOnMode;
  emergencyOwnerId?: string | null;
  by: string;
}

/** `vendor` must be locked. Turning sign-on off ends the sign-ins that its provider made. */
export async function changeMode({ emit }: Vendors, trx: Trx, vendor: Vendor, change: ModeChange) {
  const [vendorId, { mode, emergencyOwnerId = null, by }] = [vendor.id, change];
  await companyProviders(trx).where({ vendorId }).update({ mode, emergencyOwnerId });
  if (mode === 'off') {
    await attempts(trx).where({ vendorId }).delete();
    await signIns(trx)
      .whereIn('identityId', identities(trx).where({ vendorId }).select('id'))
      .delete();
  }
  await emit(trx, 'sign-on.policy-changed', { ...companyInEvent(vendor), mode, by });
}
