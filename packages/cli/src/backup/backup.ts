import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { openWholeDatabase, rowsOf, StartError, type Trx } from '@attestry/service-kit';
import { listStoredFiles, openStoredFiles } from '@attestry/svc-documents';
import { keptEncryptionKey, previousEncryptionKey } from '../platform/data-dir';
import { schemas } from '../platform/services';
import { commandLog, type StoredData } from '../platform/stored-data';
import { sha256, verifyArchive, writeArchive, type AddEntry } from './archive';
import { fileEntry, keyName, rowsEntry, type Manifest } from './manifest';
import { readRows, tablesIn, useCanonicalText } from './tables';

const schemaNames = schemas.map(({ name }) => name);

async function appliedMigrations(trx: Trx) {
  const applied: Manifest['migrations'] = {};
  for (const schema of schemaNames) {
    const [found] = await rowsOf<{ table: string | null }>(trx, 'select to_regclass(?) as table', [
      `${schema}.migrations`,
    ]);
    if (!found?.table) throw new StartError(`svc-${schema} has never run on this database.`);
    applied[schema] = await trx('migrations')
      .withSchema(schema)
      .orderBy('id')
      .pluck<string[]>('name');
  }
  return applied;
}

async function addTables(trx: Trx, add: AddEntry) {
  const tables: Manifest['tables'] = [];
  for (const table of await tablesIn(trx, schemaNames)) {
    let [rows, part] = [0, 0];
    for await (const batch of readRows(trx, table)) {
      const lines = batch.map((row) => JSON.stringify(row)).join('\n');
      await add(rowsEntry(table, ++part), Buffer.from(lines));
      rows += batch.length;
    }
    tables.push({ ...table, columns: table.columns.map(({ name }) => name), rows });
  }
  return tables;
}

async function addFiles(trx: Trx, { env }: StoredData, add: AddEntry, skipLost: boolean) {
  const store = await openStoredFiles(env, commandLog);
  for (const file of await listStoredFiles(trx)) {
    const content = await store.get(file.id).catch((error: Error) => {
      throw new StartError(`Cannot read the file store: ${error.message || String(error)}.`);
    });
    const bytes = content && (await buffer(content));
    if (bytes && sha256(bytes) === file.sha256) await add(fileEntry(file.id), bytes);
    else if (bytes || file.needed) {
      const problem = `File ${file.id} is ${bytes ? 'damaged in' : 'missing from'} the file store.`;
      if (!skipLost) {
        throw new StartError(`${problem} Check the S3 settings, or pass --skip-lost-files.`);
      }
      console.warn(problem);
    }
  }
}

/** One snapshot of every schema, and the files that it names. Services may be running on it. */
export async function backUp(data: StoredData, path: string, skipLostFiles: boolean) {
  if (existsSync(path)) throw new StartError(`${path} exists already. Name a new file.`);
  if (await previousEncryptionKey(data.dataDir)) {
    throw new StartError('A rotation was cut off. Finish it with attestry rotate encryption-key.');
  }
  const keptKey = data.env.ENCRYPTION_KEY ? undefined : await keptEncryptionKey(data.dataDir);
  const key = data.env.ENCRYPTION_KEY || keptKey;

  const db = await openWholeDatabase(data, commandLog);
  const partial = `${path}.partial`;
  const fill = (add: AddEntry) =>
    db.transaction(
      async (trx) => {
        await useCanonicalText(trx);
        const createdAt = new Date().toISOString();
        const migrations = await appliedMigrations(trx);
        if (keptKey) await add(keyName, Buffer.from(keptKey));
        await addFiles(trx, data, add, skipLostFiles);
        const tables = await addTables(trx, add);
        return { createdAt, migrations, tables, keyHash: key && sha256(key) };
      },
      { isolationLevel: 'repeatable read', readOnly: true },
    );

  try {
    await writeArchive(partial, fill);
    const manifest = await verifyArchive(partial);
    await rename(partial, path);
    return manifest;
  } finally {
    await rm(partial, { force: true });
    await db.destroy();
  }
}
