import type { Migration } from '@attestry/service-kit';

export const hostCompany: Migration = {
  name: '0012-host-company',
  sql: `
    -- Set for the host alone: a hash of the HOST_COMPANY that made it so.
    alter table vendors add column host_setting text;
    create unique index vendors_one_host on vendors ((true)) where host_setting is not null;

    create table invited_guests (
      email_hash text primary key,
      expires_at timestamptz not null
    );
  `,
};
