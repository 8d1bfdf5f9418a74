import { monthOf } from '@attestry/contracts';
import type { Visibility } from '@attestry/contracts/catalog';
import type { Db } from '@attestry/service-kit';

export interface DocumentCopy {
  id: string;
  vendorId: string;
  title: string;
  category: string;
  fileName: string;
  fileSize: number;
  issuer: string | null;
  issueDate: string | null;
  expiryDate: string | null;
  visibility: Visibility;
  uploadedAt: Date;
  /** This month's. */
  downloadCount: number | null;
}

/** The documents in these companies' libraries, private ones included, oldest first. */
export const documentsOf = (db: Db, vendorIds: string[], now: Date) =>
  db('documentCopies')
    .leftJoin('documentDownloads', (join) =>
      join.on('documentId', 'id').andOnVal('month', monthOf(now)),
    )
    .whereIn('documentCopies.vendorId', vendorIds)
    .where({ isOnProfile: true })
    .orderBy(['uploadedAt', 'id'])
    .select<DocumentCopy[]>('documentCopies.*', 'downloadCount');
