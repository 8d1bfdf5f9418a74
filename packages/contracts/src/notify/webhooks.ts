import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { id, line, optional, pageQuery, requiredLine, success, timestamp } from '../fields';
import { subscribableEvents } from './webhook-events';

export const maxWebhooks = 10;

export const webhookFormats = ['json', 'slack', 'teams'] as const;
export type WebhookFormat = (typeof webhookFormats)[number];

const fields = z.object({
  url: requiredLine('Address', 2000),
  events: z
    .array(z.enum(subscribableEvents, 'That is not an event of webhooks'), 'Events must be a list')
    .min(1, 'Choose an event')
    .max(100, 'There are too many events'),
  format: z.enum(webhookFormats, 'Format must be json, slack or teams'),
  name: optional(line('Name', 80)),
});

export const webhookForm = fields.extend({ format: fields.shape.format.default('json') });

export const webhook = z.object({
  id,
  name: z.string().nullable(),
  url: z.string(),
  /** It stands for the address in mails and the audit log, since a path may be a secret. */
  host: z.string(),
  format: z.enum(webhookFormats),
  events: z.array(z.enum(subscribableEvents)),
  enabled: z.boolean(),
  /** Why it was switched off, unless an owner did that. */
  failure: z.enum(['failing', 'gone']).nullable(),
  /** When the first of the tries failed that have all failed since. */
  failingSince: timestamp.nullable(),
  lastDeliveredAt: timestamp.nullable(),
  createdAt: timestamp,
});
export type Webhook = z.output<typeof webhook>;

export const deliveryStatuses = ['pending', 'delivered', 'failed'] as const;

export const webhookDelivery = z.object({
  /** Its `webhook-id` header, the same at every try. */
  id,
  type: z.string(),
  /** The event, as the `json` format sends it. */
  payload: z.record(z.string(), z.unknown()),
  status: z.enum(deliveryStatuses),
  createdAt: timestamp,
  nextTryAt: timestamp.nullable(),
  /** The last 20, newest first. */
  tries: z.array(
    z.object({
      at: timestamp,
      /** The receiver's HTTP status, or null and an `error` if there was none. */
      status: z.number().nullable(),
      error: z.string().nullable(),
      milliseconds: z.number(),
    }),
  ),
});
export type WebhookDelivery = z.output<typeof webhookDelivery>;

const withSecret = webhook.extend({
  /** Shown this once: null when a call is repeated with its `Idempotency-Key`. */
  secret: z.string().nullable(),
});

const about = { id: 'params.webhookId', name: ['reply.host'] } as const;

export const webhookEndpoints = defineEndpoints({
  'GET /api/webhooks': {
    summary: "List the company's webhooks",
    access: 'owner',
    output: z.array(webhook),
  },
  'POST /api/webhooks': {
    summary: 'Add a webhook. Honours `Idempotency-Key`',
    access: 'owner',
    about: { id: 'reply.id', name: ['reply.host'], keeps: ['format'] },
    body: webhookForm,
    example: { url: 'https://localhost/attestry', events: ['assessment.completed'] },
    output: withSecret,
    status: 201,
  },
  'PATCH /api/webhooks/:webhookId': {
    summary: 'Change a webhook, or switch it on or off',
    access: 'owner',
    about: { ...about, keeps: ['format', 'enabled'] },
    body: fields.extend({ enabled: z.boolean('Enabled is true or false') }).partial(),
    output: webhook,
  },
  'DELETE /api/webhooks/:webhookId': {
    summary: 'Delete a webhook, with its deliveries',
    access: 'owner',
    about: { id: 'params.webhookId' },
    output: success,
  },
  'POST /api/webhooks/:webhookId/secret': {
    summary: "Replace a webhook's secret. The old one also signs for another day",
    access: 'owner',
    about,
    output: withSecret,
  },
  'POST /api/webhooks/:webhookId/test': {
    summary: 'Send a test event to a webhook, and wait for the outcome',
    access: 'owner',
    about: { id: 'params.webhookId' },
    output: webhookDelivery,
  },
  'GET /api/webhooks/:webhookId/deliveries': {
    summary: "List a webhook's deliveries of the last 30 days, newest first",
    access: 'owner',
    query: pageQuery.extend({ status: optional(z.enum(deliveryStatuses, 'Not a status')) }),
    output: webhookDelivery,
    paged: true,
  },
  'POST /api/webhooks/:webhookId/deliveries/:deliveryId/resend': {
    summary: 'Send a delivery again under the same id, and wait for the outcome',
    access: 'owner',
    audit: "Resend a webhook's delivery",
    about: { id: 'params.webhookId' },
    output: webhookDelivery,
  },
});
