import { callerHeader, createTokenSigner } from '@attestry/service-kit';
import { startExtra } from './support/extra-process';
import { figure, interleave, ratio } from './support/figures';
import { listedVendors } from './support/listed-vendors';
import { pgbench, wrk } from './support/load';
import { runSql, statementsOf } from './support/statements';

// None, common words, parts of names, whole names, two letters, and what matches nothing.
const terms = [
  ...['', 'cloud', 'healthcare', 'iso 27001', 'security'],
  ...['baceki', 'rosuta', 'dalcor', 'zanber', 'quilo'],
  ...['bacedifo', 'lomunape', 'taverogu labs', 'berdalzanki', 'jekilomu cloud'],
  ...['ba', 'xo', 'qq', 'nothing here', 'acme'],
];
const requests = terms.map((search) => ({
  path: `/api/vendors?${new URLSearchParams({ search, pageSize: 9 })}`,
}));

export async function* search(cluster) {
  const { site, superuserUrl } = cluster;
  const urlOf = (pathname) => Object.assign(new URL(superuserUrl), { pathname }).href;
  await runSql(urlOf('attestry'), ...listedVendors(100_000));

  const scripts = [];
  for (const { path } of requests)
    scripts.push(await statementsOf(cluster, () => fetch(site.origin + path)));
  const sign = createTokenSigner(cluster.settingsOf('gateway').CALLER_PRIVATE_KEY);
  const direct = (origin, clients) => async () => {
    const token = await sign({ account: null, company: null, proofHolder: null }, 'vendors');
    return wrk(cluster, origin, requests, { clients, headers: { [callerHeader]: token } });
  };
  const service = cluster.addressOf('svc-vendors');

  const { ours, theirs, alone } = await interleave({
    ours: direct(service, 8),
    theirs: () => pgbench(cluster, scripts),
    alone: () => wrk(cluster, site.origin, requests, { clients: 1 }),
  });
  yield ratio(
    'Search among 100,000 at svc-vendors, against pgbench',
    [ours.rate, theirs.rate],
    '/s',
    { least: 0.5 },
  );
  yield figure('The same through the gateway: p95 for one client', alone.p95, ' ms', { most: 20 });

  await runSql(superuserUrl, 'create database million');
  const larger = await startExtra(cluster, 'svc-vendors', {
    DATABASE_URL: urlOf('million'),
    AMQP_PREFIX: 'million',
  });
  await runSql(urlOf('million'), ...listedVendors(1_000_000));
  const { many, few } = await interleave({
    many: direct(larger.origin, 1),
    few: direct(service, 1),
  });
  yield ratio('Search among 1,000,000, against 100,000: p95', [many.p95, few.p95], ' ms', {
    most: 5,
  });
  await larger.stop();
}
