import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import manifest from '../../package.json' with { type: 'json' };
import { openEmbeddedDatabase } from '../database/pglite';
import { newId } from '../ids';

const version = manifest.dependencies['@electric-sql/pglite'];
const template = join(process.cwd(), '.cache', `empty-pglite-${version}.tar`);

// Copying an empty database is several times quicker than making one.
async function emptyDataDir() {
  if (!existsSync(template)) {
    const fresh = await PGlite.create();
    const dump = await fresh.dumpDataDir('none');
    await fresh.close();

    const partial = `${template}.${newId()}`;
    await mkdir(dirname(template), { recursive: true });
    await writeFile(partial, Buffer.from(await dump.arrayBuffer()));
    await rename(partial, template);
  }
  return new Blob([await readFile(template)]);
}

async function runOnServer(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database: on the server at `TEST_DATABASE_URL` if that is set, otherwise PGlite. */
export async function createTestDatabase() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    const embedded = await openEmbeddedDatabase({ loadDataDir: await emptyDataDir() });
    return { source: embedded, embedded, url: undefined, close: () => embedded.close() };
  }

  const name = `test_${newId()}`;
  await runOnServer(serverUrl, `create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  const close = () => runOnServer(serverUrl, `drop database ${name} with (force)`);
  return { source: url, embedded: undefined, url, close };
}
