import type { Migration } from '@attestry/service-kit';

export const evidence: Migration = {
  name: '0005-evidence',
  sql: `
    -- Part of the copy of the score.
    alter table vendors add column evidence_steps jsonb not null default '[]';
  `,
};
