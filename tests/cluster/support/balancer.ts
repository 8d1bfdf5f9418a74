import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { freePort, host } from '../../infra/processes.mjs';

/** A Kubernetes Service: each connection goes to one of `ports`, and is refused if there is none. */
export async function startBalancer() {
  const ports = new Set();
  const sockets = new Set();
  let turn = 0;

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    client.on('error', () => {});
    if (ports.size === 0) return client.resetAndDestroy();

    const port = [...ports][turn++ % ports.size];
    const pod = connect({ host, port, noDelay: true, allowHalfOpen: true });
    for (const [from, to] of [
      [client, pod],
      [pod, client],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
      from.pipe(to);
    }
  });
  const port = await freePort();
  await once(server.listen(port, host), 'listening');

  return {
    address: `${host}:${port}`,
    ports,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** In a balancer's place, for a single replica that listens at the Service's own address. */
export async function directAddress() {
  const port = await freePort();
  return { address: `${host}:${port}`, podPort: port, ports: new Set(), close() {} };
}
