// Columns that a company adds to its register, so that its own spreadsheet fits without loss.
import {
  conditionsIn,
  customColumnOf,
  type CustomField,
  type SupplierView,
} from '@attestry/contracts/assessments';
import {
  conflict,
  invalidField,
  newId,
  notFound,
  succeeded,
  type Trx,
} from '@attestry/service-kit';
import type { Assessments } from '../../../service';
import { lockList, suppliersOf } from '../store';
import { distinctNames, isSameName, tidyLine } from '../text';
import { isStandardLabel } from './labels';
import { addCustomFields, customFieldsOf, requireRoomFor } from './store';

function tidied(field: CustomField, all: CustomField[]): CustomField {
  const label = tidyLine(field.label);
  if (!label) throw invalidField('label', 'Name is required');
  if (
    isStandardLabel(label) ||
    all.some((it) => it.id !== field.id && isSameName(it.label, label))
  ) {
    throw invalidField('label', 'The register has a field of this name already');
  }
  const options = field.type === 'list' ? distinctNames(field.options) : [];
  if (field.type === 'list' && options.length === 0)
    throw invalidField('options', 'A list needs a choice');
  return { ...field, label, options };
}

async function lockedField(trx: Trx, buyerVendorId: string, id: string) {
  await lockList(trx, buyerVendorId);
  const all = await customFieldsOf(trx, buyerVendorId);
  const field = all.find((one) => one.id === id);
  if (!field) throw notFound('Custom field');
  return { field, all };
}

async function requireChoicesInUse(trx: Trx, buyerVendorId: string, { id, options }: CustomField) {
  const user = await suppliersOf(trx, buyerVendorId)
    .whereRaw('custom ->> :id <> all(:options)', { id, options })
    .first<{ name: string; choice: string } | undefined>(
      'name',
      trx.raw('custom ->> ? as choice', [id]),
    );
  if (user)
    throw invalidField('options', `${user.name} has "${user.choice}", so that choice must stay`);
}

export function customFieldRoutes({ db, route }: Assessments) {
  route('GET /api/suppliers/fields', ({ caller }) => customFieldsOf(db, caller.company.id));

  route('POST /api/suppliers/fields', ({ caller, body, createOnce }) =>
    db.transaction(async (trx) => {
      const buyerVendorId = caller.company.id;
      await lockList(trx, buyerVendorId);
      const { id } = await createOnce(trx, async () => {
        const all = await customFieldsOf(trx, buyerVendorId);
        requireRoomFor(all.length + 1);
        const field = tidied({ ...body, id: newId(), options: body.options ?? [] }, all);
        await addCustomFields(trx, buyerVendorId, [field]);
        return field.id;
      });
      return (await lockedField(trx, buyerVendorId, id)).field;
    }),
  );

  route('PATCH /api/suppliers/fields/:customFieldId', ({ caller, params, body }) =>
    db.transaction(async (trx) => {
      const { field, all } = await lockedField(trx, caller.company.id, params.customFieldId);
      const { label = field.label, options = field.options } = body;
      const changed = tidied({ ...field, label, options }, all);
      if (field.type === 'list') await requireChoicesInUse(trx, caller.company.id, changed);
      await trx('customFields').where({ id: field.id }).update(changed);
      return changed;
    }),
  );

  route('DELETE /api/suppliers/fields/:customFieldId', ({ caller, params }) =>
    db.transaction(async (trx) => {
      const buyerVendorId = caller.company.id;
      const { field } = await lockedField(trx, buyerVendorId, params.customFieldId);
      // Without its filter a view would hold more suppliers than it was saved for.
      const views = await trx('supplierViews').where({ buyerVendorId }).select<SupplierView[]>();
      const view = views.find(({ query }) =>
        conditionsIn(query.where)?.some(({ column }) => column === customColumnOf(field)),
      );
      if (view)
        throw conflict(`The view "${view.name}" filters by this field. Change or delete it first.`);

      await suppliersOf(trx, buyerVendorId)
        .whereRaw('custom ->> ? is not null', [field.id])
        .update({ custom: trx.raw('custom - cast(? as text)', [field.id]) });
      await trx('customFields').where({ id: field.id }).delete();
      return succeeded;
    }),
  );
}
