import type { AdminVendor } from '@attestry/contracts/vendors';
import { mailDomainOf } from '../../base/accounts/store';
import { hostOf } from '../../base/companies/store';
import type { Details } from '../../directory/profiles/details';
import { presentOwnVendor } from '../../directory/profiles/presenter';

const isWithin = (host: string, domain: string) => `.${host}`.endsWith(`.${domain}`);

export function presentForAdmin(details: Details, ownerEmail = ''): AdminVendor {
  const { website, invitationLimitLifted } = {
    ...details.vendor,
    ...details.vendor.pendingChanges,
  };
  const mailDomain = mailDomainOf(ownerEmail);
  const host = website && hostOf(website);

  return {
    ...presentOwnVendor(details, ownerEmail),
    mailDomain,
    websiteMatchesMailDomain: host
      ? isWithin(host, mailDomain) || isWithin(mailDomain, host)
      : null,
    invitationLimitLifted,
    deletionAt: details.vendor.purgeAt?.toISOString() ?? null,
    ...(details.vendor.deletionByAdmin && { deletionByAdmin: true }),
  };
}
