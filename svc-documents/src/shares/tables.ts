import type { Tables } from '@attestry/service-kit';

export const shareTables: Tables = {
  shares: {
    export: {
      'document-shares': {
        sql: `
      select id, email, document_ids, message, stamp, created_at, expires_at, revoked_at
      from shares where vendor_id = :vendorId`,
      },
    },
    erase: (trx, { vendorId, accounts }) =>
      trx('shares')
        .where({ vendorId })
        .orWhere({ readerVendorId: vendorId })
        .orWhereIn(
          'email',
          accounts.map(({ email }) => email),
        )
        .delete(),
  },
};
