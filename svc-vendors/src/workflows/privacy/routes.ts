// A company's export and its deletion, which waits a week so that it can be undone.
import { daysToUndoDeletion } from '@attestry/contracts';
import { conflict, days, later, readExportPage, succeeded, type Trx } from '@attestry/service-kit';
import {
  companyInEvent,
  getVendor,
  lockVendor,
  updateVendor,
  type Vendor,
} from '../../base/companies/store';
import { relisted, unlisted } from '../../directory/profiles/leaving';
import { confirmWithBothFactors } from '../../identity/sign-in/confirmation';
import type { Vendors } from '../../service';

// A company learns what an admin did, but not which admin.
const anAdmin = 'An admin';

export function privacyRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;

  /** An admin's request takes over an owner's, and keeps its date. */
  const requestDeletion = (
    vendorId: string,
    by: string,
    deletionByAdmin: Vendor['deletionByAdmin'] = null,
  ) =>
    db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, vendorId);
      const purgeAt = vendor.purgeAt ?? later(clock.now(), days(daysToUndoDeletion));
      const reply = { deletionAt: purgeAt.toISOString() };
      if (vendor.purgeAt && (!deletionByAdmin || vendor.deletionByAdmin)) return reply;

      const warnOfPurgeAt = later(purgeAt, -days(1));
      await updateVendor(trx, vendor, {
        ...(!vendor.purgeAt && { ...unlisted(vendor), purgeAt, warnOfPurgeAt }),
        deletionByAdmin,
      });
      await emit(trx, 'company.deletion-requested', {
        ...companyInEvent(vendor),
        by,
        purgeAt: reply.deletionAt,
        adminReason: deletionByAdmin?.reason,
      });
      return reply;
    });

  async function undoDeletion(trx: Trx, vendor: Vendor, by: string) {
    const kept = await updateVendor(trx, vendor, {
      ...relisted(vendor),
      purgeAt: null,
      warnOfPurgeAt: null,
      listingBeforeDeletion: null,
      deletionByAdmin: null,
    });
    await emit(trx, 'company.deletion-undone', { ...companyInEvent(kept), by });
    return succeeded;
  }

  route('POST /api/company/deletion', async (request) => {
    const { account, company } = request.caller;
    await confirmWithBothFactors(service, request, 'delete the company');
    return requestDeletion(company.id, account.email);
  });

  route('DELETE /api/company/deletion', ({ caller: { account, company } }) =>
    db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, company.id);
      if (!vendor.purgeAt) throw conflict('Nobody has asked for this company to be deleted.');
      if (vendor.deletionByAdmin)
        throw conflict('An admin asked for this, and only an admin can undo it.');
      return undoDeletion(trx, vendor, account.email);
    }),
  );

  route('POST /api/admin/vendors/:vendorId/deletion', async (request) => {
    const vendor = await getVendor(db, request.params.vendorId);
    await confirmWithBothFactors(service, request, 'delete a company');
    const { id, email } = request.caller.account;
    return requestDeletion(vendor.id, anAdmin, { id, email, reason: request.body.reason });
  });

  route('DELETE /api/admin/vendors/:vendorId/deletion', ({ params }) =>
    db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, params.vendorId);
      if (!vendor.deletionByAdmin)
        throw conflict('No admin has asked for this company to be deleted.');
      return undoDeletion(trx, vendor, anAdmin);
    }),
  );

  route('POST /internal/exports/vendors', ({ body }) => readExportPage(db, service.tables, body));
}
