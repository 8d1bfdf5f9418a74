import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describeListenFailure } from '@attestry/service-kit';

/** Listens for a moment, or says why it cannot. */
export async function checkPort(host: string, port: number): Promise<void> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw describeListenFailure(error, host, port);
  }
  await once(server.close(), 'close');
}

/**
 * From below the range that the system hands out. One from that range could go to a service or to
 * an outgoing connection before the gateway, which starts last, has taken it.
 */
export async function findFreePort(host: string, tries = 20): Promise<number> {
  const port = randomInt(11_000, 20_000);
  try {
    await checkPort(host, port);
    return port;
  } catch (error) {
    if (tries === 1) throw error;
    return findFreePort(host, tries - 1);
  }
}
