import { createLog } from '../../log';
import { connectDatabase } from '../connect';
import { rowsOf } from '../queries';

let database, db, other;

beforeAll(async () => {
  database = await globalThis.borrowEmbeddedDatabase();
  [db, other] = ['public', 'other'].map((schema) =>
    connectDatabase(database, schema, createLog('test', 'silent')),
  );
  await db.raw(`create table notes (id integer primary key); insert into notes values (1);
    create schema other; create table other.notes as select 1 as id, 'theirs' as title`);
});
afterAll(async () => {
  await Promise.all([db.destroy(), other.destroy()]);
  await database.close();
});

const first = (from = db) => from('notes').where({ id: 1 }).first();
const kept = async () =>
  (await db.raw('select statement from pg_prepared_statements')).rows.map((row) => row.statement);

test('a statement that comes again is kept, for its own schema, and takes new values', async () => {
  for (let id = 2; id < 20; id++) {
    await db('notes').insert({ id });
    expect(await db('notes').where({ id }).first()).toEqual({ id });
    expect(await first(other)).toEqual({ id: 1, title: 'theirs' });
  }
  expect(await kept()).toContain('insert into "notes" ("id") values ($1)');
});

test('a statement that failed runs once its cause is gone', async () => {
  const add = (id) => db('later').insert({ id });
  await expect(add(1)).rejects.toThrow('does not exist');
  await db.raw('create table later (id integer primary key)');
  await add(1);
  await expect(add(1)).rejects.toThrow('duplicate key');
  await add(2);
  expect(await db('later').orderBy('id').pluck('id')).toEqual([1, 2]);
});

test('a statement follows a change of columns, and its rollback', async () => {
  expect(await first()).toEqual({ id: 1 });
  const trx = await db.transaction();
  await trx.raw('alter table notes add title text');
  const changed = await first(trx).finally(() => trx.rollback());
  expect([changed, await first()]).toEqual([{ id: 1, title: null }, { id: 1 }]);
});

test('a slow statement is planned afresh, and only so many are kept', async () => {
  await rowsOf(db, 'select pg_sleep(?)', [0.25]);
  await first();
  expect(await kept()).not.toContain('select pg_sleep($1)');

  for (let n = 0; n < 600; n++) await rowsOf(db, `select ${n} + ?`, [1]);
  // The last to fall out is closed with the next statement.
  expect((await kept()).length).toBeLessThanOrEqual(501);
});
