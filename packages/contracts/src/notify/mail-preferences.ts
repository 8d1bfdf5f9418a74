import { z } from 'zod';
import { defineEndpoints } from '../endpoint';
import { requiredLine } from '../fields';

/** The mails that a person may hold back. Any other always goes at once. */
export const mailKinds = [
  'assessments',
  'reminders',
  'messages',
  'findings',
  'campaigns',
  'evidence',
  'documents',
  'assignments',
  'listings',
] as const;
export type MailKind = (typeof mailKinds)[number];

export const mailChoices = ['at_once', 'daily', 'never'] as const;
export type MailChoice = (typeof mailChoices)[number];

/** The hour of the morning at which a digest is sent, in its reader's time zone. */
export const digestHour = 8;

function isTimeZone(timeZone: string) {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const choice = z.enum(mailChoices, 'Choose at_once, daily or never');

export const mailPreferences = z.object({
  kinds: z.record(z.enum(mailKinds), choice),
  timeZone: z.string(),
});
export type MailPreferences = z.output<typeof mailPreferences>;

export const mailPreferenceEndpoints = defineEndpoints({
  'GET /api/notifications/preferences': {
    summary: 'Read how often the caller gets each kind of mail',
    access: 'account',
    output: mailPreferences,
  },
  'PATCH /api/notifications/preferences': {
    summary: 'Choose how often the caller gets the named kinds of mail',
    access: 'account',
    audit: false,
    body: z.object({
      kinds: z.partialRecord(z.enum(mailKinds), choice, 'That is not a kind of mail').default({}),
      timeZone: requiredLine('Time zone', 64)
        .refine(isTimeZone, 'Name a time zone, such as Europe/London')
        .optional(),
    }),
    output: mailPreferences,
  },
});
