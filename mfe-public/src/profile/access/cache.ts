import { cacheTag, taggedRead } from '@attestry/ui';

export const sentRequestsTag = cacheTag();

export const sentRequestsRead = taggedRead('GET /api/document-requests/sent', sentRequestsTag);
export const sharesRead = taggedRead(
  'GET /api/vendors/:uniqueId/documents/shares',
  sentRequestsTag,
);
export const answersRead = taggedRead('GET /api/vendors/:uniqueId/answers', sentRequestsTag);
