// A stamped copy of a PDF names its reader, so that one that is passed on can be traced.
import { writeDate } from '@attestry/contracts';
import {
  conflict,
  hours,
  notFound,
  inSubprocess,
  seconds,
  TaskLimitError,
  unavailable,
  type Limit,
} from '@attestry/service-kit';
import { findDocument } from '../documents/store';
import type { Files, StoredFile } from '../files/files';
import type { Documents } from '../service';
import type { Obstacle, stamp, Stamped } from './stamp';

const stampInSubprocess = inSubprocess<typeof stamp>(
  new URL('./stamp-pdf.worker.ts', import.meta.url),
  {
    milliseconds: seconds(20),
    megabytes: 384,
  },
);

const stampings: Limit = {
  name: 'stampings',
  max: 60,
  window: hours(1),
  message: 'You have had many documents stamped in the last hour.',
};

interface Reader {
  id: string;
  email: string;
}

async function tryStamp(
  { limits, clock }: Documents,
  files: Files,
  file: StoredFile,
  reader: Reader,
): Promise<Stamped> {
  await limits.consume(stampings, reader.id);
  const date = writeDate(clock.now().toISOString());
  try {
    return await stampInSubprocess({
      bytes: await files.bytesOf(file),
      reader: reader.email,
      date,
    });
  } catch (error) {
    if (error instanceof TaskLimitError) return { obstacle: 'unreadable' };
    throw error;
  }
}

const reasons: Record<Obstacle, string> = {
  protected: 'This PDF is protected, so it cannot be stamped.',
  signed: 'This PDF is signed, and a stamp would break its signature.',
  unreadable: 'This PDF is damaged or too complex to be stamped.',
};

/** Tried when granting, so that the owner hears of an obstacle and the reader never meets one. */
export async function requireStampable(
  service: Documents,
  files: Files,
  documentId: string,
  owner: Reader,
) {
  const document = await findDocument(service.db, documentId, service.clock.now());
  if (!document) throw notFound('Document');
  const refuse = (reason: string) =>
    conflict(`${reason} You can grant it without a stamp.`, 'cannot_stamp');
  if (document.contentType !== 'application/pdf') throw refuse('Only a PDF can be stamped.');

  const outcome = await tryStamp(service, files, document, owner);
  if ('obstacle' in outcome) throw refuse(reasons[outcome.obstacle]);
}

export async function stampedCopy(
  service: Documents,
  files: Files,
  file: StoredFile,
  reader: Reader,
) {
  const outcome = await tryStamp(service, files, file, reader);
  if ('obstacle' in outcome) throw unavailable(new Error(reasons[outcome.obstacle]));
  return outcome.copy;
}
