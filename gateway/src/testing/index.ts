import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { frontEndFolder, frontEndNames } from '@attestry/contracts/shell';
import { generateCallerKeys, newSecret } from '@attestry/service-kit';
import { start } from '../start';

const deployables = [
  'vendors',
  'assessments',
  'documents',
  'notify',
  ...frontEndNames.map(frontEndFolder),
];

const release = (name) => ({
  name,
  version: '1.0.0',
  shellApiVersion: 1,
  entry: 'entry.1.js',
  preload: ['common.1.js'],
  preloadByPage: { '': ['home.1.js'], search: ['search.1.js'] },
});

/**
 * A gateway in front of one server that plays every upstream. It records each request in `seen`,
 * and answers with `answers[path]`, a function of the request and the response.
 */
export async function startGateway(settings = {}) {
  const seen = [];
  const answers = Object.fromEntries(
    frontEndNames.map((name) => [`/assets/${name}/release.json`, () => release(name)]),
  );

  answers['/internal/host-company'] = () => ({ host: null });

  const upstream = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    const { method, url, headers } = request;
    if (!/(release\.json|host-company)$/.test(url)) seen.push({ method, url, headers, body });

    const reply = await answers[url.split('?')[0]]?.({ body, url }, response);
    if (!response.headersSent)
      response.setHeader('content-type', 'application/json').end(JSON.stringify(reply ?? {}));
  });
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  const upstreamUrl = `http://127.0.0.1:${upstream.address().port}`;

  const gateway = await start({
    env: {
      ...generateCallerKeys(),
      ...Object.fromEntries(
        deployables.map((name) => [`${name.toUpperCase().replace('-', '_')}_URL`, upstreamUrl]),
      ),
      PORT: '0',
      LOG_LEVEL: 'silent',
      PUBLIC_URL: 'http://attestry.test',
      INTERNAL_TOKEN: newSecret(),
      ...settings,
    },
  });

  function stopUpstream() {
    upstream.close();
    upstream.closeAllConnections();
  }

  return {
    url: gateway.url,
    fetch: (path, init) => fetch(gateway.url + path, init),
    seen,
    answers,
    release,
    stopUpstream,
    async stop() {
      stopUpstream();
      await gateway.stop();
    },
  };
}
