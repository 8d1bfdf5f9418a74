import type { Tables } from '@attestry/service-kit';

export const updateTables: Tables = {
  profile_updates: {
    export: {
      'profile-updates': {
        sql: 'select id, title, text, subprocessors, posted_at from profile_updates where vendor_id = :vendorId',
      },
    },
    goesWith: 'vendors',
  },
  subscriptions: {
    export: {
      subscribers: {
        sql: `
      select id, email, confirmed_at from subscriptions
      where vendor_id = :vendorId and confirmed_at is not null`,
      },
    },
    goesWith: 'vendors',
  },
};
