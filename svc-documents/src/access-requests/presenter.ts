import type { CompanyFacts } from '@attestry/contracts/vendors';
import type { AccessRequest } from './store';

export const presentRequest = (request: AccessRequest) => ({
  ...request,
  requestedAt: request.requestedAt.toISOString(),
  decidedAt: request.decidedAt?.toISOString() ?? null,
  expiresAt: request.expiresAt?.toISOString() ?? null,
});

export function presentReceived(request: AccessRequest, companies: CompanyFacts[]) {
  const company = companies.find(({ id }) => id === request.requesterVendorId);
  const mailDomain = company?.mailDomain ?? request.requesterEmail.replace(/^.*@/, '');
  return {
    ...presentRequest(request),
    requesterCompanyName: company?.companyName || mailDomain,
    requesterMailDomain: mailDomain,
    requesterReviewed: company?.status === 'listed',
  };
}
