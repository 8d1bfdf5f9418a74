import { forbidden, notFound, type Caller } from '@attestry/service-kit';
import { findLatest, wasGrantedStamped } from '../access-requests/store';
import { citationsOf } from '../documents/citations';
import { isCompanyDocument, isOnListedProfile } from '../documents/listing';
import type { Document } from '../documents/store';
import type { Documents } from '../service';

/** Why a caller may have a document. */
export interface Entitlement {
  basis: 'own' | 'admin' | 'public' | 'grant' | 'evidence';
  stamped?: boolean;
}

async function isEvidenceFor(service: Documents, vendorId: string, document: Document) {
  const citations = await citationsOf(service, document);
  return citations.some((it) => [it.requestorVendorId, it.targetVendorId].includes(vendorId));
}

function asInsider({ account, company }: Caller, document: Document): Entitlement | undefined {
  if (company?.id === document.vendorId && !document.deletedAt) return { basis: 'own' };
  return account?.isAdmin && isCompanyDocument(document) ? { basis: 'admin' } : undefined;
}

/** For a document that is known to be on a listed profile. */
export async function entitlementFromProfile(
  { db, clock }: Documents,
  caller: Caller,
  document: Document,
): Promise<Entitlement | undefined> {
  const inside = asInsider(caller, document);
  if (inside) return inside;
  if (document.visibility === 'public') return { basis: 'public' };
  const request =
    caller.company && (await findLatest(db, document.id, caller.company.id, clock.now()));
  return request?.status === 'granted' ? { basis: 'grant', stamped: request.stamp } : undefined;
}

export async function authoriseDownload(
  service: Documents,
  caller: Caller,
  document: Document,
): Promise<Entitlement> {
  const { account, company } = caller;
  const inside = asInsider(caller, document);
  if (inside) return inside;

  const isOnProfile = await isOnListedProfile(service, document);
  const fromProfile = isOnProfile && (await entitlementFromProfile(service, caller, document));
  if (fromProfile) return fromProfile;

  if (company && (await isEvidenceFor(service, company.id, document))) {
    // Or ending a stamped grant would hand over the original.
    return {
      basis: 'evidence',
      stamped: await wasGrantedStamped(service.db, document.id, company.id),
    };
  }

  if (!isOnProfile) throw notFound('Document');
  const step = account ? 'Ask' : 'Sign in and ask';
  throw forbidden(`This document is shared on request. ${step} for access.`, 'access_needed');
}
