import { readSettings, rowsOf, type Db, type Env, type Log } from '@attestry/service-kit';
import { storeSettings } from '../service';
import { openFileStore } from './open';

export const openStoredFiles = (env: Env, log: Log) =>
  openFileStore(readSettings(storeSettings, env), log);

/** A file that is not `needed` waits to be purged, or is still arriving, so it may be absent. */
export const listStoredFiles = (wholeDatabase: Db) =>
  rowsOf<{ id: string; size: number; sha256: string; needed: boolean }>(
    wholeDatabase,
    'select id, file_size as size, sha256, purge_at is null as needed from documents.files order by id',
  );
