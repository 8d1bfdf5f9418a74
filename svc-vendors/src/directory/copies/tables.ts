import type { Tables } from '@attestry/service-kit';

export const copyTables: Tables = {
  document_copies: {
    notExported: 'It is a copy of what svc-documents exports.',
    deleteBy: 'vendorId',
  },
  answer_copies: {
    notExported: 'It is a copy of what svc-assessments exports.',
    deleteBy: 'vendorId',
  },
  grant_copies: {
    notExported: 'It is a copy of what svc-documents exports.',
    erase: (trx, { vendorId }) =>
      trx('grantCopies').where({ vendorId }).orWhere({ readerVendorId: vendorId }).delete(),
  },
};
