import knex, { type Knex } from 'knex';
import type { Log } from '../log';
import { poolConfig, type DatabaseSource } from './connect';
import { kitMigrations } from './kit-migrations';

/** Migrations only add, so the previous release runs on the new schema. None is ever edited. */
export interface Migration {
  name: string;
  sql: string;
}

// One lock for all services, because extensions belong to the whole database.
const migrationLock = 7_411_001;

const sourceOf = (migrations: Migration[]): Knex.MigrationSource<Migration> => ({
  getMigrations: () => Promise.resolve(migrations),
  getMigrationName: ({ name }) => name,
  getMigration: ({ sql }) =>
    Promise.resolve({
      up: (db) => db.raw(sql.replaceAll('?', '\\?')),
      down: () => Promise.reject(new Error('A rollback never migrates down.')),
    }),
});

export async function migrate(
  source: DatabaseSource,
  schema: string,
  migrations: Migration[],
  log: Log,
) {
  const db = knex(poolConfig(source, schema, log));
  try {
    await db.transaction(async (trx) => {
      await trx.raw('select pg_advisory_xact_lock(?)', [migrationLock]);
      // Asked first because even "if not exists" needs a right that a service's role may lack.
      const exists: unknown = await trx('pg_namespace').where({ nspname: schema }).first('oid');
      if (!exists) await trx.raw('create schema ??', [schema]);

      await trx.migrate.latest({
        schemaName: schema,
        tableName: 'migrations',
        migrationSource: sourceOf([...kitMigrations, ...migrations]),
        // A release that was rolled back must start on a schema with migrations it has never seen.
        disableMigrationsListValidation: true,
      });
    });
  } finally {
    await db.destroy();
  }
}
