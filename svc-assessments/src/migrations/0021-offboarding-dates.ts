import type { Migration } from '@attestry/service-kit';

export const offboardingDates: Migration = {
  name: '0021-offboarding-dates',
  sql: `
    -- When it last left the current suppliers. Null if it never was one, or left before this column.
    alter table suppliers add column offboarded_at timestamptz;
  `,
};
