// Brings in the supplier list that a company already has. The preview is the same import, saving
// nothing.
import { importChoices, importForm, type ImportChoices } from '@attestry/contracts/assessments';
import { HttpError, minutes, inSubprocess, validate, type Limit } from '@attestry/service-kit';
import { readingLimits, receiveSpreadsheet, resultOf } from '../../../base/spreadsheets';
import { storedName } from '../../../questionnaires/import/text';
import type { Assessments } from '../../../service';
import { customFieldsOf } from '../custom-fields/store';
import { applyList } from './apply';
import { inBrief } from './changes';
import type { readSupplierList } from './read-supplier-list.worker';

const sampleSize = 5;

const readings: Limit = {
  name: 'supplier-imports',
  max: 120,
  window: minutes(10),
  message: 'Your company has imported many files in a short time.',
};

const read = inSubprocess<typeof readSupplierList>(
  new URL('./read-supplier-list.worker.ts', import.meta.url),
  readingLimits,
);

class UnclearColumns extends HttpError {
  constructor(
    question: string,
    private readonly columns: string[],
  ) {
    super(400, 'unclear_columns', question, { fields: { mapping: question } });
  }

  override get body() {
    return { ...super.body, columns: this.columns };
  }
}

export function importRoutes(service: Assessments) {
  const { db, limits, route } = service;

  async function readFor(buyerVendorId: string, bytes: Buffer, choices: ImportChoices) {
    await limits.consume(readings, buyerVendorId);
    return resultOf(read({ bytes, choices, fields: await customFieldsOf(db, buyerVendorId) }));
  }

  route('POST /api/suppliers/import', async ({ ctx, query, caller, progress }) => {
    const { fields, bytes, fileName } = await receiveSpreadsheet(ctx.req);
    const { dryRun, ...choices } = validate(importForm, fields);
    const list = await readFor(caller.company.id, bytes, choices);
    if (list.question) throw new UnclearColumns(list.question, list.columns);

    const isDryRun = dryRun === true || query.dryRun === true;
    return {
      ...list,
      ...(await applyList(
        service,
        { caller, fileName: storedName(fileName) },
        list,
        isDryRun,
        progress,
      )),
    };
  });

  route('POST /api/suppliers/import/preview', async ({ ctx, caller, progress }) => {
    const { fields, bytes, fileName } = await receiveSpreadsheet(ctx.req);
    const list = await readFor(caller.company.id, bytes, validate(importChoices, fields));
    return {
      ...list,
      ...(await applyList(service, { caller, fileName }, list, true, progress)),
      sample: list.companies.slice(0, sampleSize).map((entries) => ({
        row: entries[0]?.row ?? 0,
        values: inBrief(entries),
      })),
    };
  });
}
