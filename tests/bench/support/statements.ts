import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export async function runSql(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

// The queues' polls, the probes, and what a new connection starts with.
const background =
  /with due as|update webhook_deliveries|"jobs"|"inbox"|^select 1$|^set |version\(\)|^delete from "outbox" where "id" in/i;

/** What the services ask of PostgreSQL to answer one request, from its own log, with the values in. */
export async function statementsOf({ servers, superuserUrl }, request) {
  async function logStatements(which) {
    await runSql(
      superuserUrl,
      `alter system set log_statement = '${which}'`,
      `alter system set log_line_prefix = '%a|'`,
      'select pg_reload_conf()',
    );
    await sleep(100);
  }

  await logStatements('all');
  const from = servers.postgres.readLog().length;
  await request();
  const log = servers.postgres.readLog().slice(from).replaceAll('\n\t', ' ');
  await logStatements('none');

  const entry =
    /^attestry-\w+\|LOG: {2}(?:statement|execute [^:]+): (.*)(?:\nattestry-\w+\|DETAIL: {2}parameters: (.*))?/gim;
  return [...log.matchAll(entry)]
    .filter(([, sql]) => !background.test(sql.trim()))
    .map(([, sql, parameters = '']) => {
      const values = [...parameters.matchAll(/\$\d+ = (NULL|'(?:[^']|'')*')/g)];
      return sql.replace(/\$(\d+)/g, (whole, number) => values[number - 1][1]).replace(/;$/, '');
    });
}
