// Each person chooses how often each kind of mail reaches them. The bell rings in any case.
import { mailKinds, type MailPreferences } from '@attestry/contracts/notify';
import { ownSignInRequired } from '@attestry/service-kit';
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
    // Or one company's provider could silence what the account's other companies are told.
    if (caller.signedOnWith === 'company' && caller.closedVendorIds?.length) {
      throw ownSignInRequired('These choices also hold in your other companies.');
    }
    const { id: accountId, email } = caller.account;
    const [row] = await db('mailPreferences')
      .insert({ accountId, email, kinds: JSON.stringify(kinds), timeZone: timeZone ?? 'UTC' })
      .onConflict('accountId')
      .merge({ email, timeZone, kinds: db.raw('mail_preferences.kinds || excluded.kinds') })
      .returning<PreferenceRow[]>('*');
    return present(row);
  });
}
