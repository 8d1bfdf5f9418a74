import type { Migration } from '@attestry/service-kit';

export const moderation: Migration = {
  name: '0003-moderation',
  sql: `
    create table edit_requests (
      id text primary key,
      vendor_id text not null references vendors on delete cascade,
      requester_name text not null,
      requester_company text,
      requester_email text not null,
      reason text not null,
      status text not null,
      outcome text,
      -- Confirmed for an address that has no account yet.
      awaits_account boolean not null default false,
      requested_at timestamptz not null,
      responded_at timestamptz
    );
    create index on edit_requests (vendor_id);
    create index on edit_requests (requester_email);

    create table feedback (
      id text primary key,
      type text not null,
      title text not null,
      description text not null,
      email text,
      feature text,
      bug_url text,
      attachment_id text,
      attachment_filename text,
      status text not null,
      created_at timestamptz not null
    );

    create table audit_log (
      id text primary key,
      account_id text not null,
      account_email text not null,
      action text not null,
      subject jsonb not null,
      at timestamptz not null
    );
    create index on audit_log (at);
  `,
};
