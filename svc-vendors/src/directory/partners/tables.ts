import type { Tables } from '@attestry/service-kit';

export const partnerTables: Tables = {
  partners: {
    export: {
      partners: {
        sql: `
      select id, partner_name, partner_type, description, is_subprocessor, location
      from partners where vendor_id = :vendorId`,
      },
    },
    goesWith: 'vendors',
  },
};
