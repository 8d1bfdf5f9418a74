import type { Migration } from '@attestry/service-kit';

export const campaigns: Migration = {
  name: '0020-campaigns',
  sql: `
    create table campaigns (
      id text primary key,
      buyer_vendor_id text not null,
      title text not null,
      description text,
      cve text,
      questions jsonb not null,
      due_date date not null,
      created_by text not null,
      created_at timestamptz not null,
      closed_at timestamptz
    );
    create index campaigns_by_buyer on campaigns (buyer_vendor_id);

    create table campaign_recipients (
      id text primary key,
      campaign_id text not null references campaigns on delete cascade,
      supplier_id text not null references suppliers on delete cascade,
      -- As the supplier was addressed, whatever the buyer calls it since.
      target_company_name text not null,
      target_vendor_id text,
      target_contact_email text,
      mailing text not null default 'limit',
      mails integer not null default 0,
      asked_at timestamptz,
      mailed_at timestamptz,
      status text not null default 'no_reply',
      findings_assessment_id text references assessments on delete set null,
      unique (campaign_id, supplier_id)
    );
    create index campaign_recipients_by_supplier on campaign_recipients (supplier_id);
    create index campaign_recipients_by_company on campaign_recipients (target_vendor_id);
    create index campaign_recipients_by_address on campaign_recipients (target_contact_email);
    create index campaign_recipients_by_findings on campaign_recipients (findings_assessment_id);

    create table campaign_answers (
      id text primary key,
      position bigint generated always as identity,
      recipient_id text not null references campaign_recipients on delete cascade,
      status text not null,
      note text,
      answers jsonb not null,
      entered_by_buyer boolean not null,
      -- The supplier's company, if it gave the answer itself.
      vendor_id text,
      author text,
      created_at timestamptz not null
    );
    create index campaign_answers_by_recipient on campaign_answers (recipient_id, position);
    create index campaign_answers_by_company on campaign_answers (vendor_id);

    -- It has no questions, and only holds the findings that were raised from a campaign.
    alter table assessments add column findings_only boolean not null default false;
  `,
};
