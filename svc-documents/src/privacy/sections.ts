import type { ExportSections } from '@attestry/service-kit';

export const exportSections: ExportSections = {
  documents: {
    sql: `
      select documents.id, assessment_id, title, category, issuer, issue_date, expiry_date,
        visibility, file_name, content_type, file_size, uploaded_at, deleted_at
      from documents join files on files.id = file_id where vendor_id = :vendorId`,
  },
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
  'document-downloads': {
    sql: `
      select id, document_id, document_title, basis, reader_email, stamped, at
      from downloads where vendor_id = :vendorId`,
  },
  ndas: {
    sql: 'select id, version, text, created_at from ndas where vendor_id = :vendorId',
    pageSize: 50,
  },
  'nda-acceptances': {
    sql: `
      select it.id, nda_id, document_title, reader_company_name, reader_email, accepted_at
      from nda_acceptances it join ndas on ndas.id = nda_id where vendor_id = :vendorId`,
  },
  'ndas-accepted': {
    sql: `
      select it.id, nda_id, text, document_title, reader_email, accepted_at
      from nda_acceptances it join ndas on ndas.id = nda_id where reader_vendor_id = :vendorId`,
    pageSize: 50,
  },
};
