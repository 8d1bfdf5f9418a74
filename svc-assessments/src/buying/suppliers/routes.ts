// The register: a buyer's own list of its suppliers, whether or not they have an account here.
import type { PageQuery } from '@attestry/contracts';
import type { SupplierChanges, SupplierFilters } from '@attestry/contracts/assessments';
import { conflict, invalidField, paginate, succeeded, type Trx } from '@attestry/service-kit';
import { listAssessments } from '../../assessment/exchange/lists';
import { chosenCompany, lookUpCompanies } from '../../base/companies';
import { sheetOf } from '../../questionnaires/answers/sheet';
import { scoreProfile } from '../../questionnaires/scoring/profile-score';
import type { Assessments } from '../../service';
import { profileAnswers } from '../../supplying/profile/store';
import { agreementRoutes } from './agreements/routes';
import { customFieldRoutes } from './custom-fields/routes';
import { checkedValues } from './custom-fields/store';
import { exportRoutes } from './export';
import { importRoutes } from './import/routes';
import { matchingSuppliers } from './list';
import { mergeSuppliers } from './merge';
import { tellOwners } from './owners';
import { supplierWithWebsiteOf } from './profiles';
import { rubricRoutes } from './rubric/routes';
import { rubricOf } from './rubric/store';
import { savedViewRoutes } from './saved-views/routes';
import { requireReasons, servicesFrom } from './services';
import {
  findOrAddSupplier,
  findSupplier,
  ownSupplier,
  lockList,
  removeSuppliers,
  suppliersById,
  suppliersNamed,
  updateSuppliers,
} from './store';
import { withChanges, type Changes, type Supplier } from './supplier';
import { nameKeyOf } from './text';
import { presenterFor } from './views';

async function requireDistinct(trx: Trx, before: Supplier, after: Supplier) {
  const { id, buyerVendorId, vendorId, name } = after;
  const twin = vendorId && (await findSupplier(trx, buyerVendorId, { vendorId }));
  if (twin && twin.id !== id) {
    throw conflict(`That profile belongs to ${twin.name} in your portfolio.`, 'duplicate');
  }

  const isRenamed = nameKeyOf(name) !== nameKeyOf(before.name);
  const namesakes = await suppliersNamed(trx, buyerVendorId, [name]);
  if (namesakes.some((other) => other.id !== id && (isRenamed || !(vendorId ?? other.vendorId)))) {
    throw invalidField('name', 'Another supplier in your portfolio has this name');
  }
}

/** Holds the changes to the company's rubric and custom fields. The caller holds the list's lock. */
async function checked(trx: Trx, buyerVendorId: string, wanted: SupplierChanges): Promise<Changes> {
  const { services, custom } = wanted;
  return {
    ...wanted,
    services: services && servicesFrom(services, await rubricOf(trx, buyerVendorId)),
    custom: custom && (await checkedValues(trx, buyerVendorId, custom)),
  };
}

