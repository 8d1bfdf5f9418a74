// How someone outside a company's team asks to edit its profile, and how its owners answer.
import {
  conflict,
  hours,
  mapPage,
  newId,
  notFound,
  paginate,
  succeeded,
  type Limit,
} from '@attestry/service-kit';
import { requireOpen } from '../../base/companies/host';
import { findByEitherId, lockVendor } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { grantEditing, notWaiting } from './grants';
import { waitsForOwner } from './policy';
import { presentEditRequest, requestInEvent } from './presenter';
import {
  editRequests,
  lockEditRequest,
  waitingForAccount,
  waitingForOwner,
  type EditRequest,
} from './store';

const requestsPerSender: Limit = { name: 'edit-requests', max: 10, window: hours(1) };

// Beyond it, a reason starts another request.
const longestReasons = 6000;

export function editRequestRoutes({ route, db, clock, limits, emit, settings }: Vendors) {
  route('POST /api/vendors/:uniqueId/edit-request', async ({ params, body, caller }) => {
    requireOpen(settings, 'edit requests');
    const vendor = await findByEitherId(db, params.uniqueId);
    if (vendor?.status !== 'listed') throw notFound('Profile');
    await limits.consume(requestsPerSender, caller.ip);
    await limits.consume(requestsPerSender, body.requesterEmail);

    await db.transaction(async (trx) => {
      await lockVendor(trx, vendor.id);
      const { requesterEmail, reason } = body;
      const request = { vendorId: vendor.id, requesterEmail, status: 'pending' } as const;
      const waiting = await editRequests(trx).where(request).orderBy('requestedAt');
      if (waiting.some((one) => one.reason.includes(reason))) return;
      const roomy = waiting.find((one) => one.reason.length + reason.length < longestReasons);
      if (roomy) {
        // Anyone can type any address, so a later reason never replaces an earlier one.
        const both = `${roomy.reason}\n\n${reason}`;
        await editRequests(trx).where({ id: roomy.id }).update({ reason: both });
        return;
      }

      const id = newId();
      await editRequests(trx).insert({ ...body, ...request, id, requestedAt: clock.now() });
      await emit(trx, 'edit-request.submitted', requestInEvent(await lockEditRequest(trx, id)));
    });
    return succeeded;
  });

  route('GET /api/vendors/:vendorId/edit-requests', async ({ caller: { company }, query }) => {
    const waiting =
      query.waitingFor === 'account'
        ? waitingForAccount(db, company.id, clock.now())
        : waitingForOwner(db, company.id);
    return mapPage(await paginate<EditRequest>(waiting, query), presentEditRequest);
  });

  route('POST /api/edit-requests/:editRequestId/decide', ({ params, body: { outcome }, caller }) =>
    db.transaction(async (trx) => {
      const request = await lockEditRequest(trx, params.editRequestId);
      // An owner learns of a request only once an admin has approved it.
      if (request.vendorId !== caller.company.id || request.status !== 'approved')
        throw notFound('Edit request');
      const isWithdrawal = request.awaitsAccount && outcome === 'declined';
      if (!waitsForOwner(request) && !isWithdrawal) {
        throw conflict('This request has already been answered.');
      }

      await editRequests(trx)
        .where({ id: request.id })
        .update({ outcome, ...notWaiting });
      const grant =
        outcome === 'confirmed' ? await grantEditing(trx, request, clock.now()) : undefined;
      if (!grant) {
        await emit(trx, 'edit-request.rejected', requestInEvent(request));
      } else if (!grant.couldEdit) {
        await emit(trx, 'edit-request.granted', {
          ...requestInEvent(request),
          ...grant,
          role: 'editor',
        });
      }
      const decided = presentEditRequest(await lockEditRequest(trx, request.id));
      return { ...decided, couldEdit: grant?.couldEdit ?? false };
    }),
  );
}
