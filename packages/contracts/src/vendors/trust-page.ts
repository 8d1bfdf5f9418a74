import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { company, companyId, defineEvents } from '../event';
import {
  emailAddress,
  id,
  line,
  optional,
  pageQuery,
  paragraph,
  requiredLine,
  searchText,
  success,
  timestamp,
} from '../fields';
import { ownVendor, profileAnswer, profileUpdate } from './profile-views';

export const addressForm = z.object({
  /** Empty goes back to the address that every profile has. */
  slug: optional(
    line('Address', 50)
      .toLowerCase()
      .min(3, 'Address must be at least 3 characters')
      .regex(
        /^[a-z\d]+(-[a-z\d]+)*$/,
        'Use the letters a to z and digits, with hyphens between words',
      ),
  ),
});

export const updateForm = z.object({
  title: requiredLine('Title', 120),
  text: optional(paragraph('Text', 5000)),
  /** It tells of the changes to the subprocessors, which then count as announced. */
  announcesSubprocessors: z.boolean('Announces subprocessors must be true or false').optional(),
});

export const subscriptionForm = z.object({ email: emailAddress() });

const token = requiredLine('The link’s token', 100);

export const subscriber = z.object({ id, email: z.string(), confirmedAt: timestamp });
export type Subscriber = z.output<typeof subscriber>;

export const trustPageEndpoints = defineEndpoints({
  'PUT /api/trust-page/address': {
    summary: "Choose the profile's readable address. A listed company's waits for an admin",
    access: 'editor',
    about: { keeps: ['slug'] },
    body: addressForm,
    output: ownVendor,
  },
  'PUT /api/trust-page/logo': {
    summary:
      "Upload a logo, as PNG or JPEG in the part named `file`. A listed company's waits for an admin",
    access: 'editor',
    audit: 'Upload a logo',
    upload: true,
    body: z.object({}),
    output: ownVendor,
  },
  'DELETE /api/trust-page/logo': {
    summary: 'Withdraw the logo that waits for an admin, or else remove the logo',
    access: 'editor',
    audit: 'Remove a logo',
    output: ownVendor,
  },
  'GET /api/logos/:logoId': {
    summary: "Read a listed company's logo, as a PNG. Members and admins also see one that waits",
    access: 'public',
    audit: false,
    output: 'file',
  },
  'GET /api/vendors/:uniqueId/answers': {
    summary: "Search a profile's published answers",
    access: 'public',
    query: pageQuery.extend({ search: searchText, topic: optional(line('Topic', 60)) }),
    output: profileAnswer,
    paged: true,
  },
  'GET /api/vendors/:uniqueId/updates': {
    summary: "List a profile's updates, newest first",
    access: 'public',
    query: pageQuery,
    output: profileUpdate,
    paged: true,
  },
  'GET /api/trust-page/unannounced': {
    summary:
      "Describe how the caller's subprocessors have changed since an update last told of them",
    access: 'viewer',
    output: z.object({ changes: z.array(z.string()) }),
  },
  'POST /api/trust-page/updates': {
    summary:
      'Post an update, which a listed company’s subscribers get by mail. Honours `Idempotency-Key`',
    access: 'editor',
    about: { id: 'reply.id', name: ['body.title'] },
    body: updateForm,
    example: { title: 'Our new SOC 2 report is ready' },
    output: profileUpdate,
    status: 201,
  },
  'DELETE /api/trust-page/updates/:updateId': {
    summary: 'Take an update off the profile',
    access: 'editor',
    about: { id: 'params.updateId' },
    output: success,
  },
  'GET /api/trust-page/subscribers': {
    summary: "List the confirmed subscribers to the caller's updates, newest first",
    access: 'viewer',
    query: pageQuery,
    output: subscriber,
    paged: true,
  },
  'DELETE /api/trust-page/subscribers/:subscriberId': {
    summary: 'Remove a subscriber',
    access: 'editor',
    about: { id: 'params.subscriberId' },
    output: success,
  },
  'POST /api/vendors/:uniqueId/subscriptions': {
    summary: "Mail an address the link that subscribes it to a profile's updates",
    access: 'public',
    audit: false,
    body: subscriptionForm,
    example: { email: 'sam@example.test' },
    output: success,
    status: 202,
  },
  'POST /api/subscriptions/confirm': {
    summary: 'Confirm a subscription, by the token of the mailed link',
    access: 'public',
    audit: false,
    body: z.object({ token }),
    example: { token: 'the-token' },
    output: z.object({ companyName: z.string() }),
  },
  'POST /api/subscriptions/leave': {
    summary:
      'End a subscription, by the token in any of its mails. A mail reader may post here itself (RFC 8058)',
    access: 'public',
    audit: false,
    query: z.object({ token: token.optional() }),
    output: success,
  },
});

export const trustPageEvents = defineEvents({
  'subscription.requested': {
    consumers: ['notify'],
    payload: company.extend({ email: z.string(), token: z.string() }),
  },
  /** One for each batch of subscribers. */
  'subscription.update-posted': {
    consumers: ['notify'],
    payload: z.object({
      vendorId: companyId,
      title: z.string(),
      message: z.string().nullable(),
      subscribers: z.array(z.object({ email: z.string(), token: z.string() })),
    }),
  },
});
