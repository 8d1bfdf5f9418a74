import type { Migration } from '@attestry/service-kit';

export const largePortfolios: Migration = {
  name: '0010-large-portfolios',
  sql: `
    -- A prefix, because the whole text can outgrow an index entry.
    create index suppliers_in_order on suppliers (buyer_vendor_id, left(search_text, 200), id);

    -- These find what needs a buyer's attention without reading all that does not.
    create index assessments_by_state on assessments (requestor_vendor_id, status, decision)
      include (id, supplier_id, position);
    create index assessments_decided on assessments (supplier_id, position)
      where decision is not null;
    create index findings_unresolved on findings (assessment_id) where status <> 'resolved';
    create index review_messages_from_suppliers on review_messages (assessment_id)
      where question_id is not null and side = 'target';
  `,
};
