import { askToRepublish, type Env } from '@attestry/service-kit';
import { verifyArchive } from '../backup/archive';
import { backUp } from '../backup/backup';
import { describeContents } from '../backup/manifest';
import { restore } from '../backup/restore';
import { inEachSchema, withStoredData } from '../platform/stored-data';

export async function backupCommand(env: Env, file: string, { skipLostFiles = false }) {
  const manifest = await withStoredData(env, { mayBeNew: false }, (data) =>
    backUp(data, file, skipLostFiles),
  );
  console.log(`Wrote and verified ${file}: ${describeContents(manifest)}.`);
}

export async function restoreCommand(env: Env, file: string, { replace = false, check = false }) {
  const manifest = await verifyArchive(file);
  const contents = `${describeContents(manifest)}, as of ${manifest.createdAt}`;
  if (check) return console.log(`${file} is whole: ${contents}.`);

  await withStoredData(env, { mayBeNew: true }, async (data) => {
    await restore(data, file, manifest, replace);
    // Events that were in the broker at that moment are in no table, so copies may lag.
    await inEachSchema(data, (db) => askToRepublish(db, new Date()));
  });
  console.log(`Restored ${contents}.`);
}
