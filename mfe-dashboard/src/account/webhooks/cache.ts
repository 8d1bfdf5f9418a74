import { cacheTag, taggedRead } from '@attestry/ui';

export const webhooksTag = cacheTag();

export const webhooksRead = taggedRead('GET /api/webhooks', webhooksTag);
export const deliveriesRead = taggedRead('GET /api/webhooks/:webhookId/deliveries', webhooksTag);
