// Reports and certificates that a buyer got from a supplier by other means, kept so that a review
// can cite them.
import { supplierDocumentForm } from '@attestry/contracts/assessments';
import { describeDocument, findDocumentType } from '@attestry/contracts/catalog';
import {
  conflict,
  containing,
  countOf,
  invalidField,
  notFound,
  paginate,
  succeeded,
  validate,
} from '@attestry/service-kit';
import { dropOriginal, keepUpload } from '../../base/originals';
import { receiveSpreadsheet } from '../../base/spreadsheets';
import { storedName } from '../../questionnaires/import/text';
import type { Assessments } from '../../service';
import { requireKeptType } from '../suppliers/kept-files';
import { lockList, ownSupplier } from '../suppliers/store';
import { documentsAbout, type DocumentRow } from './store';

const mostPerSupplier = 100;

export function supplierDocumentRoutes(service: Assessments) {
  const { db, clock, route } = service;
  const present = (row: DocumentRow) => ({ ...row, ...describeDocument(row, clock.now()) });

  route('GET /api/suppliers/documents', ({ caller, query }) => {
    const held = db('supplierDocuments as d')
      .join('suppliers as s', 's.id', 'd.supplierId')
      .where('d.buyerVendorId', caller.company.id)
      .whereRaw(`concat_ws(' ', s.name, title, file_name) ilike ?`, [
        containing(query.search ?? ''),
      ])
      .orderByRaw('uploaded_at desc, d.id')
      .select('d.id', 'title', 'supplierId', 's.name as supplierName');
    return paginate(held, query);
  });

  route('GET /api/suppliers/:supplierId/documents', async (request) => {
    const { id: supplierId, buyerVendorId } = await ownSupplier(
      db,
      request.caller.company.id,
      request.params.supplierId,
    );
    return { documents: (await documentsAbout(db, { buyerVendorId, supplierId })).map(present) };
  });

  route('POST /api/suppliers/:supplierId/documents', async (request) => {
    const { id: supplierId, buyerVendorId } = await ownSupplier(
      db,
      request.caller.company.id,
      request.params.supplierId,
    );
    const { fields, bytes, ...file } = await receiveSpreadsheet(request.ctx.req);
    const details = validate(supplierDocumentForm, fields);
    const { periodStart, issueDate, expiryDate } = details;
    requireKeptType(file.fileName);
    if (periodStart && issueDate && issueDate < periodStart) {
      throw invalidField('issueDate', 'The period cannot end before it starts');
    }
    if (issueDate && expiryDate && expiryDate < issueDate) {
      throw invalidField('expiryDate', 'It cannot expire before it was issued');
    }

    return db.transaction(async (trx) => {
      await lockList(trx, buyerVendorId);
      await ownSupplier(trx, request.caller.company.id, request.params.supplierId);
      const { id } = await request.createOnce(trx, async () => {
        if ((await countOf(trx('supplierDocuments').where({ supplierId }))) >= mostPerSupplier) {
          throw conflict(`This supplier has ${mostPerSupplier} documents. Delete one first.`);
        }
        const fileName = storedName(file.fileName);
        const originalId = await keepUpload(service, trx, buyerVendorId, { fileName, bytes });
        await trx('supplierDocuments').insert({
          ...details,
          category: findDocumentType(details.category)?.value,
          id: originalId,
          supplierId,
          buyerVendorId,
          fileName,
          fileSize: bytes.length,
          uploadedBy: request.caller.account.email,
          uploadedAt: clock.now(),
        });
        return originalId;
      });
      const [kept] = await documentsAbout(trx, { buyerVendorId, id });
      if (!kept) throw notFound('Document');
      return present(kept);
    });
  });

  route('DELETE /api/suppliers/documents/:supplierDocumentId', ({ caller, params, audit }) =>
    db.transaction(async (trx) => {
      const [buyerVendorId, id] = [caller.company.id, params.supplierDocumentId];
      await lockList(trx, buyerVendorId);
      const [document] = await documentsAbout(trx, { buyerVendorId, id });
      if (!document) throw notFound('Document');
      audit({ target: document.title });
      if (document.isCited) throw conflict('A review rests on this document, so it is kept.');
      await trx('supplierDocuments').where({ id }).delete();
      await dropOriginal(service, trx, buyerVendorId, id);
      return succeeded;
    }),
  );
}
