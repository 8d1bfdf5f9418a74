import type { PurgedCompany, Tables, Trx } from '@attestry/service-kit';

// By whole words, so that one address is not taken for the end of a longer one.
const namesAnAddress = `regexp_split_to_array(title || ' ' || text || ' ', '[.,:;)]*\\s+[(]*') && ?`;

/** For a table of what accounts are told: erases what is about a company, or for or about its people. */
export const eraseNotices =
  (table: string) =>
  async (trx: Trx, { vendorId, accounts }: PurgedCompany) => {
    await trx(table).whereRaw('? = any(about_vendor_ids)', [vendorId]).delete();
    if (accounts.length === 0) return;
    await trx(table)
      .whereIn(
        'accountId',
        accounts.map(({ id }) => id),
      )
      .orWhereRaw(namesAnAddress, [accounts.map(({ email }) => email)])
      .delete();
  };

export const notificationTables: Tables = {
  notifications: {
    notExported: "It is a person's own, and repeats what the other sections hold.",
    erase: eraseNotices('notifications'),
  },
};
