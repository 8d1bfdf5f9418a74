import type { Tables } from '@attestry/service-kit';
import { eraseNotices } from '../notifications/tables';

export const preferenceTables: Tables = {
  mail_preferences: {
    notExported: "It is a person's own.",
    erase: (trx, { accounts }) =>
      trx('mailPreferences')
        .whereIn(
          'accountId',
          accounts.map(({ id }) => id),
        )
        .delete(),
  },
  digest_entries: {
    notExported: "It is a person's own, and repeats what the other sections hold.",
    erase: eraseNotices('digestEntries'),
  },
};
