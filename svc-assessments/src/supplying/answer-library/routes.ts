// A supplier's latest answer to each question, so that it need not write one twice.
import { invalidField, succeeded, type Trx } from '@attestry/service-kit';
import { reusableAmong } from '../../base/document-copies';
import type { Assessments } from '../../service';
import { amendmentRoutes } from './amendment-routes';
import { ownEntry, usesOf, viewEntry } from './detail';
import { blankEntry, edited, type Changes } from './editing';
import { exportRoutes } from './exporting';
import { importRoutes } from './importing';
import { checkNewWordings, checkOwner, kept } from './keeping';
import { listingRoutes } from './listing';
import { scheduleEmbedding } from './matching';
import { prefillRoutes } from './prefill-routes';
import { publishedAnswerRoutes } from './published/routes';
import { savePublication } from './published/store';
import { libraryOf, lockLibrary, saveEntries, type Entry } from './store';

export function libraryRoutes(service: Assessments) {
  const { db, clock, route, emit } = service;
  prefillRoutes(service);
  amendmentRoutes(service);
  listingRoutes(service);
  importRoutes(service);
  exportRoutes(service);
  publishedAnswerRoutes(service);
  scheduleEmbedding(service);

  async function save(trx: Trx, known: Entry, changes: Changes) {
    const { documentIds = [] } = changes;
    const entry = await kept(trx, edited(known, changes, clock.now()), changes);
    const own = await reusableAmong(trx, entry.vendorId, documentIds);
    if (documentIds.some((id) => !own.has(id))) {
      throw invalidField('documentIds', "A cited document is not among your company's documents");
    }
    await saveEntries(trx, [entry]);
    return entry;
  }

  route('POST /api/answer-library', async (request) => {
    const vendorId = request.caller.company.id;
    const { question, ...changes } = request.body;
    await checkOwner(service, vendorId, changes);

    const saved = await db.transaction(async (trx) => {
      await lockLibrary(trx, vendorId);
      await checkNewWordings(trx, vendorId, [question]);
      return save(trx, blankEntry(vendorId, question, changes, clock.now()), changes);
    });
    return viewEntry(service, saved);
  });

  route('GET /api/answer-library/:libraryAnswerId', async (request) =>
    viewEntry(service, await ownEntry(db, request)),
  );

  route('PATCH /api/answer-library/:libraryAnswerId', async (request) => {
    const vendorId = request.caller.company.id;
    await checkOwner(service, vendorId, request.body);

    const saved = await db.transaction(async (trx) => {
      await lockLibrary(trx, vendorId);
      const known = await ownEntry(trx, request);
      if (request.body.value === 'N/A' && !(await usesOf(trx, known)).allowsNotApplicable) {
        throw invalidField('value', 'This question cannot be answered N/A');
      }
      return save(trx, known, request.body);
    });
    return viewEntry(service, saved);
  });

  route('DELETE /api/answer-library/:libraryAnswerId', (request) =>
    db.transaction(async (trx) => {
      const vendorId = request.caller.company.id;
      await lockLibrary(trx, vendorId);
      const { id, question } = await ownEntry(trx, request);
      request.audit({ target: question });
      await savePublication(trx, emit, { id, vendorId }, null);
      await libraryOf(trx, vendorId).where({ id }).delete();
      return succeeded;
    }),
  );
}
