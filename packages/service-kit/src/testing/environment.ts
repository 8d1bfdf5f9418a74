import { AsyncLocalStorage } from 'node:async_hooks';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { PgliteConnection } from '../database/embedded/connection';
import { startPglite } from '../database/embedded/pglite';
import { PgliteSession } from '../database/embedded/session';
import { emptyDatabaseArchive } from './empty-database';

const stateOfTheRunner = ['JEST_STATE_SYMBOL', 'EVENT_HANDLERS', 'TEST_TIMEOUT_SYMBOL'];

// Node copies every storage that was ever used onto each new promise, until it is disabled.
const usedStorages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  usedStorages.add(this);
  return run.apply(this, args);
};

const idle = [];

async function giveBack(pglite) {
  await pglite.exec('discard all');
  const { rows } = await pglite.query(
    "select quote_ident(nspname) as name from pg_namespace where nspname !~ '^pg_|^information_schema$'",
  );
  await pglite.exec(`drop schema ${rows.map(({ name }) => name)} cascade; create schema public`);
  // PostgreSQL's own timer would keep the worker alive after its last test.
  pglite.Module._clear_setitimer();
  idle.push(pglite);
}

async function borrowEmbeddedDatabase() {
  const pglite = idle.pop() ?? (await startPglite({ loadDataDir: await emptyDatabaseArchive() }));
  const session = new PgliteSession({ exchange: (messages) => pglite.execProtocolRaw(messages) });
  return {
    connect: (schema) => new PgliteConnection(session, schema),
    checkReady: async () => {},
    close: () => giveBack(pglite),
  };
}

class Environment extends TestEnvironment {
  // Jest puts a proxy in front of every global, which costs a service's tests a fifth of their
  // time, and has no option for an ordinary global object.
  constructor(...args) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants?.DONT_CONTEXTIFY);
    try {
      super(...args);
    } finally {
      vm.createContext = createContext;
    }
  }

  async setup() {
    this.global.borrowEmbeddedDatabase = borrowEmbeddedDatabase;
    this.global.process.env = { ...process.env };
  }

  /** Undoes what belongs to the file, and leaves the rest for the next one. */
  async teardown() {
    this.fakeTimersModern.useRealTimers();
    for (const storage of usedStorages) storage.disable();
    usedStorages.clear();
    for (const key of Object.getOwnPropertySymbols(this.global)) {
      if (stateOfTheRunner.includes(key.description)) delete this.global[key];
    }
  }
}

let environment;

/**
 * One for all the files that a worker runs, because the libraries that runtime.cjs keeps must go
 * on seeing the same `Error` and `Date` as the tests. So a worker also starts PGlite only once.
 */
export default function environmentOfWorker(...args) {
  return (environment ??= new Environment(...args));
}
