// Rows travel as PostgreSQL's own text for each value, which it reads back exactly.
import { rowsOf, type Db, type Trx } from '@attestry/service-kit';

export interface Table {
  schema: string;
  name: string;
  columns: { name: string; type: string }[];
}

export type Row = (string | null)[];

const batchSize = 500;

// knex's record of migrations goes in the manifest instead.
export const tablesIn = (db: Db, schemas: string[]) =>
  rowsOf<Table>(
    db,
    `select nspname as schema, relname as name, (
       select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
         order by attnum)
       from pg_attribute
       where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
     ) as columns
     from pg_class join pg_namespace on pg_namespace.oid = relnamespace
     where relkind = 'r' and nspname = any(?) and relname not in ('migrations', 'migrations_lock')
     order by 1, 2`,
    [schemas],
  );

/** So that the text means the same on the server that reads it. */
export const useCanonicalText = (trx: Trx) =>
  trx.raw(`set local timezone = 'UTC'; set local datestyle = 'ISO, YMD';
    set local intervalstyle = 'postgres'; set local extra_float_digits = 3`);

export async function* readRows(trx: Trx, { schema, name, columns }: Table) {
  const values = columns.map(() => '??::text').join(', ');
  await trx.raw(`declare backup no scroll cursor for select array[${values}] as row from ??.??`, [
    ...columns.map((column) => column.name),
    schema,
    name,
  ]);
  for (;;) {
    const batch = await rowsOf<{ row: Row }>(trx, `fetch ${batchSize} from backup`);
    if (batch.length === 0) break;
    yield batch.map(({ row }) => row);
  }
  await trx.raw('close backup');
}

/** `table` comes from this database's catalogue, so its types are safe to put in SQL. */
export async function insertRows(trx: Trx, { schema, name, columns }: Table, rows: string[]) {
  const values = columns.map(({ type }, index) => `(item ->> ${index})::${type}`);
  await trx.raw(
    `insert into ??.?? (??) overriding system value
     select ${values.join(', ')} from json_array_elements(?::json) as item`,
    [schema, name, columns.map((column) => column.name), `[${rows.join(',')}]`],
  );
}

async function runEach(trx: Trx, statements: { sql: string }[]) {
  for (const { sql } of statements) await trx.raw(sql.replaceAll('?', '\\?'));
}

/**
 * Lets `load` fill empty tables in any order. Triggers guard against changes that a restore has to
 * make, and foreign keys are checked once, as they are put back.
 */
export async function refill(trx: Trx, schemas: string[], load: () => Promise<void>) {
  const ask = (sql: string) => rowsOf<{ sql: string }>(trx, sql, [schemas]);
  const tables = await tablesIn(trx, schemas);
  const eachTable = async (sql: string) => {
    for (const { schema, name } of tables) await trx.raw(sql, [schema, name]);
  };
  await trx.raw('set local search_path = public');

  const foreignKeys = `from pg_constraint join pg_namespace on pg_namespace.oid = connamespace
    where contype = 'f' and nspname = any(?)`;
  const putBack = await ask(`select format('alter table %s add constraint %I %s',
    conrelid::regclass, conname, pg_get_constraintdef(pg_constraint.oid)) as sql ${foreignKeys}`);
  await runEach(
    trx,
    await ask(`select format('alter table %s drop constraint %I', conrelid::regclass, conname)
      as sql ${foreignKeys}`),
  );
  await eachTable('alter table ??.?? disable trigger user');
  // A migration may have put rows in, and the backup holds those too.
  await eachTable('delete from ??.??');

  await load();

  await eachTable('alter table ??.?? enable trigger user');
  await runEach(trx, putBack);
  await runEach(
    trx,
    await ask(`select format('select setval(%L, max(%I)) from %I.%I',
        sequence, column_name, table_schema, table_name) as sql
      from information_schema.columns,
        pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) as sequence
      where table_schema = any(?) and sequence is not null`),
  );
}

/** Empties each schema, which keeps its owner. */
export async function clearSchemas(trx: Trx, schemas: string[]) {
  const statements = await rowsOf<{ sql: string }>(
    trx,
    `select format('drop schema %1$I cascade; create schema %1$I authorization %2$I',
       nspname, pg_get_userbyid(nspowner)) as sql
     from pg_namespace where nspname = any(?)`,
    [schemas],
  );
  await runEach(trx, statements);
}
