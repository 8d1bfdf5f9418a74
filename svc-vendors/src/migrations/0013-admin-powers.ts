import type { Migration } from '@attestry/service-kit';

export const adminPowers: Migration = {
  name: '0013-admin-powers',
  sql: `
    alter table accounts add column disabled_at timestamptz;
    -- Who asked and why, if the request to delete the company is an admin's.
    alter table vendors add column deletion_by_admin jsonb;
  `,
};
