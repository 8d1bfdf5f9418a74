import type { AccessRequestStatus } from '@attestry/contracts/documents';
import { lockNamed, notFound, type Db, type Trx } from '@attestry/service-kit';
import type { Knex } from 'knex';

export interface AccessRequest {
  id: string;
  documentId: string;
  documentTitle: string;
  vendorId: string;
  requesterVendorId: string;
  requesterAccountId: string;
  requesterEmail: string;
  message: string | null;
  status: AccessRequestStatus;
  reason: string | null;
  isLatest: boolean;
  requestedAt: Date;
  decidedAt: Date | null;
  expiresAt: Date | null;
  stamp: boolean;
  acceptedNdaId: string | null;
  bundleId: string | null;
  grantedBy: 'domain' | 'share' | null;
  shareId: string | null;
  grantVersion: number;
  waitingWith: string[];
  documentIsPdf: boolean;
  documentIsPrivate: boolean;
}

// A grant ends by the clock alone, so no job has to run on time for access to stop.
const currentStatus = `case when status = 'granted' and expires_at <= ? then 'expired' else status end`;

const waitingWith = `array(
  select its.title from access_requests other join documents its on its.id = other.document_id
  where other.bundle_id = access_requests.bundle_id and other.id <> access_requests.id
    and other.status = 'pending' and its.deleted_at is null and its.visibility <> 'private'
  order by 1) as waiting_with`;

export const accessRequests = (db: Db, now: Date) =>
  db('accessRequests')
    .join('documents', 'documents.id', 'accessRequests.documentId')
    .join('files', 'files.id', 'documents.fileId')
    .whereNull('deletedAt')
    .select(
      ...['accessRequests.id', 'documentId', 'title as documentTitle', 'vendorId', 'message'],
      ...['requesterVendorId', 'requesterAccountId', 'requesterEmail', 'reason', 'isLatest'],
      ...['requestedAt', 'decidedAt', 'expiresAt', 'stamp', 'acceptedNdaId'],
      ...['bundleId', 'grantedBy', 'shareId', 'grantVersion'],
      db.raw(waitingWith),
      db.raw(`content_type = 'application/pdf' as document_is_pdf`),
      db.raw(`visibility = 'private' as document_is_private`),
      db.raw(`${currentStatus} as status`, [now]),
    );

const newestFirst = (query: Knex.QueryBuilder) =>
  query.orderBy('requestedAt', 'desc').orderBy('accessRequests.id');

export const findLatest = (db: Db, documentId: string, requesterVendorId: string, now: Date) =>
  accessRequests(db, now)
    .where({ documentId, requesterVendorId, isLatest: true })
    .first<AccessRequest | undefined>();

/** Whether the last grant to this company, current or not, was for stamped copies. */
export async function wasGrantedStamped(db: Db, documentId: string, requesterVendorId: string) {
  const grants = db('accessRequests')
    .where({ documentId, requesterVendorId })
    .whereNotNull('expiresAt');
  const last = await grants
    .orderBy('decidedAt', 'desc')
    .first<{ stamp: boolean } | undefined>('stamp');
  return last?.stamp ?? false;
}

export async function getReceived(db: Db, vendorId: string, id: string, now: Date) {
  const request = await accessRequests(db, now)
    .where({ 'accessRequests.id': id, vendorId })
    .first<AccessRequest | undefined>();
  if (!request) throw notFound('Request');
  return request;
}

/** The other requests that `waitingWith` names. */
export async function waitingBeside(db: Db, { id, bundleId }: AccessRequest, now: Date) {
  if (!bundleId) return [];
  return (await accessRequests(db, now)
    .where({ bundleId, status: 'pending' })
    .whereNot({ 'accessRequests.id': id })
    .whereNot({ visibility: 'private' })
    .orderBy('title')) as AccessRequest[];
}

/** Every change to the requests for a company's documents holds this lock, so each sees the one before it. */
export async function lockRequestsTo(trx: Trx, vendorId: string) {
  await lockNamed(trx, `requests to ${vendorId}`);
}

export function sentBy(db: Db, requesterVendorId: string, vendorId: string | null, now: Date) {
  const query = accessRequests(db, now)
    .where({ requesterVendorId, isLatest: true })
    .whereNot({ visibility: 'private' });
  if (vendorId) query.where({ vendorId });
  return newestFirst(query);
}

export function receivedBy(
  db: Db,
  vendorId: string,
  { status, documentId }: { status?: AccessRequestStatus | null; documentId?: string | null },
  now: Date,
) {
  const query = accessRequests(db, now).where({ vendorId });
  if (documentId) query.where({ documentId });
  if (status) query.whereRaw(`${currentStatus} = ?`, [now, status]);
  return newestFirst(query.orderByRaw(`access_requests.status = 'pending' desc`));
}
