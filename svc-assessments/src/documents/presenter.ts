import { hasEnded } from '@attestry/contracts';
import type { CitedDocument } from '@attestry/contracts/assessments';
import { findDocumentType } from '@attestry/contracts/catalog';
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
  expired: document.expiryDate !== null && hasEnded(document.expiryDate, now),
  visibility: document.visibility,
  uploadedAt: document.uploadedAt.toISOString(),
});
