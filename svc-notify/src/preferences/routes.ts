// Each person chooses how often each kind of mail reaches them. The bell rings in any case.
import { mailKinds, type MailPreferences } from '@attestry/contracts/notify';
import type { Notify } from '../service';
import type { PreferenceRow } from './store';

const present = (row: PreferenceRow | undefined): MailPreferences => ({
  kinds: Object.fromEntries(
    mailKinds.map((kind) => [kind, row?.kinds[kind] ?? 'at_once']),
  ) as MailPreferences['kinds'],
  timeZone: row?.timeZone ?? 'UTC',
});

export function preferenceRoutes({ db, route }: Notify) {
  route('GET /api/notifications/preferences', async ({ caller }) =>
    present(
      await db<PreferenceRow>('mailPreferences').where({ accountId: caller.account.id }).first(),
    ),
  );

  route('PATCH /api/notifications/preferences', async ({ caller, body: { kinds, timeZone } }) => {
    const { id: accountId, email } = caller.account;
    const [row] = await db('mailPreferences')
      .insert({ accountId, email, kinds: JSON.stringify(kinds), timeZone: timeZone ?? 'UTC' })
      .onConflict('accountId')
      .merge({ email, timeZone, kinds: db.raw('mail_preferences.kinds || excluded.kinds') })
      .returning<PreferenceRow[]>('*');
    return present(row);
  });
}
