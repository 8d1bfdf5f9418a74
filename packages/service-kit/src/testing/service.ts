import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { consumersOf, events } from '@attestry/contracts/events';
import { movableClock } from '../clock';
import { connectDatabase } from '../database/connect';
import {
  callerHeader,
  clientIpHeader,
  createTokenSigner,
  generateCallerKeys,
  internalHeader,
} from '../identity/tokens';
import { newId, newSecret } from '../ids';
import { createLog } from '../log';
import { createTestDatabase } from './database';
import { send } from './http';
import { startNeighbours } from './neighbours';

/** Runs one service for the tests of a file, on a real database and a real port. */
export function serviceUnderTest(name, start, { env = {}, neighbours = {} } = {}) {
  const keys = generateCallerKeys();
  const sign = createTokenSigner(keys.CALLER_PRIVATE_KEY);
  const published = [];
  let database, neighbourServer, running, receive, config;

  const bus = {
    async publish(message) {
      published.push(message);
      if (consumersOf(message.type).includes(name)) await receive(message);
    },
    subscribe(_consumer, subscriber) {
      receive = subscriber;
      return async () => {};
    },
  };

  const service = {
    clock: movableClock(),
    internalToken: newSecret(),
    /** These three are set once the tests begin. */
    url: '',
    dataDir: '',
    db: undefined,

    /** The headers with which the gateway would pass on this caller's request. */
    headersFor: async ({ ip = '192.0.2.1', ...claims }) => ({
      [callerHeader]: await sign(claims, name),
      [clientIpHeader]: ip,
    }),

    /** `service.as(owner)('GET /api/…', { params, query, body })` */
    as:
      (caller) =>
      async (route, input = {}) =>
        send(service.url, route, {
          ...input,
          headers: { ...(await service.headersFor(caller)), ...input.headers },
        }),

    internal: (route, input = {}) =>
      send(service.url, route, { ...input, headers: { [internalHeader]: service.internalToken } }),

    /** Does all the background work that is due, and what follows from that. */
    async settle() {
      await running.catchUp();
      await running.catchUp();
    },

    /** The payloads of what the service has published so far, oldest first. */
    async published(type) {
      await service.settle();
      return published.filter((message) => message.type === type).map(({ payload }) => payload);
    },

    /** Hands the service an event and waits until it has tried to handle it. */
    async deliver(type, payload, { id = newId(), expiresAt = null } = {}) {
      await receive({ id, type, payload: events[type].payload.parse(payload), expiresAt });
      await service.settle();
    },

    /** Starts it again on the same data, with these settings changed. */
    async restart(changes = {}) {
      await running?.stop();
      running = await start({ ...config, env: { ...config.env, ...changes } });
      service.url = running.url;
    },
  };

  beforeAll(async () => {
    database = await createTestDatabase();
    neighbourServer = await startNeighbours(neighbours);
    service.dataDir = await mkdtemp(join(tmpdir(), 'attestry-test-'));
    service.db = connectDatabase(database.source, name, createLog('test', 'silent'));
    config = {
      clock: service.clock,
      embedded: { database: database.embedded, bus },
      env: {
        PORT: '0',
        LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
        PUBLIC_URL: 'http://attestry.test',
        DATA_DIR: service.dataDir,
        DATABASE_URL: database.url,
        INTERNAL_TOKEN: service.internalToken,
        CALLER_PUBLIC_KEY: keys.CALLER_PUBLIC_KEY,
        VENDORS_URL: neighbourServer.url,
        ASSESSMENTS_URL: neighbourServer.url,
        ...(typeof env === 'function' ? await env() : env),
      },
    };
    await service.restart();
  });

  afterAll(async () => {
    await running?.stop();
    await service.db.destroy();
    await neighbourServer.stop();
    await database.close();
    await rm(service.dataDir, { recursive: true, force: true });
  });

  return service;
}
