import type { Migration } from '@attestry/service-kit';

export const trustPage: Migration = {
  name: '0010-trust-page',
  sql: `
    alter table vendors add column slug text, add column logo_id text;

    -- A company's present address, the one that waits for an admin, and those that it has had.
    create table profile_addresses (
      slug text primary key,
      vendor_id text not null references vendors on delete cascade,
      -- Links to it may be out there, so it leads to this company for good.
      was_public boolean not null default false
    );
    create index on profile_addresses (vendor_id);

    create table logos (
      id text primary key,
      vendor_id text not null references vendors on delete cascade,
      png bytea not null
    );
    create index on logos (vendor_id);

    alter table partners
      add column is_subprocessor boolean not null default false,
      add column location text;

    create table profile_updates (
      id text primary key,
      position bigint generated always as identity,
      vendor_id text not null references vendors on delete cascade,
      title text not null,
      text text,
      -- The list as it stood, if this update told of it.
      subprocessors jsonb,
      posted_at timestamptz not null
    );
    create index on profile_updates (vendor_id, position);

    create table subscriptions (
      id text primary key,
      vendor_id text not null references vendors on delete cascade,
      email text not null,
      confirm_token_hash text not null unique,
      -- Every mail carries it, so it is kept as it is. It can only end the subscription.
      leave_token text not null unique,
      confirmed_at timestamptz,
      -- Null once it is confirmed.
      expires_at timestamptz,
      unique (vendor_id, email)
    );

    -- A copy of what svc-assessments owns. A withdrawn one stays, to outrank a late older version.
    create table answer_copies (
      id text primary key,
      version integer not null,
      vendor_id text not null,
      published jsonb,
      question_key text not null,
      answer_key text not null
    );
    create index on answer_copies (vendor_id) where published is not null;

    -- A copy of what svc-documents owns.
    create table grant_copies (
      id text primary key,
      version integer not null,
      document_id text not null,
      vendor_id text not null,
      reader_vendor_id text not null,
      expires_at timestamptz not null
    );
    create index on grant_copies (reader_vendor_id, vendor_id);
  `,
};
