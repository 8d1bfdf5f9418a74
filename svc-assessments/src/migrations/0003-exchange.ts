import type { Migration } from '@attestry/service-kit';

export const exchange: Migration = {
  name: '0003-exchange',
  sql: `
    create table suppliers (
      id text primary key,
      buyer_vendor_id text not null,
      -- The supplier's own company here, once that is known.
      vendor_id text,
      name text not null,
      name_key text not null,
      contact_name text,
      contact_email text,
      search_text text not null,
      created_at timestamptz not null,
      unique (buyer_vendor_id, vendor_id)
    );
    create index suppliers_by_name on suppliers (buyer_vendor_id, name_key);
    -- Two companies may share a name; two rows known by nothing else may not.
    create unique index suppliers_known_by_name on suppliers (buyer_vendor_id, name_key)
      where vendor_id is null;

    create table assessments (
      id text primary key,
      position bigint generated always as identity,
      supplier_id text not null references suppliers,
      requestor_vendor_id text not null,
      target_vendor_id text,
      target_company_name text not null,
      target_contact_name text not null,
      target_contact_email text,
      search_text text not null,
      notes text,
      status text not null,
      -- The number of its current revision.
      revision integer not null,
      due_date date,
      decline_reason text,
      created_by text not null,
      created_at timestamptz not null,
      invited_at timestamptz,
      started_at timestamptz,
      closed_at timestamptz,
      expires_at timestamptz,
      remind_at timestamptz,
      check (target_vendor_id is not null or target_contact_email is not null)
    );
    create index assessments_sent on assessments (requestor_vendor_id, created_at);
    create index assessments_received on assessments (target_vendor_id, created_at);
    create index assessments_unbound on assessments (target_contact_email)
      where target_vendor_id is null;
    create index assessments_by_supplier on assessments (supplier_id);
    create index assessments_expiring on assessments (expires_at)
      where status in ('invited', 'in_progress');
    create index assessments_to_remind on assessments (remind_at) where remind_at is not null;

    create table revisions (
      assessment_id text not null references assessments on delete cascade,
      revision integer not null,
      questionnaire_id text not null,
      questionnaire_version integer not null,
      total_questions integer not null,
      completed_questions integer not null default 0,
      submitted_at timestamptz,
      submitted_by text,
      final_score integer,
      overall_grade text,
      risk_level text,
      maturity_score integer,
      domain_scores jsonb not null default '[]',
      primary key (assessment_id, revision)
    );

    create table answers (
      assessment_id text not null,
      revision integer not null,
      question_id integer not null,
      value text,
      comment text,
      document_ids text[] not null,
      updated_at timestamptz not null,
      updated_by text not null,
      primary key (assessment_id, revision, question_id),
      foreign key (assessment_id, revision) references revisions on delete cascade
    );

    -- What a revision cited or had attached, as each document was at submission.
    create table submitted_documents (
      assessment_id text not null,
      revision integer not null,
      document_id text not null,
      attached boolean not null,
      title text not null,
      category text not null,
      file_name text not null,
      file_size integer not null,
      issuer text,
      issue_date date,
      expiry_date date,
      visibility text not null,
      uploaded_at timestamptz not null,
      primary key (assessment_id, revision, document_id),
      foreign key (assessment_id, revision) references revisions on delete cascade
    );
    create index submitted_documents_by_document on submitted_documents (document_id);

    -- A buyer relies on what was submitted, so not even a faulty release may rewrite it.
    create function refuse_once_submitted() returns trigger language plpgsql
    set search_path from current as $$
    begin
      if exists (
        select from revisions
        where assessment_id = new.assessment_id and revision = new.revision
          and submitted_at is not null
      ) then
        raise exception 'A submitted revision cannot be changed';
      end if;
      return new;
    end $$;
    create trigger frozen before insert or update on answers
      for each row execute function refuse_once_submitted();
    create trigger frozen before update on submitted_documents
      for each row execute function refuse_once_submitted();
    create trigger frozen before update of questionnaire_id, questionnaire_version, submitted_at,
      final_score, overall_grade, risk_level, maturity_score, domain_scores on revisions
      for each row execute function refuse_once_submitted();

    create table links (
      token_hash text primary key,
      assessment_id text not null references assessments on delete cascade,
      created_at timestamptz not null
    );
    create index links_by_assessment on links (assessment_id);

    -- One for each invitation mail. Its status and version are copied from events.
    create table invitations (
      id text primary key,
      position bigint generated always as identity,
      assessment_id text not null references assessments on delete cascade,
      status text not null default 'queued',
      version integer,
      requested_at timestamptz not null,
      updated_at timestamptz not null
    );
    create index invitations_by_assessment on invitations (assessment_id);
  `,
};
