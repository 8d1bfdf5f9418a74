import type { Migration } from '@attestry/service-kit';

export const privacy: Migration = {
  name: '0009-privacy',
  sql: `
    -- Its supplier's company was deleted. The id stays, since it leads to the evidence.
    alter table assessments add column target_purged boolean not null default false;
  `,
};
