import type { EventPayload } from '@attestry/contracts/events';
import type { MailChoice, MailKind } from '@attestry/contracts/notify';
import type { Db } from '@attestry/service-kit';

export interface PreferenceRow {
  accountId: string;
  email: string;
  /** A kind that is not named goes at once. */
  kinds: Partial<Record<MailKind, MailChoice>>;
  timeZone: string;
}

export const preferencesAt = (db: Db, email: string) =>
  db<PreferenceRow>('mailPreferences').where({ email }).first();

export const followAddress = (
  db: Db,
  { oldEmail, newEmail }: EventPayload<'account.email-changed'>,
) => db('mailPreferences').where({ email: oldEmail }).update({ email: newEmail });
