import type { CitedDocument } from '@attestry/contracts/assessments';
import { currencyOf, findDocumentType } from '@attestry/contracts/catalog';
import type { DocumentFacts } from './store';

export const presentDocument = (document: DocumentFacts, now: Date): CitedDocument => ({
  id: document.id,
  title: document.title,
  category: document.category,
  categoryLabel: findDocumentType(document.category)?.label ?? document.category,
  fileName: document.fileName,
  fileSize: document.fileSize,
  issuer: document.issuer,
  issueDate: document.issueDate,
  expiryDate: document.expiryDate,
  ...currencyOf(document, now),
  visibility: document.visibility,
  uploadedAt: document.uploadedAt.toISOString(),
});
