import type { Duplex } from 'node:stream';
import knex, { type Knex } from 'knex';
import pg from 'pg';
import type { Log } from '../log';

/** A pool or a transaction. Names are camelCase here and snake_case in SQL. */
export type Db = Knex;
export type Trx = Knex.Transaction;

/** A database in this process, which hands out connections that speak PostgreSQL's protocol. */
export interface EmbeddedDatabase {
  connect(schema: string): Duplex;
  close(): Promise<void>;
}

export type DatabaseSource = string | EmbeddedDatabase;

const types = new pg.TypeOverrides();
// A calendar date stays text; as a Date it would shift with the server's time zone.
types.setTypeParser(pg.types.builtins.DATE, (text) => text);
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const toSnakeCase = (name: string) => name.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`);
const toCamelCase = (name: string) => name.replace(/_([a-z])/g, (_, c: string) => c.toUpperCase());

// Only column names change: the keys inside a JSON value may be someone's data.
function camelCaseRow(row: unknown): unknown {
  if (typeof row !== 'object' || row === null) return row;
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [toCamelCase(key), value]));
}

function camelCaseResult(result: unknown): unknown {
  if (Array.isArray(result)) return result.map(camelCaseRow);
  if (result instanceof pg.Result)
    return { rows: result.rows.map(camelCaseRow), rowCount: result.rowCount };
  return camelCaseRow(result);
}

export function poolConfig(source: DatabaseSource, schema: string, log: Log): Knex.Config {
  const connection: pg.ClientConfig =
    typeof source === 'string'
      ? { connectionString: source, connectionTimeoutMillis: 3000, keepAlive: true }
      : { user: 'postgres', ssl: false, stream: () => source.connect(schema) };
  const debug = (message: unknown) => log.debug(String(message));

  return {
    client: 'pg',
    connection: { ...connection, types } as Knex.PgConnectionConfig,
    searchPath: [schema, 'public'],
    pool: { min: 0, max: 10 },
    acquireConnectionTimeout: 10_000,
    // Otherwise an error's message holds the bound values: codes, tokens and people's text.
    compileSqlOnError: false,
    // Every failure that knex logs also reaches its caller, which logs it with context.
    log: { warn: debug, error: debug, deprecate: debug, debug },
  };
}

export const connectDatabase = (source: DatabaseSource, schema: string, log: Log): Db =>
  knex({
    ...poolConfig(source, schema, log),
    wrapIdentifier: (name, quote) => quote(toSnakeCase(name)),
    postProcessResponse: camelCaseResult,
  });
