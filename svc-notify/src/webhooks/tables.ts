import type { Tables } from '@attestry/service-kit';

export const webhookTables: Tables = {
  webhooks: {
    notExported: 'Its address and its secret are credentials.',
    deleteBy: 'vendorId',
  },
  webhook_deliveries: {
    notExported: 'It repeats what the other sections hold.',
    erase: (trx, { vendorId }) =>
      trx('webhookDeliveries').whereRaw('? = any(about_vendor_ids)', [vendorId]).delete(),
  },
};
