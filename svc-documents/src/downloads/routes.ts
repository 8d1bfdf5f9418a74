import { notFound } from '@attestry/service-kit';
import type { Files } from '../files/files';
import { countDownload, findDocument } from '../library/store';
import type { Documents } from '../service';
import { authoriseDownload } from './policy';

export function downloadRoutes(service: Documents, files: Files) {
  const { db, clock, emit } = service;

  service.route(
    'GET /api/documents/:documentId/download',
    async ({ caller, params, audit, ctx }) => {
      const now = clock.now();
      const document = await findDocument(db, params.documentId, now);
      if (!document) throw notFound('Document');
      const basis = await authoriseDownload(service, caller, document);
      audit({ target: document.title, otherVendorIds: [document.vendorId] });

      const subject = { documentId: document.id, vendorId: document.vendorId };
      const at = now.toISOString();
      return files.send(document, async () => {
        // A page may ask with HEAD whether a download would work.
        if (ctx.method === 'HEAD') return;

        if (basis === 'profile') {
          await db.transaction(async (trx) => {
            await countDownload(trx, document.id, now);
            await emit(trx, 'document.downloaded', { ...subject, at });
          });
        }
      });
    },
  );
}
