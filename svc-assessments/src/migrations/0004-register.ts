import type { Migration } from '@attestry/service-kit';

export const register: Migration = {
  name: '0004-register',
  sql: `
    alter table suppliers
      add column website text,
      add column service text,
      add column owner text,
      -- critical, high, medium or low.
      add column tier text,
      add column notes text,
      add column next_review_date date,
      -- Someone chose that date, so a change of tier or of schedule leaves it alone.
      add column review_date_is_chosen boolean not null default false;
    create index suppliers_by_review on suppliers (buyer_vendor_id, next_review_date)
      where next_review_date is not null;

    -- A tier without a row has the usual schedule.
    create table schedules (
      buyer_vendor_id text not null,
      tier text not null,
      months integer,
      automatic boolean not null,
      questionnaire_id text not null,
      days_to_answer integer not null,
      -- The account in whose name it sends.
      updated_by text not null,
      primary key (buyer_vendor_id, tier)
    );
  `,
};
