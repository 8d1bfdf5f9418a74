import { id } from '@attestry/contracts';
import type { Documents } from '../service';
import type { Document } from './store';

/** One of its company's own documents, and not an upload for a single assessment. */
export const isCompanyDocument = (document: Document) =>
  !document.deletedAt && !document.assessmentId;

/** Asked live, so that delisting takes effect at once. */
export async function findListed({ call }: Documents, eitherId: string) {
  if (!id.safeParse(eitherId).success) return undefined;
  const [company] = await call('POST /internal/companies/lookup', { body: { ids: [eitherId] } });
  return company?.status === 'listed' ? company : undefined;
}

export async function isOnListedProfile(service: Documents, document: Document) {
  if (!isCompanyDocument(document) || document.visibility === 'private') return false;
  return Boolean(await findListed(service, document.vendorId));
}
