import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import parseUrl from 'parseurl';
import { StartError } from '../settings';

export interface RunningServer {
  url: string;
  /** Finishes what is under way, then lets go of everything. */
  stop(): Promise<void>;
}

const longestDrain = 8000;

export const httpUrl = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export function describeListenFailure(error: unknown, host: string, port: number): StartError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE')
    return new StartError(`Port ${port} is in use. Stop what uses it, or set PORT to another.`);
  if (code === 'EACCES')
    return new StartError(`Port ${port} is not open to this user. Set PORT to another.`);
  return new StartError(
    `HOST must be an address of this machine: cannot listen on ${host} (${code}).`,
  );
}

// Node lets a whole URL stand in the request line, and parsing a malformed one throws.
function hasReadableUrl(req: IncomingMessage): boolean {
  try {
    return Boolean(parseUrl(req)?.pathname);
  } catch {
    return false;
  }
}

export async function listen(
  handle: (req: IncomingMessage, res: ServerResponse) => Promise<void>,
  { HOST, PORT }: { HOST: string; PORT: number },
): Promise<RunningServer> {
  // Longer than a proxy keeps an idle connection, so that it never reuses one we are closing.
  const server = createServer({ keepAliveTimeout: 65_000 }, (req, res) => {
    if (hasReadableUrl(req)) void handle(req, res);
    else res.writeHead(400, { Connection: 'close' }).end();
  });

  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    throw describeListenFailure(error, HOST, PORT);
  }

  return {
    url: httpUrl(HOST, (server.address() as AddressInfo).port),
    async stop() {
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), longestDrain);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
