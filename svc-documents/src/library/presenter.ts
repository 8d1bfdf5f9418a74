import { currencyOf, findDocumentType } from '@attestry/contracts/catalog';
import type { OwnDocument } from '@attestry/contracts/documents';
import type { EventPayload } from '@attestry/contracts/events';
import type { Document } from './store';

export function presentDocument(document: Document, now: Date): OwnDocument {
  const type = findDocumentType(document.category);
  return {
    ...document,
    categoryLabel: type?.label ?? document.category,
    group: type?.group ?? 'Other',
    ...currencyOf(document, now),
    uploadedAt: document.uploadedAt.toISOString(),
  };
}

export const documentState = (document: Document): EventPayload<'document.changed'> => ({
  ...document,
  documentId: document.id,
  uploadedAt: document.uploadedAt.toISOString(),
  deleted: document.deletedAt !== null,
});
