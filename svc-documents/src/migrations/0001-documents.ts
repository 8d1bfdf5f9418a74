import type { Migration } from '@attestry/service-kit';

export const documents: Migration = {
  name: '0001-documents',
  sql: `
    -- A row comes before its bytes and goes after them, so no crash leaves bytes unaccounted for.
    create table files (
      id text primary key,
      file_name text not null,
      content_type text not null,
      file_size integer not null,
      sha256 text not null,
      scanned_at timestamptz,
      threat text,
      created_at timestamptz not null,
      -- Null while something needs the file.
      purge_at timestamptz
    );
    create index on files (purge_at) where purge_at is not null;

    create table documents (
      id text primary key,
      version integer not null,
      vendor_id text not null,
      assessment_id text,
      file_id text not null unique references files on delete cascade,
      title text not null,
      category text not null,
      issuer text,
      issue_date date,
      expiry_date date,
      visibility text not null,
      uploaded_by text not null,
      uploaded_at timestamptz not null,
      deleted_at timestamptz
    );
    create index on documents (vendor_id, uploaded_at);

    create table download_counts (
      document_id text not null references documents on delete cascade,
      month date not null,
      count integer not null,
      primary key (document_id, month)
    );

    create table access_requests (
      id text primary key,
      document_id text not null references documents on delete cascade,
      requester_vendor_id text not null,
      requester_account_id text not null,
      requester_email text not null,
      message text,
      status text not null,
      reason text,
      -- Asking again adds a row, and the earlier ones stay as the record.
      is_latest boolean not null,
      requested_at timestamptz not null,
      decided_by text,
      decided_at timestamptz,
      expires_at timestamptz
    );
    create index on access_requests (document_id);
    create unique index on access_requests (requester_vendor_id, document_id) where is_latest;

    create table feedback_attachments (
      id text primary key,
      file_id text not null unique references files on delete cascade,
      feedback_id text
    );
  `,
};
