import type { Role } from '@attestry/contracts';
import type { CompanyFacts } from '@attestry/contracts/vendors';
import { conflict, forbidden, hasRole, newId, type Trx } from '@attestry/service-kit';
import type { Document } from '../documents/store';
import { currentNda, hasAccepted } from './store';

interface Asking {
  document: Document;
  account: { email: string };
  company: { id: string; role: Role };
  companies: CompanyFacts[];
  now: Date;
}

/** Records that the owner's current wording was accepted, and returns its id. Null with no NDA. */
export async function acceptNda(trx: Trx, asking: Asking, acceptedId?: string | null) {
  const { document, account, company, companies, now } = asking;
  const nda = await currentNda(trx, document.vendorId);
  if (!nda) return null;

  const mayAccept = hasRole(company.role, 'editor');
  const isAccepting = mayAccept && acceptedId === nda.id;
  if (!isAccepting && (await hasAccepted(trx, company.id, nda.id))) return nda.id;
  if (!mayAccept) {
    throw forbidden(
      'An editor or an owner of your company must first accept the non-disclosure agreement.',
      'nda_needed',
    );
  }
  if (!isAccepting) {
    const message = acceptedId
      ? 'The agreement has just changed. Read it again, and accept it to ask.'
      : 'Accept the non-disclosure agreement to go on.';
    throw conflict(message, 'nda_needed');
  }

  const facts = companies.find(({ id }) => id === company.id);
  await trx('ndaAcceptances').insert({
    id: newId(),
    ndaId: nda.id,
    documentTitle: document.title,
    readerVendorId: company.id,
    readerCompanyName: facts?.companyName || account.email.replace(/^.*@/, ''),
    readerEmail: account.email,
    acceptedAt: now,
  });
  return nda.id;
}
