import { conflict, noCompany, notFound } from '@attestry/service-kit';
import { changeRequest } from '../access-requests/changes';
import { isOpen, openRequests, tellOwner } from '../access-requests/opening';
import { presentRequest } from '../access-requests/presenter';
import { findLatest, lockRequestsTo, type AccessRequest } from '../access-requests/store';
import { findListed } from '../documents/listing';
import { onRequestAmong, type Document } from '../documents/store';
import type { Documents } from '../service';
import { presenterFor, shares, statusOf } from './store';

/** A share is found by the caller's verified address. Its mail carries nothing that opens it. */
export function shareReaderRoutes(service: Documents) {
  const { route, db, clock, emit, call } = service;

  route('GET /api/vendors/:uniqueId/documents/shares', async ({ caller, params }) => {
    const owner = await findListed(service, params.uniqueId);
    if (!owner) throw notFound('Profile');
    const unopened = await shares(db)
      .where({
        vendorId: owner.id,
        email: caller.account.email,
        readerVendorId: null,
        revokedAt: null,
      })
      .where('expiresAt', '>', clock.now())
      .orderBy('position');
    const present = await presenterFor(db, unopened, clock.now());
    return unopened.map(present).filter(({ documents }) => documents.length > 0);
  });

  route('POST /api/document-shares/:shareId/open', async ({ caller, params, body }) => {
    const { account, company } = caller;
    const own = { id: params.shareId, email: account.email };
    const seen = await shares(db).where(own).first();
    if (!seen || !(await findListed(service, seen.vendorId))) throw notFound('Share');
    if (!company) throw noCompany();
    if (company.id === seen.vendorId) throw conflict('You can download these documents already.');
    const companies = await call('POST /internal/companies/lookup', {
      body: { ids: [company.id] },
    });

    return db.transaction(async (trx) => {
      await lockRequestsTo(trx, seen.vendorId);
      const now = clock.now();
      const share = (await shares(trx).where(own).first()) ?? seen;
      const status = statusOf(share, now);
      if (status === 'revoked' || status === 'expired') throw conflict('This share has ended.');
      if (status === 'opened' && share.readerVendorId !== company.id) {
        throw conflict('You have opened this share for another of your companies.');
      }

      const [held, taken, wanted]: [AccessRequest[], AccessRequest[], Document[]] = [[], [], []];
      for (const document of await onRequestAmong(trx, share.documentIds, now)) {
        const latest = await findLatest(trx, document.id, company.id, now);
        const lastsLonger =
          latest?.status === 'granted' && (latest.expiresAt ?? now) >= share.expiresAt;
        // Opened again, it must not bring back what has been revoked since.
        if (lastsLonger || status === 'opened') held.push(...(latest ? [latest] : []));
        else if (isOpen(latest)) taken.push(latest);
        else wanted.push(document);
      }

      const asker = { account, company, companies, now };
      const granted = [];
      for (const request of [...taken, ...(await openRequests(trx, asker, wanted, body))]) {
        granted.push(
          await changeRequest(trx, emit, request, {
            status: 'granted',
            grantedBy: 'share',
            shareId: share.id,
            stamp: share.stamp && request.documentIsPdf,
            expiresAt: share.expiresAt,
            decidedBy: null,
            decidedAt: now,
          }),
        );
      }
      await shares(trx).where(own).update({ readerVendorId: company.id });
      await tellOwner(trx, emit, asker, granted);
      return [...granted, ...held].map(presentRequest);
    });
  });
}
