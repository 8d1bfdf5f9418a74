import { findDocumentType, type Visibility } from './documents';
import { currencyOf, type DocumentDates } from './evidence';

/** What svc-documents holds of a document, and the two services that copy it. */
export interface DocumentFacts extends DocumentDates {
  id: string;
  title: string;
  category: string;
  fileName: string;
  fileSize: number;
  issuer: string | null;
  visibility: Visibility;
}

/** A document as every service shows it today. */
export function describeDocument(document: DocumentFacts, now: Date) {
  const type = findDocumentType(document.category);
  return {
    id: document.id,
    title: document.title,
    category: document.category,
    categoryLabel: type?.label ?? document.category,
    group: type?.group ?? 'Other',
    fileName: document.fileName,
    fileSize: document.fileSize,
    issuer: document.issuer,
    issueDate: document.issueDate,
    expiryDate: document.expiryDate,
    ...currencyOf(document, now),
    visibility: document.visibility,
    uploadedAt: document.uploadedAt.toISOString(),
  };
}
