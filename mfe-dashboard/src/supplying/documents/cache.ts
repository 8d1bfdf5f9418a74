import { cacheTag, taggedRead } from '@attestry/ui';
import { documentsTag } from '../../company/cache';

export const accessRequestsTag = cacheTag();
export const ndaTag = cacheTag();
export const approvedDomainsTag = cacheTag();

export const accessRequestsRead = taggedRead(
  'GET /api/document-requests',
  accessRequestsTag,
  documentsTag,
);
export const ndaRead = taggedRead('GET /api/nda', ndaTag);
export const sharesRead = taggedRead('GET /api/document-shares', accessRequestsTag, documentsTag);
export const approvedDomainsRead = taggedRead(
  'GET /api/document-requests/domains',
  approvedDomainsTag,
);
