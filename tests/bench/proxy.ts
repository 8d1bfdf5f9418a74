import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { acceptsConnections, freePort, host, startServer } from '../infra/processes.mjs';
import { startExtra } from './support/extra-process';
import { interleave, ratio } from './support/figures';
import { programs, wrk } from './support/load';

async function startNginx({ folder }, server) {
  const port = await freePort();
  const cwd = join(folder, `nginx-${port}`);
  await mkdir(cwd);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (it) => `${it}_temp_path ${it};`,
  );
  await writeFile(
    join(cwd, 'nginx.conf'),
    `${process.getuid() === 0 ? 'user root;' : ''} daemon off; master_process off; pid nginx.pid; events {}
    http { ${paths.join(' ')} server { listen ${host}:${port}; ${server} } }`,
  );
  const args = ['-p', cwd, '-c', 'nginx.conf', '-e', 'error.log'];
  const { stop } = await startServer(programs.nginx, args, {
    cwd,
    isReady: () => acceptsConnections(port),
  });
  return { origin: `http://${host}:${port}`, stop };
}

async function startBareProxy({ folder }, upstream) {
  const port = await freePort();
  const script = resolve('tests/bench/support/bare-proxy.mjs');
  const { stop } = await startServer(process.execPath, [script, upstream.origin, port, host], {
    cwd: folder,
    isReady: () => acceptsConnections(port),
  });
  return { origin: `http://${host}:${port}`, stop };
}

/** The upstream answers from memory, so that the proxy is what is measured. */
export async function* proxy(cluster) {
  const upstream = await startNginx(
    cluster,
    `access_log off; default_type application/json; return 200 '{"listedVendors":36}';`,
  );
  const gateway = await startExtra(cluster, 'gateway', {
    VENDORS_URL: upstream.origin,
    RATE_LIMIT_FACTOR: '1000000',
  });
  const bare = await startBareProxy(cluster, upstream);

  const through =
    ({ origin }) =>
    () =>
      wrk(cluster, origin, [{ path: '/api/stats' }], { clients: 32 });
  const { ours, least } = await interleave({
    ours: through(gateway),
    least: through(bare),
  });
  yield ratio(
    'A small anonymous read through the gateway, against a Node proxy that does nothing else',
    [ours.rate, least.rate],
    '/s',
    { least: 0.7 },
  );
  await Promise.all([gateway, bare, upstream].map(({ stop }) => stop()));
}
