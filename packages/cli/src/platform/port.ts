import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { describeListenFailure } from '@attestry/service-kit';

/** Listens for a moment. Returns the port, which for 0 is any free one, or says why it cannot. */
export async function findFreePort(host: string, port = 0): Promise<number> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw describeListenFailure(error, host, port);
  }

  const found = (server.address() as AddressInfo).port;
  await once(server.close(), 'close');
  return found;
}
