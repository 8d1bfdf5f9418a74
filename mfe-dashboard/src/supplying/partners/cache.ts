import { cacheTag, taggedRead } from '@attestry/ui';

export const partnersTag = cacheTag();

export const partnersRead = taggedRead('GET /api/vendors/:vendorId/partners', partnersTag);
export const unannouncedRead = taggedRead('GET /api/trust-page/unannounced', partnersTag);
