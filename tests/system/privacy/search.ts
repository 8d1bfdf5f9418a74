import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Every row of every service's tables, as text, by `schema.table`. */
export async function readTables(db) {
  const tables = await db('pg_tables').whereNotIn('schemaname', [
    'pg_catalog',
    'information_schema',
  ]);
  const contents = {};
  for (const { schemaname, tablename } of tables) {
    const { rows } = await db.raw('select to_jsonb(it)::text as text from ??.?? it', [
      schemaname,
      tablename,
    ]);
    contents[`${schemaname}.${tablename}`] = rows.map(({ text }) => text).join('\n');
  }
  return contents;
}

export async function readStoredFiles(dataDir) {
  const folder = join(dataDir, 'files');
  const names = await readdir(folder);
  return Promise.all(names.map((name) => readFile(join(folder, name), 'latin1')));
}

/** For each place that holds any of them, the kinds of trace that it holds. */
export function search(places, traces) {
  const found = Object.entries(places).map(([place, text]) => [
    place,
    Object.keys(traces).filter((kind) =>
      traces[kind].some((trace) => text.toLowerCase().includes(trace.toLowerCase())),
    ),
  ]);
  return Object.fromEntries(found.filter(([, kinds]) => kinds.length > 0));
}
