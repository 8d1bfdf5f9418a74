import type { Migration } from '@attestry/service-kit';

export const companies: Migration = {
  name: '0002-companies',
  sql: `
    create extension if not exists pg_trgm with schema public;
    create extension if not exists unaccent with schema public;

    create table vendors (
      id text primary key,
      unique_id text not null unique,
      company_name text not null,
      industry text,
      company_size text,
      website text,
      description text,
      location text,
      contact_name text,
      contact_email text,
      frameworks text[] not null default '{}',
      status text not null,
      pending_changes jsonb,
      review_note text,
      invitation_limit_lifted boolean not null default false,
      created_at timestamptz not null,
      updated_at timestamptz not null,

      -- Derived from the columns above: in lower case and without accents.
      name_key text not null default '',
      search_text text not null default '',
      website_host text,

      -- A copy of what svc-assessments owns.
      score_version integer not null default 0,
      overall_score integer,
      letter_grade text,
      risk_level text,
      assessed_at timestamptz,
      domain_scores jsonb not null default '[]',
      achievements jsonb not null default '[]'
    );
    create index vendors_search on vendors using gin (search_text gin_trgm_ops);
    create index vendors_by_score on vendors (overall_score desc nulls last, name_key, id)
      where status = 'listed';
    create index vendors_by_age on vendors (created_at desc, id) where status = 'listed';
    create index vendors_by_update on vendors (updated_at desc, id) where status = 'listed';
    create index vendors_by_name on vendors (name_key, id);
    create index vendors_by_host on vendors (website_host);

    create table memberships (
      account_id text not null references accounts on delete cascade,
      vendor_id text not null references vendors on delete cascade,
      role text not null,
      edit_request_id text,
      created_at timestamptz not null,
      primary key (account_id, vendor_id)
    );
    create index on memberships (vendor_id, created_at);

    create table partners (
      id text primary key,
      position bigint generated always as identity,
      vendor_id text not null references vendors on delete cascade,
      partner_name text not null,
      name_key text not null,
      partner_type text,
      description text,
      unique (vendor_id, name_key)
    );

    -- A copy of what svc-documents owns. A deleted one stays, to outrank a late older version.
    create table document_copies (
      id text primary key,
      version integer not null,
      vendor_id text not null,
      is_on_profile boolean not null,
      title text not null,
      category text not null,
      file_name text not null,
      file_size bigint not null,
      issuer text,
      issue_date date,
      expiry_date date,
      visibility text not null,
      uploaded_at timestamptz not null
    );
    create index on document_copies (vendor_id) where is_on_profile;

    create table document_downloads (
      document_id text not null,
      month date not null,
      vendor_id text not null,
      download_count bigint not null,
      primary key (document_id, month)
    );

    create table monthly_activity (
      vendor_id text not null,
      month date not null,
      views bigint not null default 0,
      downloads bigint not null default 0,
      primary key (vendor_id, month)
    );
  `,
};
