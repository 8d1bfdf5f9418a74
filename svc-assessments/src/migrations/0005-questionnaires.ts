import type { Migration } from '@attestry/service-kit';

export const questionnaires: Migration = {
  name: '0005-questionnaires',
  sql: `
    create table questionnaires (
      id text primary key,
      vendor_id text not null,
      -- These three describe the newest version or, while that is 0, the draft.
      name text not null,
      version integer not null default 0,
      question_count integer not null,
      draft jsonb not null,
      unpublished_changes boolean not null default true,
      save_count integer not null default 0,
      next_question_id integer not null,
      archived boolean not null default false,
      updated_at timestamptz not null
    );
    create index questionnaires_by_vendor on questionnaires (vendor_id);

    create table questionnaire_versions (
      questionnaire_id text not null references questionnaires on delete cascade,
      version integer not null,
      name text not null,
      -- Sections and their questions, whole, as the API presents them.
      domains jsonb not null,
      question_count integer not null,
      published_at timestamptz not null,
      published_by text not null,
      primary key (questionnaire_id, version)
    );

    create function refuse_once_published() returns trigger language plpgsql as $$
    begin
      raise exception 'A published questionnaire version cannot be changed';
    end $$;
    create trigger frozen before update of version, name, domains on questionnaire_versions
      for each row execute function refuse_once_published();

    -- The answer to a free-text question.
    alter table answers add column text text;

    alter table revisions add column failed_must_pass integer[] not null default '{}';
    create trigger frozen_must_pass before update of failed_must_pass on revisions
      for each row execute function refuse_once_submitted();
    create index revisions_by_questionnaire on revisions (questionnaire_id, questionnaire_version);
  `,
};
