// A company's export is assembled here, since this service has its files. The others send their
// records.
import type { Readable } from 'node:stream';
import { utcDate, type ExportPage, type ExportRequest } from '@attestry/contracts';
import {
  attachmentHeaders,
  hours,
  HttpError,
  inBatches,
  readExportPage,
  type Limit,
} from '@attestry/service-kit';
import { documents, type Document } from '../documents/store';
import type { Files, StoredFile } from '../files/files';
import type { Documents } from '../service';
import { safeName, zipOf, type Entry } from '../files/archive';
import { originalFiles, type OriginalFile } from '../originals/store';

type Source = (request: ExportRequest) => Promise<ExportPage>;

const exportsMade: Limit = {
  name: 'company-exports',
  max: 5,
  window: hours(1),
  message: 'Too many exports.',
};

const readMe = (now: Date, leftOut: string[]) => [
  `Exported from Attestry at ${now.toISOString()}.\n\n`,
  'data/   One JSON array for each kind of record. Times are in UTC.\n',
  'files/  Each document, in a folder named by its id in data/documents.json.\n',
  'originals/  Each uploaded questionnaire and document about a supplier, in a folder named by its originalId.\n\n',
  'Left out: credentials, what other companies keep to themselves, and their files.\n',
  ...leftOut.map((id) => `Left out: document ${id}, which the virus scanner flagged.\n`),
];

async function* jsonArray(read: Source, vendorId: string, section: string) {
  let separator = '';
  let after: ExportPage['next'];
  yield '[';
  do {
    const { rows, next } = await read({ vendorId, section, after });
    for (const row of rows) {
      yield `${separator}\n${JSON.stringify(row, null, 2)}`;
      separator = ',';
    }
    after = next;
  } while (after);
  yield '\n]\n';
}

export function exportRoutes(service: Documents, files: Files) {
  const { db, call, clock, limits, log, route } = service;

  const sources: Source[] = [
    (body) => call('POST /internal/exports/vendors', { body }),
    (body) => call('POST /internal/exports/assessments', { body }),
    (body) => readExportPage(db, service.tables, body),
  ];

  const unlessInfected = (file: StoredFile) =>
    files.send(file).catch((error: unknown) => {
      if (error instanceof HttpError && error.code === 'infected') return undefined;
      throw error;
    });

  async function* entriesOf(
    vendorId: string,
    parts: { read: Source; sections: string[] }[],
    now: Date,
  ): AsyncGenerator<Entry> {
    for (const { read, sections } of parts) {
      for (const section of sections) {
        const content = jsonArray(read, vendorId, section);
        yield { path: `data/${section}.json`, content, compress: true };
      }
    }

    const leftOut: string[] = [];
    // A deleted document is still held if a buyer has it as evidence.
    const held = documents(db, now)
      .where({ vendorId })
      .whereRaw('(purge_at is null or purge_at > ?)', [now]);
    for await (const batch of inBatches<Document>(held, 'documents.id')) {
      for (const document of batch) {
        const file = await unlessInfected(document);
        const path = `files/${document.id}/${safeName(document.fileName)}`;
        if (file) yield { path, content: file.body as Readable, compress: false };
        else leftOut.push(document.id);
      }
    }
    for await (const batch of inBatches<OriginalFile>(
      originalFiles(db).where({ vendorId }),
      'originals.id',
    )) {
      for (const original of batch) {
        const file = await unlessInfected(original);
        const path = `originals/${original.id}/${safeName(original.fileName)}`;
        if (file) yield { path, content: file.body as Readable, compress: false };
        else leftOut.push(original.id);
      }
    }
    yield { path: 'README.txt', content: readMe(now, leftOut), compress: true };
  }

  route('GET /api/company/export', async ({ caller, ctx }) => {
    const vendorId = caller.company.id;
    // Before the first byte, so that an outage is an error and not a broken archive.
    const parts = await Promise.all(
      sources.map(async (read) => ({ read, sections: (await read({ vendorId })).sections })),
    );
    const now = clock.now();
    const reply = {
      contentType: 'application/zip',
      headers: attachmentHeaders(`attestry-export-${utcDate(now)}.zip`),
    };
    if (ctx.method === 'HEAD') return { ...reply, body: '' };

    await limits.consume(exportsMade, vendorId);
    const body = zipOf(entriesOf(vendorId, parts, now), now);
    body.on('error', (err) => log.error({ err }, 'An export broke off'));
    return { ...reply, body };
  });
}
