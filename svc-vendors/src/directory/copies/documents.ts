import type { DocumentFacts } from '@attestry/contracts/catalog';

export interface DocumentCopy extends DocumentFacts {
  /** This month's. */
  downloadCount: number | null;
}

export type DocumentInJson = Omit<DocumentCopy, 'uploadedAt'> & { uploadedAt: string };

export const documentFrom = (json: DocumentInJson): DocumentCopy => ({
  ...json,
  uploadedAt: new Date(json.uploadedAt),
});

/** The library of `wanted.vendor_id`, private documents included, oldest first, as one value. */
export const documentsSql = `(
  select coalesce(json_agg(json_build_object('id', id, 'title', title, 'category', category,
    'fileName', file_name, 'fileSize', file_size, 'issuer', issuer, 'issueDate', issue_date,
    'expiryDate', expiry_date, 'visibility', visibility, 'uploadedAt', uploaded_at,
    'downloadCount', download_count) order by uploaded_at, id), '[]')
  from document_copies it left join document_downloads on document_id = id and month = :month
  where it.vendor_id = wanted.vendor_id and is_on_profile)`;
