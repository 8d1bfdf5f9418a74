// A company's certificates, policies and reports, and who may see each.
import { workbookDocument } from '@attestry/contracts/catalog';
import { datesInOrder, datesOutOfOrder } from '@attestry/contracts/documents';
import {
  conflict,
  containing,
  hours,
  invalidField,
  later,
  mapPage,
  paginate,
  succeeded,
} from '@attestry/service-kit';
import { contentTypes } from '../file-types/judge';
import { setPurgeTime } from '../files/files';
import type { Documents } from '../service';
import { requireIssued } from './issue-date';
import { documentState, presentDocument } from './presenter';
import { documentsOf, lockOwnDocument, updateDocument, type Document } from './store';

// svc-assessments hears of a deletion a moment later, and until then a submission may cite the file.
const purgeDelay = hours(1);

export function documentRoutes({ route, db, clock, emit }: Documents) {
  route('GET /api/vendors/:vendorId/documents', async ({ caller, query }) => {
    const now = clock.now();
    const documents = documentsOf(db, caller.company.id, query.assessmentId ?? null, now);
    if (query.search) {
      documents.whereRaw(`concat_ws(' ', title, file_name) ilike ?`, [containing(query.search)]);
    }
    return mapPage(await paginate<Document>(documents, query), (it) => presentDocument(it, now));
  });

  route('PATCH /api/documents/:documentId', ({ caller, params, body }) =>
    db.transaction(async (trx) => {
      const now = clock.now();
      const document = await lockOwnDocument(trx, caller.company.id, params.documentId, now);
      const wanted = { ...document, ...body };
      if (body.issueDate !== document.issueDate) requireIssued(body.issueDate, now);
      if (!datesInOrder(wanted)) throw invalidField('expiryDate', datesOutOfOrder);
      if (
        document.contentType === contentTypes.xlsx &&
        wanted.category !== workbookDocument.category
      ) {
        throw invalidField('category', 'A workbook can only be a Vendor Security Questionnaire');
      }
      if (document.assessmentId && wanted.visibility !== 'private') {
        throw conflict('Evidence for an assessment stays between its two parties.');
      }

      const changed = await updateDocument(trx, document, body);
      await emit(trx, 'document.changed', documentState(changed));
      return presentDocument(changed, now);
    }),
  );

  route('DELETE /api/documents/:documentId', ({ caller, params }) =>
    db.transaction(async (trx) => {
      const now = clock.now();
      const document = await lockOwnDocument(trx, caller.company.id, params.documentId, now);
      const deleted = await updateDocument(trx, document, { deletedAt: now });
      await setPurgeTime(trx, document.fileId, later(now, purgeDelay));
      await emit(trx, 'document.changed', documentState(deleted));
      return succeeded;
    }),
  );
}
