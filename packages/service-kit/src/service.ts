import type { ServiceName } from '@attestry/contracts';
import type { Api, endpointsByService } from '@attestry/contracts/api';
import type { EventTypesFor } from '@attestry/contracts/events';
import type { Context } from 'koa';
import type { Clock } from './clock';
import type { Db, EmbeddedDatabase } from './database/connect';
import type { Handler } from './endpoints/handler';
import type { Call } from './endpoints/internal-client';
import type { Bus } from './events/bus';
import type { EventHandler } from './events/inbox';
import type { Emit } from './events/outbox';
import type { RunningServer } from './http/listen';
import type { Limits } from './limits';
import type { Log } from './log';
import type { Loop } from './loop';
import type { Outbound } from './outbound/client';
import type { Tables } from './privacy/tables';
import type { Env, ServiceSettings } from './settings';
import type { InSteps } from './steps';
import type { OnStop } from './teardown';

/** What a server's `start` takes. A pod passes only `env`. */
export interface Config {
  env: Env;
  clock?: Clock;
  /** Used where `env` has no `DATABASE_URL` or `AMQP_URL`. Whoever opened them closes them. */
  embedded?: { database?: EmbeddedDatabase; bus?: Bus };
}

/** What a feature works with, and where it registers its routes, event handlers and jobs. */
export interface Service<Name extends ServiceName, Settings = ServiceSettings> {
  settings: Settings;
  db: Db;
  /** Every feature's, for a company's export and its purge. */
  tables: Tables;
  clock: Clock;
  log: Log;
  limits: Limits;
  emit: Emit;
  inSteps: InSteps;
  call: Call;
  /** For every URL that a user gave. */
  outbound: Outbound;
  route: <Route extends keyof (typeof endpointsByService)[Name] & keyof Api>(
    route: Route,
    handler: Handler<Route>,
  ) => void;
  on: <Type extends EventTypesFor<Name>>(type: Type, handler: EventHandler<Type>) => void;
  /** Runs `run` every `interval` milliseconds of the clock, on one replica. */
  every: (name: string, interval: number, run: () => Promise<unknown>) => void;
  /** Takes charge of a loop of the service's own: `catchUp` wakes it, and it stops with the service. */
  keep: (loop: Loop) => void;
  /** For `attestry rebuild-copies`: emits again the whole state of what others keep a copy of. */
  onRepublish: (emitAll: () => Promise<unknown>) => void;
  /** A GET outside the API and its contracts, such as the local inbox. It guards itself. */
  page: (path: string, handler: (ctx: Context, params: Record<string, string>) => unknown) => void;
  onStop: OnStop;
}

export interface RunningService extends RunningServer {
  /** Does now the background work that is due: jobs, received events and the outbox. */
  catchUp(): Promise<void>;
}
