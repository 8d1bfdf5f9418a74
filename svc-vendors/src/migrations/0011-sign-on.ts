import type { Migration } from '@attestry/service-kit';

export const signOn: Migration = {
  name: '0011-sign-on',
  sql: `
    create table sign_on_providers (
      vendor_id text primary key references vendors on delete cascade,
      issuer text not null,
      client_id text not null,
      sealed_secret text not null,
      groups_claim text not null,
      owner_groups text[] not null,
      editor_groups text[] not null,
      viewer_groups text[] not null,
      default_role text,
      mode text not null default 'off',
      emergency_owner_id text references accounts on delete set null,
      last_test jsonb
    );

    create table sign_on_domains (
      id text primary key,
      vendor_id text not null references vendors on delete cascade,
      domain text not null,
      token text not null,
      proved_by text,
      proved_at timestamptz,
      asked_at timestamptz,
      unique (vendor_id, domain)
    );
    create unique index sign_on_domains_proved on sign_on_domains (domain)
      where proved_at is not null;

    -- Here and below, a row without a vendor_id is of the installation's provider.
    create table sign_on_identities (
      id text primary key,
      vendor_id text references sign_on_providers on delete cascade,
      issuer text not null,
      subject text not null,
      account_id text not null references accounts on delete cascade,
      is_admin boolean not null default false,
      signed_on_at timestamptz not null
    );
    create unique index on sign_on_identities (issuer, subject, coalesce(vendor_id, ''));
    create unique index on sign_on_identities (account_id, coalesce(vendor_id, ''));

    create table sign_on_attempts (
      key_hash text primary key,
      vendor_id text references sign_on_providers on delete cascade,
      purpose text not null,
      -- The sign-in that began a test or a confirmation.
      sign_in_id text,
      -- Whom the provider named, kept while a code is asked for.
      person jsonb,
      expires_at timestamptz not null
    );

    alter table sign_ins
      add column identity_id text references sign_on_identities on delete cascade;
    create index on sign_ins (identity_id) where identity_id is not null;
  `,
};
