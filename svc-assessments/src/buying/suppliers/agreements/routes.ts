// A buyer's contracts with a supplier, kept so that the last day to give notice is not missed.
import { endsBeforeItStarts } from '@attestry/contracts/assessments';
import {
  conflict,
  countOf,
  invalidField,
  notFound,
  succeeded,
  type Trx,
} from '@attestry/service-kit';
import { dropOriginal, keepUpload } from '../../../base/originals';
import { receiveSpreadsheet } from '../../../base/spreadsheets';
import { storedName } from '../../../questionnaires/import/text';
import type { Assessments } from '../../../service';
import { requireKeptType } from '../kept-files';
import { lockList, ownSupplier } from '../store';
import { tidyLine } from '../text';
import { renewalJob } from './renewals';
import { agreementsWith, mostAgreements, ownAgreement, saveAgreements, withFiles } from './store';
import { amended, blankAgreement, type AgreementChanges, type AgreementRow } from './terms';

const mostFiles = 20;

export function agreementRoutes(service: Assessments) {
  const { db, clock, route } = service;
  renewalJob(service);

  const changing = <Result>(buyerVendorId: string, change: (trx: Trx) => Promise<Result>) =>
    db.transaction(async (trx) => {
      await lockList(trx, buyerVendorId);
      return change(trx);
    });

  async function view(trx: Trx, buyerVendorId: string, id: string) {
    const row = await ownAgreement(trx, buyerVendorId, id);
    return (await withFiles(trx, [row]))[0] ?? { ...row, files: [] };
  }

  async function save(trx: Trx, before: AgreementRow, changes: AgreementChanges) {
    const after = amended(
      before,
      { ...changes, title: changes.title && tidyLine(changes.title) },
      clock.now(),
    );
    if (endsBeforeItStarts(after)) throw invalidField('endDate', 'It cannot end before it starts');
    await saveAgreements(trx, [after]);
    return after.id;
  }

  async function dropFiles(
    trx: Trx,
    buyerVendorId: string,
    which: { id: string } | { agreementId: string },
  ) {
    const files = await trx('agreementFiles')
      .where({ buyerVendorId, ...which })
      .delete()
      .returning<{ id: string; fileName: string }[]>(['id', 'fileName']);
    for (const { id } of files) await dropOriginal(service, trx, buyerVendorId, id);
    return files;
  }

  route('GET /api/suppliers/:supplierId/agreements', async ({ caller, params }) => {
    const { id } = await ownSupplier(db, caller.company.id, params.supplierId);
    return withFiles(db, await agreementsWith(db, [id]));
  });

  route(
    'POST /api/suppliers/:supplierId/agreements',
    ({ caller: { company }, params, body, createOnce }) =>
      changing(company.id, async (trx) => {
        const supplier = await ownSupplier(trx, company.id, params.supplierId);
        const { id } = await createOnce(trx, async () => {
          if (
            (await countOf(trx('agreements').where({ supplierId: supplier.id }))) >= mostAgreements
          ) {
            throw conflict(`This supplier has ${mostAgreements} agreements. Delete one first.`);
          }
          return save(trx, blankAgreement(supplier), body);
        });
        return view(trx, company.id, id);
      }),
  );

  route('PATCH /api/suppliers/agreements/:agreementId', ({ caller: { company }, params, body }) =>
    changing(company.id, async (trx) => {
      const before = await ownAgreement(trx, company.id, params.agreementId);
      return view(trx, company.id, await save(trx, before, body));
    }),
  );

  route('DELETE /api/suppliers/agreements/:agreementId', ({ caller: { company }, params, audit }) =>
    changing(company.id, async (trx) => {
      const { id, title } = await ownAgreement(trx, company.id, params.agreementId);
      audit({ target: title });
      await dropFiles(trx, company.id, { agreementId: id });
      await trx('agreements').where({ id }).delete();
      return succeeded;
    }),
  );

  route(
    'POST /api/suppliers/agreements/:agreementId/files',
    async ({ caller, params, ctx, createOnce }) => {
      const buyerVendorId = caller.company.id;
      const { id: agreementId } = await ownAgreement(db, buyerVendorId, params.agreementId);
      const { bytes, ...file } = await receiveSpreadsheet(ctx.req);
      requireKeptType(file.fileName);
      const fileName = storedName(file.fileName);

      return changing(buyerVendorId, async (trx) => {
        const { files } = await view(trx, buyerVendorId, agreementId);
        await createOnce(trx, async () => {
          if (files.length >= mostFiles)
            throw conflict(`This agreement has ${mostFiles} files. Delete one first.`);
          const id = await keepUpload(service, trx, buyerVendorId, { fileName, bytes });
          const row = { id, agreementId, buyerVendorId, fileName, fileSize: bytes.length };
          await trx('agreementFiles').insert({ ...row, uploadedAt: clock.now() });
          return id;
        });
        return view(trx, buyerVendorId, agreementId);
      });
    },
  );

  route(
    'DELETE /api/suppliers/agreement-files/:agreementFileId',
    ({ caller: { company }, params, audit }) =>
      changing(company.id, async (trx) => {
        const [file] = await dropFiles(trx, company.id, { id: params.agreementFileId });
        if (!file) throw notFound('File');
        audit({ target: file.fileName });
        return succeeded;
      }),
  );
}
