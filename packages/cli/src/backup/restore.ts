import { Readable } from 'node:stream';
import {
  migrateIn,
  openWholeDatabase,
  rowsOf,
  StartError,
  withKitMigrations,
  type Db,
  type Trx,
} from '@attestry/service-kit';
import { openStoredFiles } from '@attestry/svc-documents';
import { reencrypt } from '@attestry/svc-vendors';
import { keepEncryptionKey, keptEncryptionKey } from '../platform/data-dir';
import { schemas } from '../platform/services';
import { commandLog, type StoredData } from '../platform/stored-data';
import { readArchive, sha256 } from './archive';
import { fileEntry, keyName, type Manifest } from './manifest';
import { clearSchemas, insertRows, refill, tablesIn, useCanonicalText } from './tables';

const schemaNames = schemas.map(({ name }) => name);

/** For each schema, the migrations that the backup had, and all that this release has. */
const planMigrations = ({ migrations: applied }: Manifest) =>
  schemas.map(({ name, migrations }) => {
    const all = withKitMigrations(migrations);
    const then = (applied[name] ?? []).map((wanted) => {
      const known = all.find((migration) => migration.name === wanted);
      if (known) return known;
      throw new StartError(
        `The backup is from a later release, which has the migration ${wanted}.`,
      );
    });
    return { name, then, all };
  });

async function checkKey({ env, dataDir }: StoredData, { keyHash, entries }: Manifest) {
  if (!keyHash || (!env.ENCRYPTION_KEY && keyName in entries)) return;
  const key = env.ENCRYPTION_KEY || (await keptEncryptionKey(dataDir));
  const known = [key, env.ENCRYPTION_KEY && env.ENCRYPTION_KEY_PREVIOUS];
  if (known.some((one) => one && sha256(one) === keyHash)) return;

  const source = keyName in entries ? `the archive's entry ${keyName}` : 'the one it was made with';
  throw new StartError(`ENCRYPTION_KEY must be the backup's own: set it to ${source}.`);
}

async function checkTarget(db: Db, { embedded }: StoredData, replace: boolean) {
  const running = embedded
    ? []
    : await rowsOf<{ name: string }>(
        db,
        // A service asks every second. A pooler keeps its sessions, and their names, long after it.
        `select application_name as name from pg_stat_activity
         where datname = current_database() and application_name = any(?)
           and (state = 'idle' and state_change < now() - interval '10 seconds') is not true`,
        [schemaNames.map((name) => `attestry-${name}`)],
      );
  if (running.length > 0) {
    throw new StartError('A service is running on this database. Stop all four first.');
  }
  if (!replace && (await tablesIn(db, schemaNames)).length > 0) {
    throw new StartError('This database has been used. Pass --replace to erase what it holds.');
  }
}

async function loadEntries(trx: Trx, data: StoredData, path: string, manifest: Manifest) {
  const store = await openStoredFiles(data.env, commandLog);
  const existing = await tablesIn(trx, schemaNames);

  // The backup's columns, in its order, with this database's types.
  const tables = new Map(
    manifest.tables.map(({ schema, name, columns: names }) => {
      const table = existing.find((it) => it.schema === schema && it.name === name);
      const columns = names.flatMap(
        (wanted) => table?.columns.find((it) => it.name === wanted) ?? [],
      );
      if (columns.length < names.length) {
        throw new StartError(`The backup's ${schema}.${name} is not as its migrations make it.`);
      }
      return [`${schema}/${name}`, { schema, name, columns }];
    }),
  );

  let key: string | undefined;
  for await (const { name, bytes } of readArchive(path)) {
    const table = tables.get(/^database\/(.+)\/\d+\.jsonl$/.exec(name)?.[1] ?? '');
    if (table) await insertRows(trx, table, bytes.toString().split('\n'));
    else if (name === keyName) key = bytes.toString();
    else if (name.startsWith(fileEntry(''))) {
      const id = name.slice(fileEntry('').length);
      await store
        .put(id, () => Readable.from(bytes), bytes.length)
        .catch((error: Error) => {
          throw new StartError(
            `Cannot write to the file store: ${error.message || String(error)}.`,
          );
        });
    }
  }
  return key;
}

/**
 * Rebuilds the schemas as the backup had them, fills them, and then migrates on to this release.
 * It is one transaction, so a restore that fails leaves the database as it was.
 */
export async function restore(
  data: StoredData,
  path: string,
  manifest: Manifest,
  replace: boolean,
) {
  const plan = planMigrations(manifest);
  await checkKey(data, manifest);

  const db = await openWholeDatabase(data, commandLog);
  let key: string | undefined;
  try {
    await checkTarget(db, data, replace);
    await db.transaction(async (trx) => {
      await useCanonicalText(trx);
      await clearSchemas(trx, schemaNames);
      for (const { name, then } of plan) await migrateIn(trx, name, then);
      await refill(trx, schemaNames, async () => {
        key = await loadEntries(trx, data, path, manifest);
      });
      for (const { name, all } of plan) await migrateIn(trx, name, all);
    });
    await db.raw('analyze');
  } finally {
    await db.destroy();
  }
  if (key && !data.env.ENCRYPTION_KEY) await keepEncryptionKey(data.dataDir, key);
  // The backup may be from before the last rotation.
  if (data.env.ENCRYPTION_KEY && data.env.ENCRYPTION_KEY_PREVIOUS) await reencrypt(data);
}
