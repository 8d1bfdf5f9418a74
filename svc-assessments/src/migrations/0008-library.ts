import type { Migration } from '@attestry/service-kit';

export const library: Migration = {
  name: '0008-library',
  sql: `
    create extension if not exists pg_trgm with schema public;

    -- A company's latest answer to each question. No other company ever reads it.
    create table library_answers (
      id text primary key,
      vendor_id text not null,
      -- Of the question's kind and wording, which may be too long for an index.
      wording_hash text not null,
      question text not null,
      kind text not null,
      -- The question's telling words, by which other wordings are compared.
      gist text not null,
      value text,
      text text,
      comment text,
      -- Otherwise it was written for the buyer of that assessment, even once that is gone.
      comment_for_anyone boolean not null,
      comment_assessment_id text references assessments on delete set null,
      document_ids text[] not null,
      -- profile, assessment or library.
      source text not null,
      assessment_id text references assessments on delete set null,
      answered_at timestamptz not null,
      search_text text not null,
      unique (vendor_id, wording_hash)
    );
    create index library_answers_by_source on library_answers (assessment_id);
    create index library_answers_by_comment on library_answers (comment_assessment_id);

    -- Where an assessment's last submitted revision answers a library question.
    create table library_uses (
      library_answer_id text not null references library_answers on delete cascade,
      assessment_id text not null references assessments on delete cascade,
      revision integer not null,
      question_id integer not null,
      primary key (library_answer_id, assessment_id)
    );
    create index library_uses_by_assessment on library_uses (assessment_id);

    -- Only ever added to. Both parties read it, so it says nothing of the library.
    create table amendments (
      id text primary key,
      position bigint generated always as identity,
      assessment_id text not null references assessments on delete cascade,
      revision integer not null,
      question_id integer not null,
      value_before text,
      text_before text,
      value text,
      text text,
      note text,
      sent_at timestamptz not null
    );
    create index amendments_by_answer on amendments (assessment_id, revision, question_id);
  `,
};
