import type { Migration } from '@attestry/service-kit';

export const documentCopies: Migration = {
  name: '0001-document-copies',
  sql: `
    -- Fed by events. A deleted document keeps its row, so that a late event cannot revive it.
    create table documents (
      id text primary key,
      version integer not null,
      vendor_id text not null,
      assessment_id text,
      title text not null,
      category text not null,
      file_name text not null,
      file_size integer not null,
      issuer text,
      issue_date date,
      expiry_date date,
      visibility text not null,
      uploaded_at timestamptz not null,
      deleted boolean not null
    );
    create index documents_by_vendor on documents (vendor_id);
    create index documents_by_assessment on documents (assessment_id)
      where assessment_id is not null;
  `,
};
