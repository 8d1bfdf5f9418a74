// Filters of the register under a name, which the whole company shares.
import type { SupplierView } from '@attestry/contracts/assessments';
import { conflict, invalidField, newId, succeeded, type Trx } from '@attestry/service-kit';
import type { Assessments } from '../../../service';
import { conditionsSql } from '../columns';
import { customFieldsOf } from '../custom-fields/store';
import { lockList } from '../store';
import { isSameName } from '../text';
import { ownView, viewsOf } from './store';

const mostViews = 100;

export function savedViewRoutes({ db, clock, route }: Assessments) {
  /** The caller holds the list's lock. */
  async function save(
    trx: Trx,
    buyerVendorId: string,
    { id, name, query }: Omit<SupplierView, 'updatedAt'>,
  ) {
    const others = (await viewsOf(trx, buyerVendorId)).filter((view) => view.id !== id);
    if (others.length >= mostViews)
      throw conflict(`You have ${mostViews} views. Delete one first.`);
    if (others.some((view) => isSameName(view.name, name))) {
      throw invalidField('name', 'Another view has this name');
    }
    // Refuses what the list would.
    conditionsSql(query.where, await customFieldsOf(trx, buyerVendorId));
    await trx('supplierViews')
      .insert({ id, buyerVendorId, name, query: JSON.stringify(query), updatedAt: clock.now() })
      .onConflict('id')
      .merge();
    return id;
  }

  route('GET /api/supplier-views', ({ caller }) => viewsOf(db, caller.company.id));

  route('POST /api/supplier-views', ({ caller: { company }, body, createOnce }) =>
    db.transaction(async (trx) => {
      await lockList(trx, company.id);
      const { id } = await createOnce(trx, () => save(trx, company.id, { ...body, id: newId() }));
      return ownView(trx, company.id, id);
    }),
  );

  route('PATCH /api/supplier-views/:supplierViewId', ({ caller: { company }, params, body }) =>
    db.transaction(async (trx) => {
      await lockList(trx, company.id);
      const view = await ownView(trx, company.id, params.supplierViewId);
      const { name = view.name, query = view.query } = body;
      return ownView(trx, company.id, await save(trx, company.id, { id: view.id, name, query }));
    }),
  );

  route('DELETE /api/supplier-views/:supplierViewId', ({ caller: { company }, params }) =>
    db.transaction(async (trx) => {
      await lockList(trx, company.id);
      const { id } = await ownView(trx, company.id, params.supplierViewId);
      await trx('supplierViews').where({ id }).delete();
      return succeeded;
    }),
  );
}
