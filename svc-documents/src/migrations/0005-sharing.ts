import type { Migration } from '@attestry/service-kit';

export const sharing: Migration = {
  name: '0005-sharing',
  sql: `
    create table approved_domains (
      id text primary key,
      vendor_id text not null,
      domain text not null,
      days integer not null,
      unique (vendor_id, domain)
    );

    create table shares (
      id text primary key,
      position bigint generated always as identity,
      vendor_id text not null,
      email text not null,
      document_ids text[] not null,
      message text,
      stamp boolean not null,
      created_at timestamptz not null,
      expires_at timestamptz not null,
      -- The company that opened it, which it can be only once.
      reader_vendor_id text,
      revoked_at timestamptz
    );
    create index on shares (vendor_id, position);

    alter table access_requests
      -- The same for the documents that were asked for together.
      add column bundle_id text,
      -- domain or share, while nobody's decision has replaced that.
      add column granted_by text,
      add column share_id text references shares on delete set null,
      -- Rises whenever a grant's end is set.
      add column grant_version integer not null default 0;
    create index on access_requests (bundle_id);
    create index on access_requests (share_id) where share_id is not null;
  `,
};
