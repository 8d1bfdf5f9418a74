import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import {
  attachmentHeaders,
  conflict,
  hours,
  HttpError,
  notFound,
  type Caller,
  type Limit,
} from '@attestry/service-kit';
import { findListed } from '../documents/listing';
import { documentsOf, type Document } from '../documents/store';
import { safeName, zipOf, type Entry } from '../files/archive';
import type { Files } from '../files/files';
import type { Documents } from '../service';
import { deliver } from './delivery';
import { entitlementFromProfile, type Entitlement } from './policy';

const archives: Limit = {
  name: 'document-archives',
  max: 20,
  window: hours(1),
  message: 'Too many downloads of all documents.',
};

/** Two files may have one name, and most systems ignore its case. */
function freeName(fileName: string, taken: Set<string>) {
  const safe = safeName(fileName);
  const ending = extname(safe);
  let name = safe;
  for (let n = 2; taken.has(name.toLowerCase()); n++)
    name = `${safe.slice(0, safe.length - ending.length)} (${n})${ending}`;
  taken.add(name.toLowerCase());
  return name;
}

export function archiveRoutes(service: Documents, files: Files) {
  const { route, db, clock, limits, log } = service;

  async function* entriesOf(
    caller: Caller,
    allowed: [Document, Entitlement][],
  ): AsyncGenerator<Entry> {
    const notice = 'Left out.txt';
    const taken = new Set([notice.toLowerCase()]);
    const leftOut: string[] = [];
    for (const [document, entitlement] of allowed) {
      try {
        const { body } = await deliver(service, files, caller, document, entitlement);
        yield {
          path: freeName(document.fileName, taken),
          content: body as Readable,
          compress: false,
        };
      } catch (error) {
        // A flagged file, or the limit on stamps, must not keep the others back.
        if (!(error instanceof HttpError) || error.status >= 500) throw error;
        leftOut.push(`${document.title}: ${error.message}\n`);
      }
    }
    if (leftOut.length > 0) yield { path: notice, content: leftOut, compress: true };
  }

  route('GET /api/vendors/:uniqueId/documents/archive', async ({ caller, params, audit, ctx }) => {
    const owner = await findListed(service, params.uniqueId);
    if (!owner) throw notFound('Profile');
    audit({ target: owner.companyName, otherVendorIds: [owner.id] });

    const now = clock.now();
    const onProfile = (await documentsOf(db, owner.id, null, now).whereNot({
      visibility: 'private',
    })) as Document[];
    const allowed: [Document, Entitlement][] = [];
    for (const document of onProfile) {
      const entitlement = await entitlementFromProfile(service, caller, document);
      if (entitlement) allowed.push([document, entitlement]);
    }
    if (allowed.length === 0) throw conflict('There is no document here that you can download.');

    const reply = {
      contentType: 'application/zip',
      headers: attachmentHeaders(`${safeName(owner.companyName)} documents.zip`),
    };
    if (ctx.method === 'HEAD') return { ...reply, body: '' };

    await limits.consume(archives, caller.account?.id ?? caller.ip);
    const body = zipOf(entriesOf(caller, allowed), now);
    body.on('error', (err) => log.warn({ err }, 'A download of all documents broke off'));
    return { ...reply, body };
  });
}
