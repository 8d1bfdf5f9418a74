// PGlite has one session, so there a transaction that waits for a query outside it never ends.
// This makes the same mistake fail on PostgreSQL, where separate requests still run side by side.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import PostgresClient from 'knex/lib/dialects/postgres';

const enclosing = new AsyncLocalStorage();
const { prototype } = PostgresClient;
const { transaction, acquireConnection } = prototype;

prototype.transaction = function (work, ...rest) {
  const state = { isOpen: true };
  const opened = transaction.call(this, (trx) => enclosing.run(state, work, trx), ...rest);
  const close = () => (state.isOpen = false);
  opened.then(close, close);
  return opened;
};

prototype.acquireConnection = async function () {
  const deadline = Date.now() + 10_000;
  while (enclosing.getStore()?.isOpen) {
    if (Date.now() > deadline) throw new Error('A transaction waits on a query outside it.');
    await sleep(5);
  }
  return acquireConnection.call(this);
};

// The worker keeps knex for its next file, which would wrap these a second time.
afterAll(() => Object.assign(prototype, { transaction, acquireConnection }));
