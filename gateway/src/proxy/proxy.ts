import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ServiceName } from '@attestry/contracts';
import { createSupervisor, requestIdHeader, type Log } from '@attestry/service-kit';
import parseUrl from 'parseurl';
import type { Admit } from '../guards/admit';
import { isReference } from '../reference/routes';
import { forward } from '../upstreams/forward';
import { serviceFor } from '../upstreams/routing';
import type { Upstreams } from '../upstreams/upstreams';
import type { Identify } from './identity';

type Handle = (req: IncomingMessage, res: ServerResponse) => Promise<void>;

interface Dependencies {
  log: Log;
  upstreams: Upstreams;
  admit: Admit;
  identify: Identify;
  /** For every reply. */
  headers: Record<string, string>;
}

/**
 * Passes a service's requests on, and leaves the rest to `otherwise`. It stands in front of Koa,
 * so that the busiest path does not pay for a context and a chain of middleware.
 */
export function proxyServices(dependencies: Dependencies, otherwise: Handle): Handle {
  const { log, upstreams, admit, identify, headers } = dependencies;
  const supervise = createSupervisor(log);

  async function pass(req: IncomingMessage, res: ServerResponse, service: ServiceName, id: string) {
    try {
      const identity = await identify(req.headers, admit(req), id);
      await forward(req, res, upstreams.pools[service], {
        toUpstream: await identity.headersFor(service),
        // In this order, since V8 is slow to add to an object that began as a copy.
        toClient: { [requestIdHeader]: id, ...headers },
        maySetCookies: service === 'vendors',
      });
    } catch (refusal) {
      if (!res.headersSent) res.setHeaders(new Map(Object.entries(headers)));
      throw refusal;
    }
  }

  return (req, res) => {
    const path = parseUrl(req)?.pathname ?? '';
    const service = isReference(path) ? undefined : serviceFor(path);
    if (!service) return otherwise(req, res);

    const id = randomUUID();
    const state = { route: `svc-${service}` };
    return supervise({ req, res, id, state }, () => pass(req, res, service, id));
  };
}
