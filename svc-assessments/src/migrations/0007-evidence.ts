import type { Migration } from '@attestry/service-kit';

export const evidence: Migration = {
  name: '0007-evidence',
  sql: `
    -- Worked out at submission, from the documents as they were cited.
    alter table revisions add column evidence_steps jsonb not null default '[]';

    -- When its evidence-backed score next falls, which its buyer is told.
    alter table assessments add column lapse_at timestamptz;
    create index assessments_lapsing on assessments (lapse_at) where lapse_at is not null;

    -- When its owner is next warned that it runs out.
    alter table documents add column notice_at timestamptz;
    create index documents_to_notice on documents (notice_at) where notice_at is not null;

    -- The best that buyers could have seen since they were last told, and when to compare again.
    alter table profiles
      add column watched_score integer,
      add column watched_evidence_score integer,
      add column watch_at timestamptz;
    create index profiles_to_watch on profiles (watch_at) where watch_at is not null;
    create index suppliers_by_vendor on suppliers (vendor_id) where vendor_id is not null;

    -- The buyer's alone. A document's bytes never change, so a review holds for later revisions.
    create table evidence_reviews (
      assessment_id text not null references assessments on delete cascade,
      document_id text not null,
      -- accepted or rejected.
      verdict text not null,
      note text,
      reviewed_by text not null,
      reviewed_at timestamptz not null,
      primary key (assessment_id, document_id)
    );
  `,
};
