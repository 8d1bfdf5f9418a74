import { setTimeout as sleep } from 'node:timers/promises';
import type { DocumentFacts } from '@attestry/contracts/catalog';
import { seconds, type Db, type Tables } from '@attestry/service-kit';

export interface DocumentCopy extends DocumentFacts {
  version: number;
  vendorId: string;
  assessmentId: string | null;
  deleted: boolean;
}

/** False if a newer version is held already. */
export async function saveCopy(db: Db, copy: DocumentCopy): Promise<boolean> {
  const saved = await db('documents')
    .insert(copy)
    .onConflict('id')
    .merge()
    .where('documents.version', '<=', copy.version)
    .returning('id');
  return saved.length > 0;
}

export const findCopies = async (db: Db, ids: string[]): Promise<DocumentCopy[]> =>
  ids.length === 0 ? [] : db<DocumentCopy>('documents').whereIn('id', ids);

const patience = seconds(3);
const pause = 100;

// The copy follows an upload by a moment, and a person may cite the file within that moment.
export async function awaitCopies(db: Db, ids: string[]) {
  for (let waited = 0; ; waited += pause) {
    const copies = await findCopies(db, ids);
    if (copies.length === ids.length || waited >= patience) return copies;
    await sleep(pause);
  }
}

/** One of the company's own documents, or one that it uploaded for this same assessment. */
export const isCitable = (
  copy: DocumentCopy,
  vendorId: string | null,
  assessmentId: string | null,
) =>
  copy.vendorId === vendorId &&
  !copy.deleted &&
  (copy.assessmentId === null || copy.assessmentId === assessmentId);

/** A company's undeleted documents among `ids`, and any it uploaded for `assessmentId`. */
export const currentDocuments = (
  db: Db,
  vendorId: string,
  ids: string[],
  assessmentId?: string,
): Promise<DocumentCopy[]> =>
  db<DocumentCopy>('documents')
    .where({ vendorId, deleted: false })
    .where((either) => {
      either.whereIn('id', ids);
      if (assessmentId) either.orWhere({ assessmentId });
    })
    .orderBy(['uploadedAt', 'id']);

/** Those of `ids` that any answer of the company may cite: not what it uploaded for one assessment. */
export async function reusableAmong(db: Db, vendorId: string, ids: string[]) {
  const copies = await findCopies(db, ids);
  return new Set(copies.filter((copy) => isCitable(copy, vendorId, null)).map(({ id }) => id));
}

/** What a visitor to its profile is shown, if it is listed. */
export const documentsOnProfile = (db: Db, vendorId: string): Promise<DocumentCopy[]> =>
  db<DocumentCopy>('documents')
    .where({ vendorId, deleted: false, assessmentId: null })
    .whereNot({ visibility: 'private' });

export const documentCopyTables: Tables = {
  documents: { notExported: 'It is a copy of what svc-documents exports.', deleteBy: 'vendorId' },
};
