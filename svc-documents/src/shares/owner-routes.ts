// A share gives one address some documents for a period, without waiting to be asked.
import {
  conflict,
  days,
  invalidField,
  later,
  mapPage,
  newId,
  notFound,
  paginate,
  type Db,
  type Limit,
} from '@attestry/service-kit';
import { asEvents, changeRequest } from '../access-requests/changes';
import { accessRequests, lockRequestsTo, type AccessRequest } from '../access-requests/store';
import { findListed } from '../documents/listing';
import { onRequestAmong } from '../documents/store';
import { contentTypes } from '../file-types/judge';
import type { Files } from '../files/files';
import type { Documents } from '../service';
import { requireStampable } from '../stamps/stamping';
import { presenterFor, shares, type Share } from './store';

// Each mails a stranger.
const sharesMade: Limit = {
  name: 'document-shares',
  max: 100,
  window: days(1),
  message: 'You have shared many times today.',
};

export function shareOwnerRoutes(service: Documents, files: Files) {
  const { route, db, clock, limits, emit } = service;

  async function read(from: Db, vendorId: string, id: string) {
    const share = await shares(from).where({ id, vendorId }).first();
    if (!share) throw notFound('Share');
    return (await presenterFor(from, [share], clock.now()))(share);
  }

  route('GET /api/document-shares', async ({ caller, query }) => {
    const own = shares(db).where({ vendorId: caller.company.id }).orderBy('position', 'desc');
    const page = await paginate<Share>(own, query);
    return mapPage(page, await presenterFor(db, page.items, clock.now()));
  });

  route('POST /api/document-shares', async ({ caller, body, createOnce, audit }) => {
    const [vendorId, now] = [caller.company.id, clock.now()];
    const { email, stamp, message = null } = body;
    const documents = (await onRequestAmong(db, body.documentIds, now)).filter(
      (it) => it.vendorId === vendorId,
    );
    if (documents.length < new Set(body.documentIds).size) {
      throw invalidField('documentIds', 'Choose among the documents that you share on request');
    }
    const owner = await findListed(service, vendorId);
    if (!owner) throw conflict('You can share documents once your profile is listed.');
    for (const { id, contentType } of stamp ? documents : []) {
      if (contentType === contentTypes.pdf)
        await requireStampable(service, files, id, caller.account);
    }

    const titles = documents.map(({ title }) => title);
    audit({ target: titles.join(', ') });
    return db.transaction(async (trx) => {
      const { id } = await createOnce(trx, async () => {
        if (owner.standing !== 'host') await limits.consume(sharesMade, vendorId, trx);
        const [id, expiresAt] = [newId(), later(now, days(body.days))];
        const documentIds = documents.map((document) => document.id);
        await shares(trx).insert({
          id,
          vendorId,
          email,
          documentIds,
          message,
          stamp,
          createdAt: now,
          expiresAt,
        });
        await emit(trx, 'document-access.shared', {
          vendorId,
          email,
          titles,
          message,
          expiresAt: expiresAt.toISOString(),
        });
        return id;
      });
      return read(trx, vendorId, id);
    });
  });

  route('POST /api/document-shares/:shareId/revoke', ({ caller, params: { shareId } }) =>
    db.transaction(async (trx) => {
      const vendorId = caller.company.id;
      await lockRequestsTo(trx, vendorId);
      const now = clock.now();
      await shares(trx)
        .where({ id: shareId, vendorId, revokedAt: null })
        .update({ revokedAt: now });

      const granted = (await accessRequests(trx, now)
        .where({ shareId, vendorId, status: 'granted' })
        .where('expiresAt', '>', now)
        .orderBy('title')) as AccessRequest[];
      for (const event of asEvents(granted)) {
        await changeRequest(trx, emit, event, {
          status: 'revoked',
          expiresAt: now,
          decidedBy: caller.account.id,
          decidedAt: now,
        });
        await emit(trx, 'document-access.revoked', event);
      }
      return read(trx, vendorId, shareId);
    }),
  );
}
