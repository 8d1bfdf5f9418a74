import type { Migration } from '@attestry/service-kit';

export const accounts: Migration = {
  name: '0001-accounts',
  sql: `
    create table accounts (
      id text primary key,
      email text not null unique,
      credential_hash text not null,
      is_admin boolean not null default false,
      first_name text,
      last_name text,
      country text,
      referral_source text,
      created_at timestamptz not null
    );
    create index accounts_admins on accounts (created_at) where is_admin;

    create table sign_ins (
      id text primary key,
      secret_hash text not null unique,
      account_id text not null references accounts on delete cascade,
      active_vendor_id text,
      created_at timestamptz not null,
      last_seen_at timestamptz not null
    );
    create index on sign_ins (account_id);

    create table verification_codes (
      email text not null,
      purpose text not null,
      code_hash text not null,
      tries integer not null,
      sent_at timestamptz not null,
      expires_at timestamptz not null,
      primary key (email, purpose)
    );

    create table proofs (
      holder text not null,
      email text not null,
      purpose text not null,
      is_used boolean not null default false,
      expires_at timestamptz not null,
      primary key (holder, email, purpose)
    );

    create table signups (
      token_hash text primary key,
      email text not null,
      first_name text not null,
      last_name text not null,
      country text not null,
      referral_source text not null,
      expires_at timestamptz not null
    );
    create index on signups (email);
  `,
};
