import type { Migration } from '@attestry/service-kit';

export const publishedAnswers: Migration = {
  name: '0019-published-answers',
  sql: `
    -- The words that the owner chose, which nothing that the library learns later can change.
    create table published_answers (
      -- The library answer's. A withdrawn one keeps its row, so that its version only rises.
      id text primary key,
      vendor_id text not null,
      version integer not null,
      published jsonb,
      search_text text not null
    );
    create index on published_answers (vendor_id);
  `,
};
