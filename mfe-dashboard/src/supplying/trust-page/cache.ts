import { cacheTag, taggedRead } from '@attestry/ui';

export const updatesTag = cacheTag();
export const subscribersTag = cacheTag();

export const updatesRead = taggedRead('GET /api/vendors/:uniqueId/updates', updatesTag);
export const subscribersRead = taggedRead('GET /api/trust-page/subscribers', subscribersTag);
