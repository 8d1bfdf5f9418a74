import { webhookEvents, webhookEventTypes, webhookPayload } from '@attestry/contracts/notify';
import { jsonSchemaOf } from './schemas';

/** The calls that Attestry makes, as both the OpenAPI document and the page tell of them. */
export const listWebhookEvents = () =>
  webhookEventTypes.map((type) => ({
    type,
    summary: webhookEvents[type].summary,
    schema: jsonSchemaOf(webhookPayload(type), 'output'),
  }));

export const webhookHeaders = {
  'webhook-id': 'The same at every try of one delivery.',
  'webhook-timestamp': 'When this try was made, in seconds since 1970.',
  'webhook-signature': 'One or two signatures, as Standard Webhooks specifies them.',
};
