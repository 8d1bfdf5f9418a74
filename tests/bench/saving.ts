import { expectQueuesEmpty } from '../cluster/support/afterwards';
import { figure, interleave, ratio } from './support/figures';
import { pgbench, wrk } from './support/load';
import { statementsOf } from './support/statements';

export async function* saving(cluster) {
  const { site } = cluster;
  const [buyer, supplier] = [await site.newCompany(), await site.newCompany()];
  const requests = [];
  // An assessment for each client, since saves to one take turns.
  for (let count = 0; count < 8; count++) {
    const { id } = await site.invite(buyer, supplier.email);
    await site.answerAssessment(supplier, id, (position) => (position < 20 ? 'Yes' : undefined));
    const body = { responses: { 'access-controls': { 1: 'Mostly' } } };
    requests.push({ method: 'PATCH', path: `/api/risk-assessments/${id}/progress`, body });
  }

  const scripts = [];
  for (const { path, body } of requests) {
    // Or an earlier call's audit entry would be logged among this one's statements.
    await expectQueuesEmpty(cluster);
    const statements = await statementsOf(cluster, () =>
      supplier.client.call(`PATCH ${path}`, { body }),
    );
    // Each audit entry needs an id of its own. None falls due, or the services would work against pgbench.
    const id = /insert into "outbox".* values \(.*?('\w{24}')/.exec(statements.join('\n'))[1];
    const fresh = statements.map((sql) =>
      sql.replaceAll(id, ':entry::text').replace(/"due_at" = '[^']+'/, `"due_at" = 'infinity'`),
    );
    scripts.push([`\\set entry random(1, 1000000000000000)\n${fresh[0]}`, ...fresh.slice(1)]);
  }

  const cookie = [...supplier.client.cookies].map((pair) => pair.join('=')).join('; ');
  const headers = { cookie, 'content-type': 'application/json' };
  const save = (clients) => async () => {
    const figures = await wrk(cluster, site.origin, requests, { headers, clients });
    // The last audit entries travel on after the load, and no other side should pay for them.
    await expectQueuesEmpty(cluster);
    return figures;
  };
  // Three processes have a few thousand saves' worth of compiling to do, more than two rounds give.
  for (let round = 0; round < 8; round++) await save(8)();
  const { ours, theirs, alone } = await interleave({
    ours: save(8),
    alone: save(1),
    theirs: () =>
      pgbench(cluster, scripts).finally(() => cluster.sql('delete from assessments.outbox')),
  });

  yield ratio(
    `Saving an answer, against pgbench on its ${scripts[0].length} statements`,
    [ours.rate, theirs.rate],
    '/s',
    { least: 0.25 },
  );
  yield figure('The same: statements', scripts[0].length, '', { most: 10 });
  yield figure('The same: p95 for one client', alone.p95, ' ms', { most: 25 });
}
