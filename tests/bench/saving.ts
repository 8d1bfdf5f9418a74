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
    const statements = await statementsOf(cluster, () =>
      supplier.client.call(`PATCH ${path}`, { body }),
    );
    // Each audit entry needs an id of its own.
    const id = /insert into "outbox".* values \(.*?('\w{24}')/.exec(statements.join('\n'))[1];
    const fresh = statements.map((sql) => sql.replaceAll(id, ':entry::text'));
    scripts.push([`\\set entry random(1, 1000000000000000)\n${fresh[0]}`, ...fresh.slice(1)]);
  }

  const cookie = [...supplier.client.cookies].map((pair) => pair.join('=')).join('; ');
  const headers = { cookie, 'content-type': 'application/json' };
  // Audit entries travel on after the reply, and no side should pay for another's.
  const afterwards = (measure) => async () => {
    await cluster.sql('delete from assessments.outbox');
    return measure();
  };
  const { ours, theirs, alone } = await interleave({
    ours: afterwards(() => wrk(cluster, site.origin, requests, { headers })),
    alone: afterwards(() => wrk(cluster, site.origin, requests, { headers, clients: 1 })),
    theirs: afterwards(() => pgbench(cluster, scripts)),
  });
  await cluster.sql('delete from assessments.outbox');

  yield ratio(
    `Saving an answer, against pgbench on its ${scripts[0].length} statements`,
    [ours.rate, theirs.rate],
    '/s',
    { least: 0.2 },
  );
  yield figure('The same: p95 for one client', alone.p95, ' ms', { most: 25 });
}
