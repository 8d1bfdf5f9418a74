import {
  buildUrl,
  splitRoute,
  type CallInput,
  type CallOutput,
  type Endpoint,
  type ServiceName,
} from '@attestry/contracts';
import { endpointsByService, type Api } from '@attestry/contracts/api';
import { Agent, request } from 'undici';
import { unavailable } from '../http/errors';
import { requestIdHeader } from '../http/supervise';
import { internalHeader } from '../identity/tokens';
import { requestId } from '../log';
import { codeOf } from '../network-failures';

export type InternalRoute = Extract<keyof Api, `${string} /internal/${string}`>;

/** Asks another service, and throws a 503 if it cannot tell. Never call it inside a transaction. */
export type Call = <Route extends InternalRoute>(
  route: Route,
  input: CallInput<Route, Api[Route]>,
  /** By default, that of the request under way. */
  requestId?: string,
) => Promise<CallOutput<Api[Route]>>;

const deadline = 3000;

/**
 * An idle connection ends well within a replica's drain, so none is reused as that replica closes
 * it. A busy one ends too, now and then, or a new replica would never get its share.
 */
export const connectionLifetimes = {
  keepAliveTimeout: 1000,
  keepAliveMaxTimeout: 1000,
  maxRequestsPerClient: 1000,
};

const owners = new Map(
  Object.entries(endpointsByService).flatMap(([owner, endpoints]) =>
    Object.entries<Endpoint>(endpoints).map(
      ([route, { output }]) => [route, { owner: owner as ServiceName, output }] as const,
    ),
  ),
);

export function createInternalClient(urls: Partial<Record<ServiceName, string>>, token: string) {
  const dispatcher = new Agent(connectionLifetimes);

  async function ask(
    route: string,
    input: { params?: object; query?: unknown; body?: unknown },
    id: string | undefined,
  ) {
    const { owner, output } = owners.get(route) ?? {};
    const origin = owner && urls[owner];
    if (!origin || !output || output === 'file') throw new Error(`No address is set for ${route}`);

    const response = await request(origin + buildUrl(route, input.params, input.query ?? {}), {
      dispatcher,
      method: splitRoute(route).method,
      headers: {
        'content-type': 'application/json',
        [internalHeader]: token,
        [requestIdHeader]: id,
      },
      body: input.body === undefined ? undefined : JSON.stringify(input.body),
      signal: AbortSignal.timeout(deadline),
    });
    const body = await response.body.json();
    if (response.statusCode >= 300) {
      const code = codeOf(body);
      throw Object.assign(new Error(`${route} answered ${response.statusCode}`), { code });
    }
    return output.parse(body);
  }

  const call: Call = (route, input, id = requestId.getStore()) =>
    ask(route, input, id).then(
      (reply) => reply as never,
      (error: unknown) => Promise.reject(unavailable(error)),
    );

  return { call, close: () => dispatcher.close() };
}
