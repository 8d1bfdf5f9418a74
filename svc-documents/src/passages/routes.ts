// Finds the passages in a company's own documents that may answer a question that its library
// cannot.
import { setImmediate as breathe } from 'node:timers/promises';
import { PassageIndex } from '@attestry/matching';
import { conflict, minutes } from '@attestry/service-kit';
import { LRUCache } from 'lru-cache';
import type { Files } from '../files/files';
import type { Documents } from '../service';
import type { PagedText } from './splitting';
import { readNewDocuments, searchableDocuments } from './texts';

type Index = PassageIndex<PagedText & { documentId: string }>;

const offered = 3;
/** Of one company, whose oldest documents are left out beyond it. */
const mostPassages = 30_000;

export function passageRoutes(service: Documents, files: Files) {
  const { route, db, clock } = service;

  // A document's bytes never change, so the list of ids says what an index holds.
  const indexes = new LRUCache<string, Index>({
    maxSize: 2 * mostPassages,
    sizeCalculation: (index) => index.size + 100,
    ttl: minutes(30),
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    async fetchMethod(ids) {
      const index: Index = new PassageIndex();
      for (const documentId of ids.split(' ')) {
        if (index.size >= mostPassages) break;
        const text = await db('documentTexts')
          .where({ documentId })
          .first<{ passages: PagedText[] } | undefined>('passages');
        for (const passage of text?.passages ?? []) index.add({ ...passage, documentId });
        await breathe();
      }
      return index;
    },
  });

  const readings = new Map<string, Promise<boolean>>();

  route('POST /api/documents/passages', async ({ caller, body }) => {
    const vendorId = caller.company.id;
    const documents = await searchableDocuments(db, vendorId, clock.now());
    const reading =
      readings.get(vendorId) ??
      readNewDocuments(service, files, documents).finally(() => readings.delete(vendorId));
    readings.set(vendorId, reading);
    if (!(await reading)) {
      throw conflict('Your documents are still being read. Ask again.', 'still_reading');
    }

    const read = new Set<string>(await db('documentTexts').where({ vendorId }).pluck('documentId'));
    const titles = new Map(
      documents.filter(({ id }) => read.has(id)).map((it) => [it.id, it.title]),
    );
    if (titles.size === 0) return [];
    const index = await indexes.forceFetch([...titles.keys()].join(' '));
    return index
      .nearest(body.question, offered)
      .map((passage) => ({ ...passage, title: titles.get(passage.documentId) ?? '' }));
  });
}
