import { setImmediate as breathe } from 'node:timers/promises';
import {
  agreementFields,
  importFieldLabels,
  lifecycleLabels,
  serviceFields,
  standingLabels,
  supplierFields,
  type CustomField,
  type CustomValue,
  type ImportField,
  type Standing,
} from '@attestry/contracts/assessments';
import { groupBy } from '../../base/group-by';
import { spreadsheetReply, type Table } from '../../base/spreadsheets';
import type { Assessments } from '../../service';
import { agreementsWith } from './agreements/store';
import type { AgreementRow } from './agreements/terms';
import { resultHeaders } from './custom-fields/labels';
import { customFieldsOf } from './custom-fields/store';
import { supplierFigures } from './figures';
import { matchingSuppliers } from './list';
import { servicesOf } from './services';
import { datesAt } from './sql';
import { standingSql } from './standing';
import { mainContactOf, type Supplier } from './supplier';

// Programs read this column, so it keeps the words that it was released with.
const exportedStandings = {
  ...standingLabels,
  unsent: 'Not sent yet',
  waiting: 'Awaiting answers',
};

const batchSize = 500;

const widths: Partial<Record<ImportField, number>> = {
  name: 34,
  website: 30,
  contactEmail: 30,
  service: 28,
  tier: 10,
  notes: 50,
};

// Programs read the first columns by position, so the rest follow the results.
const firstFields = supplierFields.slice(0, supplierFields.indexOf('notes') + 1);
const laterFields = [
  ...supplierFields.slice(firstFields.length),
  ...serviceFields,
  ...agreementFields,
];

const columnOf = (field: ImportField) => ({
  header: importFieldLabels[field],
  width: widths[field],
});

const columnsWith = (fields: CustomField[]): Table['columns'] => [
  ...firstFields.map(columnOf),
  ...resultHeaders.map((header) => ({ header, width: header === 'Status' ? 24 : 14 })),
  ...laterFields.map(columnOf),
  ...fields.map(({ label }) => ({ header: label })),
];

const cellOf = (value: CustomValue | null = null) =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value;

/** The first row has its first service, contact and agreement, the second its second, and so on. */
function linesOf(supplier: Supplier, agreements: AgreementRow[]) {
  const services = servicesOf(supplier);
  const contacts = [mainContactOf(supplier), ...supplier.otherContacts];
  const length = Math.max(services.length, contacts.length, agreements.length);

  return Array.from({ length }, (_, place): Partial<Record<ImportField, CustomValue | null>> => {
    const [service, contact, agreement] = [services[place], contacts[place], agreements[place]];
    return {
      ...supplier,
      lifecycle: lifecycleLabels[supplier.lifecycle],
      service: service?.name,
      tier: services.length > 0 ? service?.tier : supplier.tier,
      tierReason: service?.tierReason,
      serviceOwner: service?.owner,
      dataKinds: service?.dataKinds.join('; ') || null,
      dataLocation: service?.dataLocation,
      contactName: contact?.name,
      contactEmail: contact?.email,
      contactRole: contact?.role,
      contactPhone: contact?.phone,
      agreement: agreement?.title,
      agreementStart: agreement?.startDate,
      agreementEnd: agreement?.endDate,
      renewal: agreement && (agreement.renewalMonths ? `${agreement.renewalMonths} months` : false),
      noticePeriod:
        agreement?.noticePeriod == null
          ? null
          : `${agreement.noticePeriod} ${agreement.noticeUnit}`,
      dpaSigned: agreement?.dpaSigned,
    };
  });
}

export function exportRoutes(service: Assessments) {
  const { db, clock, route } = service;

  async function rowsFor(
    buyerVendorId: string,
    ids: string[],
    fields: CustomField[],
  ): Promise<Table['rows']> {
    const found = await db('suppliers')
      .whereRaw('id = any(?)', [ids])
      .select<(Supplier & { standing: Standing })[]>(
        '*',
        db.raw(`${standingSql} as standing`, datesAt(clock.now())),
      );
    const suppliers = new Map(found.map((supplier) => [supplier.id, supplier]));
    const { results } = await supplierFigures(db, buyerVendorId, clock.now(), ids);
    const latest = new Map(results.map((result) => [result.supplierId, result]));
    const agreements = groupBy(await agreementsWith(db, ids), ({ supplierId }) => supplierId);

    return ids
      .flatMap((id) => suppliers.get(id) ?? [])
      .flatMap((supplier) => {
        const result = latest.get(supplier.id);
        return linesOf(supplier, agreements.get(supplier.id) ?? []).map((line) =>
          [
            ...firstFields.map((field) => line[field]),
            exportedStandings[supplier.standing],
            result?.overallGrade,
            result?.finalScore,
            result?.submittedAt.toISOString().slice(0, 10),
            ...laterFields.map((field) => line[field]),
            ...fields.map(({ id }) => supplier.custom[id]),
          ].map((value) => cellOf(value)),
        );
      });
  }

  route('GET /api/suppliers/export', async ({ caller, query }) => {
    const { matches } = await matchingSuppliers(service, caller.company.id, query);
    const ids = (await matches.pluck('id')) as string[];
    const fields = await customFieldsOf(db, caller.company.id);

    const rows: Table['rows'] = [];
    for (let from = 0; from < ids.length; from += batchSize) {
      rows.push(...(await rowsFor(caller.company.id, ids.slice(from, from + batchSize), fields)));
      await breathe();
    }
    const name = `suppliers-${datesAt(clock.now()).today}`;
    return spreadsheetReply(name, query.format, [
      { name: 'Suppliers', columns: columnsWith(fields), rows },
    ]);
  });
}
