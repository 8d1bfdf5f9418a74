import pg from 'pg';
import { systemClock } from '../clock';
import { startOutbox } from '../events/outbox';
import { createLog } from '../log';
import { createTestDatabase, eventually, startRelay, throughPgBouncer } from '../testing';
import { isDatabaseOutage } from './failures';
import { openDatabase } from './open';
import { rowsOf } from './queries';
import { keepPlan } from './session';

const log = createLog('test', 'silent');
const migrations = [
  {
    name: '0001-notes',
    sql: 'create table notes (id text, unique (id) deferrable initially deferred)',
  },
];

let database;
const cleanups = [];
beforeAll(async () => (database = await createTestDatabase()));
afterEach(async () => {
  for (const cleanUp of cleanups.splice(0).reverse()) await cleanUp();
});
afterAll(() => database.close());

async function open(name, DATABASE_URL, env = {}) {
  const db = await openDatabase({ name, migrations }, { env: { DATABASE_URL, ...env } }, log);
  cleanups.push(() => db.destroy());
  return db;
}

test.each([
  ['on a connection of our own', (url) => url, 1],
  ['behind a pooler, whose sessions others share', throughPgBouncer, 0],
])('the plans that are kept %s', async (_, addressOf, count) => {
  const db = await open('north', addressOf(database.url));
  await db.transaction(async (trx) => {
    for (const n of [1, 2]) {
      expect(await rowsOf(trx, 'select ?::int as n', [n], keepPlan)).toEqual([{ n }]);
      await rowsOf(trx, 'select ?::int as unmarked', [n]);
    }
    expect(await rowsOf(trx, 'select name from pg_prepared_statements')).toHaveLength(count);
  });
});

describe('behind PgBouncer in transaction mode', () => {
  test("every kind of statement stays in its service's schema, after failures too", async () => {
    const names = ['north', 'south'];
    const dbs = await Promise.all(names.map((name) => open(name, throughPgBouncer(database.url))));

    async function write(db, id) {
      await db('notes').insert({ id: `${id} bound` });
      await db.raw(`insert into notes values ('${id} plain')`);
      await db.transaction((trx) => trx('notes').insert({ id: `${id} in a transaction` }), {
        isolationLevel: 'repeatable read',
      });
      const failsAtCommit = db.transaction((trx) => trx('notes').insert({ id: `${id} plain` }));
      await expect(failsAtCommit).rejects.toThrow('duplicate key');
      expect(
        await db('notes')
          .where({ id: `${id} bound` })
          .delete(),
      ).toBe(1);
      expect(await rowsOf(db, 'select 1 as one_more')).toEqual([{ oneMore: 1 }]);
    }
    await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        dbs.map((db, at) => write(db, `${names[at]} ${n}`)),
      ).flat(),
    );

    for (const name of names) {
      const ids = await dbs[0](`${name}.notes`).pluck('id');
      expect(ids.map((id) => id.split(' ')[0])).toEqual(Array(40).fill(name));
    }
  });

  test("the pooler's other clients get its sessions unchanged", async () => {
    await (
      await open('north', throughPgBouncer(database.url))
    )('notes');
    const other = new pg.Client(throughPgBouncer(database.url));
    await other.connect();
    cleanups.push(() => other.end());

    for (let session = 0; session < 5; session++) {
      const { rows } = await other.query(
        "select current_setting('search_path') as path, current_setting('statement_timeout') as limit",
      );
      expect(rows).toEqual([{ path: '"$user", public', limit: '0' }]);
    }
  });
});

describe('TLS with a private authority', () => {
  const sslrootcert = process.env.TEST_PGBOUNCER_CA;
  // The certificate names only 127.0.0.1.
  const host = 'localhost';

  test.each([
    { sslmode: 'require', sslrootcert },
    { sslmode: 'verify-ca', sslrootcert, host },
    { sslmode: 'no-verify' },
  ])('works with $sslmode', async (options) => {
    const db = await open('north', throughPgBouncer(database.url, options));
    expect(await db('jobs')).toEqual([]);
    const client = await db.client.acquireConnection();
    await db.client.releaseConnection(client);
    expect(client.connection.stream.encrypted).toBe(true);
  });

  test.each([
    [{ sslmode: 'require' }, 'self-signed certificate. Add sslrootcert=FILE'],
    [{ sslmode: 'verify-full', sslrootcert: 'system' }, 'Add sslrootcert=FILE'],
    [{ sslmode: 'verify-full', sslrootcert: '/no/such.pem' }, 'Correct the path in sslrootcert'],
    [{ sslmode: 'verify-full', sslrootcert, host }, 'Use a host name that its certificate has'],
  ])('says what to change for %j', (options, advice) =>
    expect(open('north', throughPgBouncer(database.url, options))).rejects.toThrow(advice),
  );

  test('says so when the server has none', () =>
    expect(open('north', `${database.url}?sslmode=require`)).rejects.toThrow('Turn TLS on'));
});

describe('the time limit', () => {
  const env = { DATABASE_TIMEOUT_SECONDS: '1' };

  test('ends a slow statement on the server, behind a pooler too', async () => {
    const failures = [database.url, throughPgBouncer(database.url)].map(async (url) =>
      (await open('north', url, env)).raw('select pg_sleep(?)', [20]).catch((error) => error),
    );
    for (const error of await Promise.all(failures))
      expect([error.code, isDatabaseOutage(error)]).toEqual(['57014', true]);
  });

  test('ends queries on silent connections, frees their locks, and the outbox goes on', async () => {
    const relay = await startRelay(database.url);
    cleanups.push(relay.stop);
    const [db, direct] = [await open('west', relay.url, env), await open('west', database.url)];
    const published = [];
    const context = { db, clock: systemClock, log };
    const outbox = startOutbox(context, { publish: async ({ type }) => published.push(type) });
    cleanups.push(outbox.relay.stop);

    const trx = await db.transaction();
    trx.executionPromise.catch(() => {});
    await trx.raw('lock table notes');
    await outbox.relay.wake();
    relay.silence();
    await outbox.emit(direct, 'signup.repeated', { email: 'sam@example.test' });

    expect(isDatabaseOutage(await trx('notes').catch((error) => error))).toBe(true);
    await trx.rollback().catch(() => {});
    expect(await direct('notes')).toEqual([]);
    await eventually(() => expect(published).toEqual(['signup.repeated']));
  });
});
