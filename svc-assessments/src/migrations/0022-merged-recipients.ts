import type { Migration } from '@attestry/service-kit';

export const mergedRecipients: Migration = {
  name: '0022-merged-recipients',
  sql: `
    -- A merged supplier's row leaves the board, and stays for the sake of its link and its findings.
    alter table campaign_recipients
      alter column supplier_id drop not null,
      add column merged_into text references campaign_recipients on delete cascade;
    create index campaign_recipients_by_line on campaign_recipients (merged_into);
  `,
};
