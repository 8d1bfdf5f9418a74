import type { Page, PageQuery } from '@attestry/contracts';
import type { Knex } from 'knex';
import type { Db, Trx } from './connect';
import type { keepPlan } from './session';

/** Runs SQL that the query builder would only obscure. Bindings are `:name` or `?`. */
export async function rowsOf<Row>(
  db: Db,
  sql: string,
  bindings: readonly Knex.RawBinding[] | Knex.ValueDict = [],
  options: Partial<typeof keepPlan> = {},
): Promise<Row[]> {
  return (await db.raw<{ rows: Row[] }>(sql, bindings).options(options)).rows;
}

/**
 * Holds a lock until the transaction ends, for what has no row to lock yet. Replicas of two releases
 * run side by side, so a name must never change.
 */
export async function lockNamed(trx: Trx, name: string) {
  await trx.raw('select pg_advisory_xact_lock(hashtextextended(?, 0))', [name]);
}

export async function countOf(query: Knex.QueryBuilder): Promise<number> {
  const rows = await query.clone().clearSelect().clearOrder().count<{ count: number }[]>();
  return rows[0]?.count ?? 0;
}

/** One page of an ungrouped query, with the total. The query's order must be total, too. */
export async function paginate<Row>(
  query: Knex.QueryBuilder,
  { page, pageSize }: PageQuery,
): Promise<Page<Row>> {
  const total = await countOf(query);
  const items = (await query.offset((page - 1) * pageSize).limit(pageSize)) as Row[];
  return { items, total };
}

/** Goes through all of a query's rows a few hundred at a time, in the order of a unique `key`. */
export async function* inBatches<Row>(query: Knex.QueryBuilder, key: string) {
  const field = key.slice(key.indexOf('.') + 1) as keyof Row;
  for (let after = ''; ;) {
    const rows = (await query.clone().where(key, '>', after).orderBy(key).limit(200)) as Row[];
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = String(last[field]);
  }
}

export const mapPage = <From, To>(page: Page<From>, present: (item: From) => To): Page<To> => ({
  ...page,
  items: page.items.map(present),
});

/** A LIKE pattern for text that contains `text`, in which `%` and `_` are ordinary characters. */
export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/**
 * A bound list of texts, for `any` in a statement that keeps its plan. Where PostgreSQL can see a
 * list's length, it plans afresh for each short one.
 */
export const listSql = (binding: string) => `array(select unnest(cast(${binding} as text[])))`;
