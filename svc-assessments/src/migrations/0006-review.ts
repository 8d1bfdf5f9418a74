import type { Migration } from '@attestry/service-kit';

export const review: Migration = {
  name: '0006-review',
  sql: `
    -- The outcome of the standing decision. Null again once there are new answers to wait for or
    -- to read, so a completed assessment without one awaits its review.
    alter table assessments add column decision text;

    -- Why the revision before this one was sent back.
    alter table revisions
      add column returned_at timestamptz,
      add column returned_by text,
      add column return_message text,
      add column return_question_ids integer[] not null default '{}';

    -- Only ever added to. A column that names a person holds their address at the time.
    create table decisions (
      id text primary key,
      position bigint generated always as identity,
      assessment_id text not null references assessments on delete cascade,
      revision integer not null,
      -- approved, approved_with_conditions or rejected.
      outcome text not null,
      -- The buyer's alone.
      reason text not null,
      conditions text,
      -- The supplier is told the outcome and the conditions.
      shared boolean not null,
      decided_by text not null,
      decided_at timestamptz not null
    );
    create index decisions_by_assessment on decisions (assessment_id);

    create table findings (
      id text primary key,
      position bigint generated always as identity,
      assessment_id text not null references assessments on delete cascade,
      question_id integer,
      title text not null,
      description text,
      -- critical, high, medium or low.
      severity text not null,
      owner text not null,
      due_date date not null,
      -- open (the supplier's turn), answered (the buyer's), resolved, or accepted (as a risk).
      status text not null,
      -- Set while it is accepted. When that date has ended, it is open again.
      accepted_until date,
      -- When its due date or its acceptance next calls for a notice.
      check_at timestamptz,
      raised_by text not null,
      created_at timestamptz not null,
      updated_at timestamptz not null
    );
    create index findings_by_assessment on findings (assessment_id);
    create index findings_to_check on findings (check_at) where check_at is not null;

    -- The thread on an answer, or the history of a finding.
    create table review_messages (
      id text primary key,
      position bigint generated always as identity,
      assessment_id text not null references assessments on delete cascade,
      question_id integer,
      finding_id text references findings on delete cascade,
      -- comment; for a finding also edited, resolved, reopened, accepted or lapsed.
      kind text not null,
      -- requestor or target.
      side text not null,
      -- Null for what happened by itself.
      author text,
      text text not null,
      -- The buyer's alone.
      internal boolean not null,
      accepted_until date,
      created_at timestamptz not null,
      check ((question_id is null) <> (finding_id is null))
    );
    create index review_messages_by_assessment on review_messages (assessment_id, position);
  `,
};
