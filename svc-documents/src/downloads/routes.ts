// Hands a document to a reader who is entitled to it, and shows its owner who took what.
import { notFound } from '@attestry/service-kit';
import { findDocument } from '../documents/store';
import type { Files } from '../files/files';
import { originalFiles, type OriginalFile } from '../originals/store';
import type { Documents } from '../service';
import { deliver } from './delivery';
import { listDownloads } from './log';
import { authoriseDownload } from './policy';

export function downloadRoutes(service: Documents, files: Files) {
  const { db, clock, route } = service;

  route('GET /api/documents/:documentId/download', async ({ caller, params, audit, ctx }) => {
    const document = await findDocument(db, params.documentId, clock.now());
    if (!document) {
      // What a company uploaded about its suppliers is cited like any document, and is its alone.
      const own = await originalFiles(db)
        .where({ 'originals.id': params.documentId, vendorId: caller.company?.id ?? '' })
        .first<OriginalFile | undefined>();
      if (!own) throw notFound('Document');
      audit({ target: own.fileName });
      return files.send(own);
    }
    const entitlement = await authoriseDownload(service, caller, document);
    audit({ target: document.title, otherVendorIds: [document.vendorId] });
    // A page may ask with HEAD whether a download would work.
    if (ctx.method === 'HEAD') return files.send(document);

    return deliver(service, files, caller, document, entitlement);
  });

  route('GET /api/document-requests/downloads', ({ caller, query }) =>
    listDownloads(service, caller.company.id, query),
  );
}
