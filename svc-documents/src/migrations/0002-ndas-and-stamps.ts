import type { Migration } from '@attestry/service-kit';

export const ndasAndStamps: Migration = {
  name: '0002-ndas-and-stamps',
  sql: `
    -- A wording is never edited. An empty one withdraws the NDA.
    create table ndas (
      id text primary key,
      vendor_id text not null,
      version integer not null,
      text text not null,
      created_at timestamptz not null,
      unique (vendor_id, version)
    );

    -- These two are records, so they hold names as they were and outlive the document.
    create table nda_acceptances (
      id text primary key,
      position bigint generated always as identity,
      nda_id text not null references ndas on delete cascade,
      document_title text not null,
      reader_vendor_id text not null,
      reader_company_name text not null,
      reader_email text not null,
      accepted_at timestamptz not null
    );
    create index on nda_acceptances (nda_id, reader_vendor_id);

    create table downloads (
      id text primary key,
      position bigint generated always as identity,
      vendor_id text not null,
      document_id text not null,
      document_title text not null,
      -- grant, evidence or admin. The reader is null for an admin.
      basis text not null,
      reader_vendor_id text,
      reader_email text,
      stamped boolean not null,
      at timestamptz not null
    );
    create index on downloads (vendor_id, position);

    alter table access_requests
      add column accepted_nda_id text references ndas on delete set null,
      add column stamp boolean not null default false;
  `,
};
