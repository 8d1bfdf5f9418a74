import {
  isStorable,
  shownCompanyHeader,
  splitRoute,
  type Endpoint,
  type Page,
  type ServiceName,
} from '@attestry/contracts';
import { endpointsByService } from '@attestry/contracts/api';
import Router, { type RouterContext } from '@koa/router';
import type { Context } from 'koa';
import type { AuditTrail } from '../audit/trail';
import type { Clock } from '../clock';
import { readJson } from '../http/body';
import { notFound, notSignedIn } from '../http/errors';
import { validate } from '../http/validate';
import {
  checkAccess,
  checkOwnCompany,
  checkShownCompany,
  isRole,
  type Caller,
} from '../identity/caller';
import {
  callerHeader,
  clientIpHeader,
  createTokenVerifier,
  internalHeader,
} from '../identity/tokens';
import { secretsMatch } from '../ids';
import type { ServiceSettings } from '../settings';
import { taskOwner } from '../subprocess/slots';
import type { FileReply } from './handler';
import { createOnceFor } from './idempotency';
import { keepingInTouch } from './long-calls';

export type Handlers = Map<string, (request: never) => unknown>;

interface Options {
  name: ServiceName;
  settings: ServiceSettings;
  clock: Clock;
  handlers: Handlers;
  trail: AuditTrail;
}

// Fixed segments sort before parameters, so `/completed` wins over `/:assessmentId`.
const specificity = (route: string) => route.replace(/:\w+/g, '~');

// A call made with a proof may sign its caller in, and its repeat must still be recognised.
const keyOwner = ({ access }: Endpoint, caller?: Caller) =>
  access === 'proof' ? caller?.proofHolder : (caller?.account?.id ?? caller?.ip);

function send(ctx: Context, { output, paged, status }: Endpoint, reply: unknown) {
  ctx.set('Cache-Control', 'no-store');

  if (output === 'file') {
    const { body, contentType, length, headers = {} } = reply as FileReply;
    ctx.set({ ...headers, 'Content-Type': contentType });
    ctx.body = body;
    if (length !== undefined) ctx.length = length;
  } else if (paged) {
    const { items, total, capped } = reply as Page<unknown>;
    ctx.body = items.map((item) => output.parse(item));
    ctx.set('X-Total-Count', String(total));
    if (capped) ctx.set('X-Total-Capped', 'true');
  } else {
    ctx.body = output.parse(reply);
  }
  ctx.status = status ?? 200;
}

/** Serves a service's contracts: identify, check access, validate, handle, present. */
export function routeEndpoints(options: Options): Router {
  const { name, settings, clock, handlers, trail } = options;
  const verifyToken = createTokenVerifier(settings, name);
  const endpoints: Record<string, Endpoint> = endpointsByService[name];

  async function admit(
    ctx: Context,
    route: string,
    endpoint: Endpoint,
  ): Promise<Caller | undefined> {
    if (endpoint.access === 'internal') {
      if (secretsMatch(ctx.get(internalHeader), settings.INTERNAL_TOKEN)) return undefined;
      throw notSignedIn('This call needs the internal credential.', 'untrusted');
    }

    const claims = await verifyToken(ctx.get(callerHeader));
    if (!claims) throw notSignedIn('Calls must come through the gateway.', 'untrusted');
    const caller = { ...claims, ip: ctx.get(clientIpHeader) };
    try {
      checkAccess(route, endpoint, caller);
    } catch (refusal) {
      if (caller.account) {
        await trail.turnedAway({ route, method: ctx.method, endpoint, caller, params: {} });
      }
      throw refusal;
    }
    return caller;
  }

  async function serve(ctx: RouterContext, route: string, endpoint: Endpoint) {
    Object.assign(ctx.state, { route });
    const caller = await admit(ctx, route, endpoint);
    const member = isRole(endpoint.access) ? caller : undefined;

    const params = { ...ctx.params };
    if (!Object.values(params).every((value) => value.length <= 254 && isStorable(value))) {
      throw notFound('Record');
    }
    if (member) checkShownCompany(member, ctx.get(shownCompanyHeader));
    if (member) checkOwnCompany(member, params);

    const query = endpoint.query && validate(endpoint.query, { ...ctx.query });
    const body =
      endpoint.body && !endpoint.upload
        ? validate(endpoint.body, await readJson(ctx, endpoint.largeBody))
        : undefined;
    if (member) checkOwnCompany(member, body);

    const createOnce = createOnceFor(
      {
        header: ctx.get('idempotency-key'),
        scope: `${keyOwner(endpoint, caller)} ${route}`,
        input: { params, body },
      },
      clock,
    );
    const request = { params, query, body, caller, createOnce, ctx };
    const call = { route, method: ctx.method, endpoint, caller, params, body };
    const owner = caller?.company?.id ?? caller?.account?.id ?? caller?.ip;
    await keepingInTouch(ctx, async (progress) => {
      const reply = await trail.around(call, (audit) =>
        taskOwner.run(owner, () => handlers.get(route)?.({ ...request, audit, progress } as never)),
      );
      send(ctx, endpoint, reply);
    });
  }

  const router = new Router({ sensitive: true, exclusive: false });
  const served = Object.entries(endpoints)
    .filter(([route]) => handlers.has(route))
    .sort(([a], [b]) => (specificity(a) < specificity(b) ? -1 : 1));

  for (const [route, endpoint] of served) {
    const { method, path } = splitRoute(route);
    router.register(path, [method], (ctx) => serve(ctx, route, endpoint));
  }
  return router;
}
