import type { Caller } from '@attestry/service-kit';
import type { Document } from '../documents/store';
import type { Files } from '../files/files';
import type { Documents } from '../service';
import { stampedCopy } from '../stamps/stamping';
import { recordDownload } from './log';
import type { Entitlement } from './policy';

/** The copy that this reader is due, put on record. */
export async function deliver(
  service: Documents,
  files: Files,
  caller: Caller,
  document: Document,
  entitlement: Entitlement,
) {
  const reader = entitlement.stamped && caller.account;
  const copy = reader ? await stampedCopy(service, files, document, reader) : undefined;
  return files.send(document, () => recordDownload(service, document, caller, entitlement), copy);
}
