import { cacheTag, taggedRead } from '@attestry/ui';

export const campaignsTag = cacheTag();

export const campaignsRead = taggedRead('GET /api/campaigns', campaignsTag);
export const campaignRead = taggedRead('GET /api/campaigns/:campaignId', campaignsTag);
export const recipientsRead = taggedRead('GET /api/campaigns/:campaignId/recipients', campaignsTag);
export const recipientRead = taggedRead(
  'GET /api/campaigns/:campaignId/recipients/:supplierId',
  campaignsTag,
);
