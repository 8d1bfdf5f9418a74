import type { Tables } from '@attestry/service-kit';
import { ownDocuments } from '../documents/store';

export const accessRequestTables: Tables = {
  access_requests: {
    export: {
      'document-requests-received': {
        sql: `
      select it.id, document_id, requester_email, message, status, reason, requested_at,
        decided_at, expires_at
      from access_requests it join documents on documents.id = document_id
      where vendor_id = :vendorId`,
      },
      'document-requests-sent': {
        sql: `
      select it.id, document_id, requester_email, message, status, reason, requested_at,
        decided_at, expires_at, accepted_nda_id
      from access_requests it where requester_vendor_id = :vendorId`,
      },
    },
    erase: (trx, { vendorId }) =>
      trx('accessRequests')
        .where({ requesterVendorId: vendorId })
        .orWhereIn('documentId', ownDocuments(trx, vendorId).select('id'))
        .delete(),
  },
  approved_domains: {
    export: {
      'approved-domains': {
        sql: 'select id, domain, days from approved_domains where vendor_id = :vendorId',
      },
    },
    deleteBy: 'vendorId',
  },
};
