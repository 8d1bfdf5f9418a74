// The least that a proxy on node:http and undici can do: no guard, token, log or metric.
import { createServer } from 'node:http';
import { Pool } from 'undici';

const [origin, port, host] = process.argv.slice(2);
const upstream = new Pool(origin);

createServer((req, res) => {
  upstream.dispatch(
    { method: req.method, path: req.url },
    {
      onRequestStart() {},
      onResponseStart: (_, status, headers) => res.writeHead(status, headers),
      onResponseData: (_, chunk) => res.write(chunk),
      onResponseEnd: () => res.end(),
      onResponseError: () => res.destroy(),
    },
  );
}).listen(port, host);
