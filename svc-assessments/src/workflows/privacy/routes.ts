// This service's part in a company's export, and in its purge as a buyer and as a supplier.
import { readExportPage, companyPurgedIn, purgeCompany } from '@attestry/service-kit';
import { lookUpCompanies } from '../../base/companies';
import type { Assessments } from '../../service';
import { eraseAsBuyer } from './as-buyer';
import { eraseAsSupplier, addressedTo } from './as-supplier';

export function privacyRoutes({ db, tables, call, clock, emit, on, route }: Assessments) {
  route('POST /internal/exports/assessments', ({ body }) => readExportPage(db, tables, body));

  on('company.purged', async (event, { commit }) => {
    const company = companyPurgedIn(event, clock.now());
    const emails = company.accounts.map(({ email }) => email);
    const purged = { vendorId: company.vendorId, companyName: event.companyName, emails };
    const buyers = await lookUpCompanies(
      call,
      await addressedTo(db, purged).pluck('requestorVendorId'),
    );

    await commit(async (trx) => {
      await eraseAsBuyer(trx, emit, purged);
      await eraseAsSupplier(trx, emit, purged, buyers, company.now);
      await purgeCompany(trx, tables, company);
    });
  });
}
