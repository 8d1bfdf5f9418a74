import type { Migration } from '@attestry/service-kit';

export const selfAssessments: Migration = {
  name: '0002-self-assessments',
  sql: `
    create table profiles (
      vendor_id text primary key,
      -- Counts submissions, and orders the events that report them.
      version integer not null,
      questionnaire_version integer not null,
      assessed_at timestamptz not null
    );

    create table profile_answers (
      vendor_id text not null references profiles on delete cascade,
      question_id integer not null,
      value text not null,
      comment text,
      document_ids text[] not null,
      updated_at timestamptz not null,
      updated_by text not null,
      primary key (vendor_id, question_id)
    );

    create table profile_scores (
      vendor_id text not null references profiles on delete cascade,
      version integer not null,
      questionnaire_version integer not null,
      overall_score integer not null,
      letter_grade text not null,
      at timestamptz not null,
      primary key (vendor_id, version)
    );
  `,
};