export function supplierRoutes(service: Assessments) {
  const { db, call, clock, route } = service;
  importRoutes(service);
  exportRoutes(service);
  savedViewRoutes(service);
  customFieldRoutes(service);
  rubricRoutes(service);
  agreementRoutes(service);

  async function viewSupplier(buyerVendorId: string, id: string) {
    const supplier = await ownSupplier(db, buyerVendorId, id);
    return (await presenterFor(service, buyerVendorId, [supplier]))(supplier);
  }

  async function listSuppliers(buyerVendorId: string, query: SupplierFilters & PageQuery) {
    const { matches } = await matchingSuppliers(service, buyerVendorId, query);
    const { items, total } = await paginate<Supplier>(matches, query);
    return { total, items: items.map(await presenterFor(service, buyerVendorId, items)) };
  }

  /** `reference` is a portfolio company's `uniqueId`: its own id, or its public profile's. */
  async function supplierIdBehind(reference: string, buyerVendorId: string) {
    if (await findSupplier(db, buyerVendorId, { id: reference })) return reference;
    const [vendorId] = (await lookUpCompanies(call, [reference])).keys();
    if (!vendorId) return undefined;
    const linked = await findSupplier(db, buyerVendorId, { vendorId });
    return (linked ?? (await supplierWithWebsiteOf(service, buyerVendorId, vendorId)))?.id;
  }

  route('GET /api/suppliers', ({ caller, query }) => listSuppliers(caller.company.id, query));

  route('GET /api/vendors/:vendorId/assessment-companies', ({ params, query }) =>
    listSuppliers(params.vendorId, query),
  );

  route('GET /api/suppliers/ids', async ({ caller, query }) => {
    const { matches } = await matchingSuppliers(service, caller.company.id, query);
    return (await matches.pluck('id')) as string[];
  });

  route('GET /api/vendors/:vendorId/assessments', async ({ params, query, caller }) => {
    const { company, page, pageSize } = query;
    if (!company) {
      const { assessments } = scoreProfile(sheetOf(await profileAnswers(db, params.vendorId)));
      const items = assessments.slice((page - 1) * pageSize, page * pageSize);
      return { items, total: assessments.length };
    }

    const supplierId = await supplierIdBehind(company, params.vendorId);
    if (!supplierId) return { items: [], total: 0 };
    return listAssessments(service, caller, { page, pageSize, supplierId });
  });

  route('POST /api/suppliers', async ({ body: { targetVendorId, ...details }, caller }) => {
    const buyerVendorId = caller.company.id;
    const company = targetVendorId
      ? await chosenCompany(call, targetVendorId, buyerVendorId)
      : null;
    const known = company && (await supplierWithWebsiteOf(service, buyerVendorId, company.id));

    const { id, isNew } = await db.transaction(async (trx) => {
      await lockList(trx, buyerVendorId);
      const found = await findOrAddSupplier(trx, {
        ...(await checked(trx, buyerVendorId, { ...details, name: undefined })),
        buyerVendorId,
        vendorId: company?.id ?? null,
        name: known?.name ?? company?.companyName ?? details.name ?? '',
        createdAt: clock.now(),
      });
      requireReasons(found.after);
      await tellOwners(service, trx, caller, [found]);
      return found;
    });
    return { ...(await viewSupplier(buyerVendorId, id)), isNew };
  });

  route('GET /api/suppliers/:supplierId', ({ params, caller }) =>
    viewSupplier(caller.company.id, params.supplierId),
  );

  route('PATCH /api/suppliers/:supplierId', async ({ params, body, caller }) => {
    const { targetVendorId, ...details } = body;
    const buyerVendorId = caller.company.id;
    const chosen = targetVendorId ? await chosenCompany(call, targetVendorId, buyerVendorId) : null;

    await db.transaction(async (trx) => {
      await lockList(trx, buyerVendorId);
      const before = await ownSupplier(trx, buyerVendorId, params.supplierId);
      const vendorId = targetVendorId === undefined ? before.vendorId : (chosen?.id ?? null);
      const after = {
        ...withChanges(before, await checked(trx, buyerVendorId, details)),
        vendorId,
      };
      requireReasons(after);
      await requireDistinct(trx, before, after);
      await updateSuppliers(trx, buyerVendorId, [after], clock.now());
      await tellOwners(service, trx, caller, [{ before, after }]);
    });
    return viewSupplier(buyerVendorId, params.supplierId);
  });

  route('PATCH /api/suppliers', ({ body: { supplierIds, ...details }, caller }) =>
    db.transaction(async (trx) => {
      await lockList(trx, caller.company.id);
      const found = await suppliersById(trx, caller.company.id, supplierIds);
      const changed = found.map((before) => ({ before, after: withChanges(before, details) }));
      for (const { after } of changed) requireReasons(after);
      await updateSuppliers(
        trx,
        caller.company.id,
        changed.map(({ after }) => after),
        clock.now(),
      );
      await tellOwners(service, trx, caller, changed);
      return { updated: found.length };
    }),
  );

  route('POST /api/suppliers/:supplierId/merge', async ({ params, body, caller }) => {
    const ids = { keptId: params.supplierId, duplicateId: body.duplicateId };
    await db.transaction((trx) => mergeSuppliers(trx, caller.company.id, ids, clock.now()));
    return viewSupplier(caller.company.id, params.supplierId);
  });

  route('DELETE /api/suppliers/:supplierId', async ({ params, caller }) => {
    const { id, buyerVendorId } = await ownSupplier(db, caller.company.id, params.supplierId);
    if (!(await db.transaction((trx) => removeSuppliers(trx, buyerVendorId, [id])))) {
      throw conflict(
        'A company that has assessments or documents, or is in a campaign, stays in the portfolio. Offboard it instead.',
      );
    }
    return succeeded;
  });

  route('POST /api/suppliers/remove', async ({ body, caller }) => ({
    removed: await db.transaction((trx) =>
      removeSuppliers(trx, caller.company.id, body.supplierIds),
    ),
  }));
}
