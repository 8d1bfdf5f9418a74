import { conflict } from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { unseal } from '../sealing';
import { companyProviders, provedDomains, type CompanyProvider } from './store';

/** A company's provider or the installation's, ready to be called. */
export interface Provider {
  /** Null for the installation's. */
  company: CompanyProvider | null;
  issuer: string;
  clientId: string;
  clientSecret: string;
  groupsClaim: string;
  /** It speaks only for addresses at these. */
  domains: string[];
}

function installationProvider({ settings }: Vendors): Provider | undefined {
  const { SIGN_ON_ISSUER: issuer, SIGN_ON_CLIENT_ID: clientId } = settings;
  const { SIGN_ON_CLIENT_SECRET: clientSecret, SIGN_ON_DOMAINS: domains } = settings;
  if (!issuer || !clientId || !clientSecret) return undefined;
  const groupsClaim = settings.SIGN_ON_GROUPS_CLAIM;
  return { company: null, issuer, clientId, clientSecret, groupsClaim, domains };
}

/** A company's, on or off. For null, the installation's. */
export async function findProvider(service: Vendors, vendorId: string | null) {
  if (!vendorId) return installationProvider(service);

  const { db, log, settings } = service;
  const company = await companyProviders(db).where({ vendorId }).first();
  if (!company) return undefined;
  const clientSecret = unseal(settings, vendorId, company.sealedSecret);
  if (!clientSecret) {
    log.error('ENCRYPTION_KEY is not the key that a client secret was stored under');
    throw conflict('This site can no longer read the client secret. An owner must enter it again.');
  }
  const { issuer, clientId, groupsClaim } = company;
  const domains = await provedDomains(db).where({ vendorId }).pluck('domain');
  return { company, issuer, clientId, clientSecret, groupsClaim, domains } satisfies Provider;
}

export async function findProviderInUse(service: Vendors, vendorId: string | null) {
  const provider = await findProvider(service, vendorId);
  return provider?.company?.mode === 'off' ? undefined : provider;
}

/** A company's comes before the installation's. */
export async function providerOfDomain(service: Vendors, domain: string) {
  const proved = await provedDomains(service.db).where({ domain }).first();
  const provider =
    (proved && (await findProviderInUse(service, proved.vendorId))) ??
    installationProvider(service);
  return provider?.domains.includes(domain) ? provider : undefined;
}
