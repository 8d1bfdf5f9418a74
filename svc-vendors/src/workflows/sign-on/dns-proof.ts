import { Resolver } from 'node:dns/promises';
import { conflict } from '@attestry/service-kit';
import type { Domain } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { recordOf } from './setup';

/** Refuses, and says what it found, unless the domain's TXT record holds its token. */
export async function checkRecord({ settings }: Vendors, domain: Domain) {
  const { name, value } = recordOf(domain);
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  if (settings.DNS_SERVERS.length > 0) resolver.setServers(settings.DNS_SERVERS);

  const found = await resolver.resolveTxt(name).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOTFOUND' || code === 'ENODATA') return [];
    throw conflict(`DNS did not answer for ${name}. Please try again shortly.`, 'dns_failed');
  });
  if (found.some((chunks) => chunks.join('').trim() === value)) return;
  throw conflict(
    found.length > 0
      ? `${name} has a TXT record, but not with this value.`
      : `${name} has no TXT record yet. A new one can take an hour to show.`,
    'record_missing',
  );
}
