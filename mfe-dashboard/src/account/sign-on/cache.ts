import { cacheTag, taggedRead } from '@attestry/ui';

export const signOnTag = cacheTag();
export const signOnRead = taggedRead('GET /api/sign-on', signOnTag);
