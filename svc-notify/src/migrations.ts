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
  {
    name: '0003-webhooks',
    sql: `
      create table webhooks (
        id text primary key,
        vendor_id text not null,
        name text,
        url text not null,
        format text not null,
        events text[] not null,
        secret text not null,
        old_secret text,
        old_secret_until timestamptz,
        enabled boolean not null default true,
        failure text,
        failing_since timestamptz,
        last_delivered_at timestamptz,
        created_at timestamptz not null
      );
      create index on webhooks (vendor_id);

      create table webhook_deliveries (
        id text primary key,
        position bigint generated always as identity,
        webhook_id text not null references webhooks on delete cascade,
        event_id text not null,
        type text not null,
        -- Text, so that every try sends the same bytes.
        payload text not null,
        about_vendor_ids text[] not null,
        status text not null default 'pending',
        failures integer not null default 0,
        tries jsonb not null default '[]',
        due_at timestamptz,
        created_at timestamptz not null,
        unique (webhook_id, event_id)
      );
      create index on webhook_deliveries (webhook_id, position);
      create index on webhook_deliveries (due_at) where due_at is not null;
      create index on webhook_deliveries (created_at);
    `,
  },
  {
    name: '0004-mail-preferences',
    sql: `
      create table mail_preferences (
        account_id text primary key,
        -- Mail is addressed to addresses, so this follows the account's.
        email text not null,
        kinds jsonb not null,
        time_zone text not null
      );
      create index on mail_preferences (email);

      -- Its id is that of the mail that it stands for.
      create table digest_entries (
        id text primary key,
        account_id text not null references mail_preferences on delete cascade,
        title text not null,
        text text not null,
        link text not null,
        about_vendor_ids text[] not null,
        created_at timestamptz not null
      );
      create index on digest_entries (account_id, created_at);
    `,
  },
];
