import type { DocumentShare } from '@attestry/contracts/documents';
import type { Db } from '@attestry/service-kit';
import { onRequestAmong } from '../documents/store';

export interface Share {
  id: string;
  position: number;
  vendorId: string;
  email: string;
  documentIds: string[];
  message: string | null;
  stamp: boolean;
  createdAt: Date;
  expiresAt: Date;
  readerVendorId: string | null;
  revokedAt: Date | null;
}

export const shares = (db: Db) => db<Share>('shares');

export function statusOf(share: Share, now: Date): DocumentShare['status'] {
  if (share.revokedAt) return 'revoked';
  if (share.expiresAt <= now) return 'expired';
  return share.readerVendorId ? 'opened' : 'sent';
}

export async function presenterFor(db: Db, shown: Share[], now: Date) {
  const documents = await onRequestAmong(
    db,
    [...new Set(shown.flatMap((it) => it.documentIds))],
    now,
  );
  return (share: Share): DocumentShare => ({
    ...share,
    documents: documents.filter(({ id }) => share.documentIds.includes(id)),
    status: statusOf(share, now),
    createdAt: share.createdAt.toISOString(),
    expiresAt: share.expiresAt.toISOString(),
  });
}
