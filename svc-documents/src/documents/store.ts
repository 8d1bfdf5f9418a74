import { monthOf } from '@attestry/contracts';
import type { DocumentFacts } from '@attestry/contracts/catalog';
import { notFound, type Db, type Trx } from '@attestry/service-kit';
import { fileColumns, type StoredFile } from '../files/files';

export interface Document extends StoredFile, DocumentFacts {
  version: number;
  vendorId: string;
  assessmentId: string | null;
  deletedAt: Date | null;
  downloadCount: number;
}

const downloadCount = `coalesce(
  (select count from download_counts where document_id = documents.id and month = ?), 0
) as download_count`;

export const documents = (db: Db, now: Date) =>
  db('documents')
    .join('files', 'files.id', 'documents.fileId')
    .select('documents.*', ...fileColumns, db.raw(downloadCount, [monthOf(now)]));

/** A deleted document is found too, until it is purged. */
export const findDocument = (db: Db, id: string, now: Date) =>
  documents(db, now).where('documents.id', id).first<Document | undefined>();

export async function lockOwnDocument(trx: Trx, vendorId: string, id: string, now: Date) {
  const document = await documents(trx, now)
    .where({ 'documents.id': id, vendorId, deletedAt: null })
    .forUpdate('documents')
    .first<Document | undefined>();
  if (!document) throw notFound('Document');
  return document;
}

/** A company's own documents or, with an `assessmentId`, its evidence for that assessment. */
export const documentsOf = (db: Db, vendorId: string, assessmentId: string | null, now: Date) =>
  documents(db, now)
    .where({ vendorId, assessmentId, deletedAt: null })
    .orderBy('uploadedAt', 'desc')
    .orderBy('documents.id');

/** Those of these documents that their companies share on request, by title. */
export const onRequestAmong = (db: Db, ids: string[], now: Date): Promise<Document[]> =>
  documents(db, now)
    .whereIn('documents.id', ids)
    .where({ visibility: 'on_request', deletedAt: null })
    .orderBy(['title', 'documents.id']);

export async function updateDocument(trx: Trx, document: Document, changes: Partial<Document>) {
  const version = document.version + 1;
  await trx('documents')
    .where({ id: document.id })
    .update({ ...changes, version });
  return { ...document, ...changes, version };
}

export const countDownload = (trx: Trx, documentId: string, now: Date) =>
  trx('downloadCounts')
    .insert({ documentId, month: monthOf(now), count: 1 })
    .onConflict(['documentId', 'month'])
    .merge({ count: trx.raw('download_counts.count + 1') });

/** All of a company's, the deleted ones too. */
export const ownDocuments = (db: Db, vendorId: string) => db('documents').where({ vendorId });
