import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { id, pageQuery, success, timestamp } from '../fields';
import { mailPreferenceEndpoints } from './mail-preferences';
import { webhookEndpoints } from './webhooks';

export * from './mail-preferences';
export * from './webhook-events';
export * from './webhooks';

export const notification = z.object({
  id,
  /** The type of the event behind it, such as `assessment.completed`. */
  type: z.string(),
  title: z.string(),
  text: z.string(),
  /** A path in the app, such as `/risk-assessment/{id}`. */
  link: z.string(),
  createdAt: timestamp,
  readAt: timestamp.nullable(),
});
export type Notification = z.output<typeof notification>;

export const notifyEndpoints = defineEndpoints({
  ...mailPreferenceEndpoints,
  ...webhookEndpoints,
  'GET /api/notifications': {
    summary: "List the caller's notifications, newest first",
    access: 'account',
    query: pageQuery.extend({ unread: z.enum(['true', 'false']).default('false') }),
    output: notification,
    paged: true,
  },
  'GET /api/notifications/unread-count': {
    summary: "Count the caller's unread notifications",
    access: 'account',
    output: z.object({ count: z.number() }),
  },
  'POST /api/notifications/read-all': {
    summary: "Mark all the caller's notifications read",
    access: 'account',
    audit: false,
    output: success,
  },
  'POST /api/notifications/:notificationId/read': {
    summary: 'Mark one notification read',
    access: 'account',
    audit: false,
    output: notification,
  },
});
