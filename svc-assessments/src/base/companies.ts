import type { AssessmentCompany } from '@attestry/contracts/assessments';
import type { CompanyFacts } from '@attestry/contracts/vendors';
import { invalidField, notFound, type Call } from '@attestry/service-kit';

/** By id. A company that no longer exists is missing. */
export type Companies = ReadonlyMap<string, CompanyFacts>;

const batchSize = 500;

/** Asks svc-vendors, so never call it inside a transaction. */
export async function lookUpCompanies(call: Call, wanted: (string | null)[]): Promise<Companies> {
  const all = [...new Set(wanted)].filter((id) => id !== null);
  const found: CompanyFacts[] = [];
  for (let from = 0; from < all.length; from += batchSize) {
    const ids = all.slice(from, from + batchSize);
    found.push(...(await call('POST /internal/companies/lookup', { body: { ids } })));
  }
  return new Map(found.map((company) => [company.id, company]));
}

/** Asks svc-vendors too. */
export const membersOf = (call: Call, vendorId: string) =>
  call('GET /internal/companies/:vendorId/members', { params: { vendorId } });

/** The listed company that a buyer chose, by id or uniqueId. */
export async function chosenCompany(call: Call, chosenId: string, buyerVendorId: string) {
  const [company] = (await lookUpCompanies(call, [chosenId])).values();
  if (company?.id === buyerVendorId) {
    throw invalidField('targetVendorId', 'Choose a company other than your own');
  }
  if (company?.status !== 'listed') throw notFound('Company');
  return company;
}

export function presentCompany(company: CompanyFacts | undefined): AssessmentCompany {
  if (!company) {
    return { companyName: 'A removed company', mailDomain: '', reviewed: false, uniqueId: null };
  }
  const isListed = company.status === 'listed';
  return {
    // A company made by signup has no name until its owner gives it one.
    companyName: company.companyName || company.mailDomain,
    mailDomain: company.mailDomain,
    reviewed: isListed || company.standing === 'host',
    uniqueId: isListed ? company.uniqueId : null,
  };
}
