import {
  conflict,
  containing,
  countOf,
  notFound,
  paginate,
  succeeded,
} from '@attestry/service-kit';
import { sheetOf } from '../answers/sheet';
import { chosenCompany, lookUpCompanies } from '../companies';
import { countAwaiting, listAssessments } from '../exchange/lists';
import { personOf } from '../exchange/policy';
import { scoreProfile } from '../scoring/profile-score';
import { searchTextOf } from '../search-text';
import { profileAnswers } from '../self-assessment/store';
import type { Assessments } from '../service';
import { supplierFigures, supplierSortKeys } from './figures';
import { presentInsights, presentSupplier } from './presenter';
import { findOrAddSupplier, findSupplier, removeSupplier, suppliersOf } from './store';
import type { Supplier } from './store';

export function portfolioRoutes(service: Assessments) {
  const { db, call, clock, route } = service;

  /** Loads all that these suppliers' rows need, in one call and two queries. */
  async function presenterFor(buyerVendorId: string, suppliers: Supplier[]) {
    const vendorIds = suppliers.map(({ vendorId }) => vendorId);
    const supplierIds = suppliers.map(({ id }) => id);
    const companies = await lookUpCompanies(call, vendorIds);
    const figures = await supplierFigures(db, buyerVendorId, clock.now(), supplierIds);
    return (supplier: Supplier) => presentSupplier(supplier, companies, figures);
  }

  const viewSupplier = async (supplier: Supplier) =>
    (await presenterFor(supplier.buyerVendorId, [supplier]))(supplier);

  async function ownSupplier(buyerVendorId: string, id: string) {
    const supplier = await findSupplier(db, buyerVendorId, { id });
    if (!supplier) throw notFound('Supplier');
    return supplier;
  }

  async function listedIn(industry: string, buyerVendorId: string) {
    const linked = await suppliersOf(db, buyerVendorId)
      .whereNotNull('vendorId')
      .select<Pick<Supplier, 'vendorId'>[]>('vendorId');
    const vendorIds = linked.map(({ vendorId }) => vendorId);
    return [...(await lookUpCompanies(call, vendorIds)).values()]
      .filter((company) => company.status === 'listed' && company.industry === industry)
      .map(({ id }) => id);
  }

  /** `reference` is a portfolio company's `uniqueId`: its own id, or its public profile's. */
  async function supplierBehind(reference: string, buyerVendorId: string) {
    const own = await findSupplier(db, buyerVendorId, { id: reference });
    if (own) return own;
    const [vendorId] = (await lookUpCompanies(call, [reference])).keys();
    return vendorId ? findSupplier(db, buyerVendorId, { vendorId }) : undefined;
  }

  route('GET /api/vendors/:vendorId/assessment-companies', async ({ params, query }) => {
    const { search, industry, sort, direction } = query;
    const matches = suppliersOf(db, params.vendorId)
      .orderByRaw(`${supplierSortKeys[sort]} ${direction} nulls last`)
      .orderBy(['nameKey', 'id']);
    if (search) matches.where('searchText', 'like', containing(searchTextOf(search)));
    if (industry && industry !== 'All Industries' && industry !== 'all') {
      matches.whereRaw('vendor_id = any(?)', [await listedIn(industry, params.vendorId)]);
    }

    const { items, total } = await paginate<Supplier>(matches, query);
    return { total, items: items.map(await presenterFor(params.vendorId, items)) };
  });

  route('GET /api/vendors/:vendorId/assessments', async ({ params, query, caller }) => {
    const { company, page, pageSize } = query;
    if (!company) {
      const { assessments } = scoreProfile(sheetOf(await profileAnswers(db, params.vendorId)));
      const items = assessments.slice((page - 1) * pageSize, page * pageSize);
      return { items, total: assessments.length };
    }

    const supplier = await supplierBehind(company, params.vendorId);
    if (!supplier) return { items: [], total: 0 };
    return listAssessments(service, caller, { page, pageSize, supplierId: supplier.id });
  });

  route('GET /api/suppliers/insights', async ({ caller }) =>
    presentInsights(await supplierFigures(db, caller.company.id, clock.now()), {
      totalSuppliers: await countOf(suppliersOf(db, caller.company.id)),
      awaitingResponse: await countAwaiting(db, personOf(caller)),
    }),
  );

  route('POST /api/suppliers', async ({ body, caller }) => {
    const buyerVendorId = caller.company.id;
    const company = body.targetVendorId
      ? await chosenCompany(call, body.targetVendorId, buyerVendorId)
      : null;

    const supplier = await db.transaction((trx) =>
      findOrAddSupplier(trx, {
        buyerVendorId,
        vendorId: company?.id ?? null,
        name: company?.companyName ?? body.name ?? '',
        contactName: null,
        contactEmail: null,
        createdAt: clock.now(),
      }),
    );
    return viewSupplier(supplier);
  });

  route('GET /api/suppliers/:supplierId', async ({ params, caller }) =>
    viewSupplier(await ownSupplier(caller.company.id, params.supplierId)),
  );

  route('DELETE /api/suppliers/:supplierId', async ({ params, caller }) => {
    const supplier = await ownSupplier(caller.company.id, params.supplierId);
    if (!(await db.transaction((trx) => removeSupplier(trx, supplier)))) {
      throw conflict('A company that has assessments stays in the portfolio, with their history.');
    }
    return succeeded;
  });
}
