import type { Migration } from '@attestry/service-kit';

export const migrations: Migration[] = [
  {
    name: '0001-notifications',
    sql: `
      create table notifications (
        id text primary key,
        event_id text not null,
        account_id text not null,
        type text not null,
        title text not null,
        text text not null,
        link text not null,
        created_at timestamptz not null,
        read_at timestamptz,
        unique (event_id, account_id)
      );
      create index on notifications (account_id, created_at);
      create index on notifications (created_at);

      -- What became of each mail, so that retrying an event repeats only the ones that failed.
      create table mails (
        id text primary key,
        outcome text not null,
        finished_at timestamptz not null
      );
      create index on mails (finished_at);

      create table invitation_deliveries (
        invitation_id text primary key,
        assessment_id text not null,
        version integer not null,
        changed_at timestamptz not null
      );
    `,
  },
  {
    name: '0002-privacy',
    sql: `
      -- The companies whose purge takes it too.
      alter table notifications add column about_vendor_ids text[] not null default '{}';
    `,
  },
];
