import type { ServiceName } from '@attestry/contracts';
import { endpointsByService } from '@attestry/contracts/api';
import { consumersOf, events } from '@attestry/contracts/events';
import type { z } from 'zod';
import { createAuditTrail } from './audit/trail';
import { seconds, systemClock } from './clock';
import type { Migration } from './database/migration';
import { openDatabase } from './database/open';
import { createInternalClient } from './endpoints/internal-client';
import { routeEndpoints, type Handlers } from './endpoints/router';
import { startInbox, type EventHandlers, type Lanes } from './events/inbox';
import { measureQueues } from './events/metrics';
import { startOutbox } from './events/outbox';
import { connectRabbitBus } from './events/rabbit-bus';
import { createApp } from './http/app';
import { noSuchEndpoint } from './http/errors';
import { listen } from './http/listen';
import { housekeeping, republishing, startJobs } from './jobs';
import { createLimits } from './limits';
import { createLog } from './log';
import type { Loop } from './loop';
import { createOutbound } from './outbound/client';
import type { Tables } from './privacy/tables';
import type { Config, RunningService, Service } from './service';
import { readSettings, StartError, type ServiceSettings } from './settings';
import { stepsFor } from './steps';
import { startWithTeardown } from './teardown';

interface Definition<Name extends ServiceName, Settings> extends Lanes {
  /** Also the name of its schema and its queue. */
  name: Name;
  settings: z.ZodType<Settings>;
  migrations: Migration[];
  tables: Tables;
  /** Registers the features. It runs after the migrations and before the first request. */
  setUp(service: Service<Name, Settings>): void | Promise<void>;
}

function unhandled(name: ServiceName, handlers: Handlers, eventHandlers: EventHandlers) {
  const consumed = Object.keys(events).filter((type) => consumersOf(type).includes(name));
  return [
    ...Object.keys(endpointsByService[name]).filter((route) => !handlers.has(route)),
    ...consumed.filter((type) => !eventHandlers.has(type)),
  ];
}

export function startService<Name extends ServiceName, Settings extends ServiceSettings>(
  definition: Definition<Name, Settings>,
  { env, clock = systemClock, embedded }: Config,
): Promise<RunningService> {
  return startWithTeardown(async (onStop) => {
    const { name } = definition;
    const settings = readSettings(definition.settings, env);
    const log = createLog(`svc-${name}`, settings.LOG_LEVEL);

    const db = await openDatabase(definition, { env, embedded }, log);
    onStop(() => db.destroy());
    const ownDatabase = settings.DATABASE_URL ? undefined : embedded?.database;

    const { AMQP_URL, AMQP_PREFIX } = settings;
    const bus = AMQP_URL ? await connectRabbitBus(AMQP_URL, AMQP_PREFIX, log) : embedded?.bus;
    if (!bus) throw new StartError('AMQP_URL must be set.');
    if (AMQP_URL) onStop(() => bus.close());

    const context = { db, clock, log };
    const { emit, relay } = startOutbox(context, bus);
    onStop(() => relay.stop());
    onStop(measureQueues(context, `svc-${name}`));

    const urls = { vendors: settings.VENDORS_URL, assessments: settings.ASSESSMENTS_URL };
    const { call, close } = createInternalClient(urls, settings.INTERNAL_TOKEN);
    onStop(close);
    const outbound = createOutbound(settings.OUTBOUND_ALLOW);
    onStop(outbound.close);

    const handlers: Handlers = new Map();
    const eventHandlers: EventHandlers = new Map();
    const republishers: (() => Promise<unknown>)[] = [];
    const jobs = [housekeeping(db, clock), republishing(republishers)];
    const ownLoops: Loop[] = [];
    const pages = new Map<string, Parameters<Service<Name>['page']>[1]>();

    await definition.setUp({
      ...context,
      settings,
      tables: definition.tables,
      emit,
      call,
      outbound,
      inSteps: stepsFor(Boolean(ownDatabase)),
      onStop,
      limits: createLimits(db, clock, settings.RATE_LIMIT_FACTOR),
      route: (route, handler) => void handlers.set(route, handler),
      on: (type, handler) => void eventHandlers.set(type, handler),
      every: (job, interval, run) => void jobs.push({ name: job, interval, run }),
      keep(loop) {
        ownLoops.push(loop);
        onStop(() => loop.stop());
      },
      onRepublish: (emitAll) => void republishers.push(emitAll),
      page: (path, handler) => void pages.set(path, handler),
    });

    const missing = unhandled(name, handlers, eventHandlers);
    if (missing.length > 0) throw new Error(`Declared without a handler: ${missing.join(', ')}`);

    const { worker, unsubscribe } = startInbox(context, bus, name, eventHandlers, definition);
    onStop(() => worker.stop());
    onStop(unsubscribe);
    const scheduler = await startJobs(context, jobs);
    onStop(() => scheduler.stop());

    const router = routeEndpoints({
      name,
      settings,
      clock,
      handlers,
      trail: createAuditTrail(context),
    });
    for (const [path, handler] of pages) router.get(path, (ctx) => handler(ctx, ctx.params));

    const checkReady = () => ownDatabase?.checkReady() ?? db.raw('select 1').timeout(seconds(3));
    const app = createApp({ log, checkReady, trustsRequestId: true });
    app.use(router.routes());
    app.use(() => Promise.reject(noSuchEndpoint()));
    const server = await listen(app.callback(), settings);
    onStop(() => server.stop());

    return {
      url: server.url,
      async catchUp() {
        for (const loop of [scheduler, worker, ...ownLoops, relay]) await loop.wake();
      },
    };
  });
}
