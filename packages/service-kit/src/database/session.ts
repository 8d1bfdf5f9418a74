// What every statement on a server can count on: its service's schema, and a time limit.
import type { Socket } from 'node:net';
import pg from 'pg';
import { seconds } from '../clock';
import { searchPathOf } from './extensions';

type Settings = Record<string, string>;

// Our queries take milliseconds, and compiling one or starting workers for it takes longer.
const forShortQueries: Settings = { jit: 'off', max_parallel_workers_per_gather: '0' };

const setStatements = (settings: Settings, scope: 'session' | 'local' = 'session') =>
  Object.entries(settings)
    .map(([name, value]) => `set ${scope} ${name} = ${value};`)
    .join(' ');

/** The parts of pg's query that its custom queries, such as cursors, implement too. */
interface DriverQuery {
  requiresPreparation(): boolean;
  submit(connection: pg.Connection): unknown;
  handleCommandComplete(message: unknown, connection: pg.Connection): void;
  text: string;
}
const DriverQuery = pg.Query as unknown as new (config: unknown, done: unknown) => DriverQuery;

/**
 * A pooler may give each transaction another session, and that session to others. So whatever
 * starts a transaction, a lone statement too, carries the settings for just that transaction.
 * They go in the same round trip.
 */
function setForEachTransaction(client: pg.Client, settings: Settings) {
  const statements = setStatements(settings, 'local');
  const calls = Object.entries(settings).map(
    ([name, value]) => `set_config('${name}', ${pg.escapeLiteral(value)}, true)`,
  );
  // With bound values only one statement fits in a message, and SET LOCAL would log a warning.
  const select = `select where ${calls.join(' || ')} is null`;

  class QueryWithSettings extends DriverQuery {
    private ownReplies = 0;

    // Only here is the status sure to be current: an error is reported before the status arrives.
    override submit(connection: pg.Connection) {
      if (client.getTransactionStatus() !== 'I') return super.submit(connection);

      if (this.requiresPreparation()) {
        connection.parse({ name: '', text: select, types: [] }, true);
        connection.bind({}, true);
        connection.execute({}, true);
        this.ownReplies = 1;
      } else {
        this.text = `${statements} ${this.text}`;
        this.ownReplies = calls.length;
      }
      return super.submit(connection);
    }

    override handleCommandComplete(message: unknown, connection: pg.Connection) {
      if (this.ownReplies-- <= 0) super.handleCommandComplete(message, connection);
    }
  }

  const send = client.query.bind(client) as (query: DriverQuery) => void;
  // The one form in which knex calls it.
  const query = (config: unknown, done: unknown) => send(new QueryWithSettings(config, done));
  Object.assign(client, { query });
}

/**
 * knex's `options` for a statement that runs all the time and takes longer to plan than to run. Its
 * text must not vary with the input. It must name its columns, or a newer release's migration would
 * change what the kept plan returns.
 */
export const keepPlan = { keepsPlan: true };

const statementNames = new Map<string, string>();

function nameOf(text: string) {
  if (!statementNames.has(text)) statementNames.set(text, `kept_${statementNames.size}`);
  return statementNames.get(text);
}

/** Only on a session of our own: behind a pooler, and in the embedded database, others share it. */
function keepMarkedPlans(client: pg.Client) {
  const send = client.query.bind(client) as (...given: unknown[]) => unknown;
  const query = (config: { text: string; keepsPlan?: true }, ...rest: unknown[]) =>
    send(config.keepsPlan ? { name: nameOf(config.text), ...config } : config, ...rest);
  Object.assign(client, { query });
}

/** A live server keeps to the limit itself, and says so a moment before this. */
function hangUpOnSilence(client: pg.Client, timeout: number) {
  const socket = client.connection.stream as Socket;
  socket.setTimeout(seconds(timeout + 2), () =>
    socket.destroy(new Error('Connection terminated: the database has gone silent')),
  );
}

/** A pooler makes up the process id that it announces, since it has no one process to name. */
export const isPooled = (client: pg.Client, backendPid: number) =>
  (client as { processID?: number }).processID !== backendPid;

export async function prepareSession(client: pg.Client, schema: string, timeout?: number) {
  if (timeout) hangUpOnSilence(client, timeout);
  const { rows } = await client.query<{ pid: number; path: string }>(
    `select pg_backend_pid() as pid, ${searchPathOf('$1')} as path`,
    [schema],
  );
  const [{ pid, path }] = rows as [(typeof rows)[number]];

  const settings: Settings = { search_path: path, ...forShortQueries };
  if (timeout) {
    settings.statement_timeout = String(seconds(timeout));
    // Frees the locks of a transaction whose client has been cut off.
    settings.idle_in_transaction_session_timeout = String(seconds(timeout));
  }

  if (isPooled(client, pid)) return setForEachTransaction(client, settings);
  await client.query(setStatements(settings));
  keepMarkedPlans(client);
}
