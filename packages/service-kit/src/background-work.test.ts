import { days, later, minutes, movableClock, seconds } from './clock';
import { connectDatabase } from './database/connect';
import { migrate } from './database/migrate';
import { startInbox } from './events/inbox';
import { createLocalBus } from './events/local-bus';
import { startOutbox } from './events/outbox';
import { housekeeping, republishing, startJobs } from './jobs';
import { createLimits } from './limits';
import { createLog } from './log';
import { askToRepublish } from './repairs';
import { createTestDatabase, eventually } from './testing';

const log = createLog('test', 'silent');
const clock = movableClock();
const type = 'signup.repeated';
const payload = { email: 'sam@example.test' };
let database, db, context, bus, loops;

beforeAll(async () => {
  database = await createTestDatabase();
  const effects = { name: '0001-effects', sql: 'create table effects (email text)' };
  await migrate(database.source, 'kit', [effects], log);
  db = connectDatabase(database.source, 'kit', log);
  context = { db, clock, log };
});
beforeEach(async () => {
  await db.raw('truncate outbox, inbox, effects, jobs, rate_limits');
  bus = createLocalBus();
  loops = [];
});
afterEach(() => Promise.all(loops.map((loop) => loop.stop())));
afterAll(async () => {
  await db.destroy();
  await database.close();
});

async function settle(after = 0) {
  clock.advance(after);
  for (let round = 0; round < 2; round++) await Promise.all(loops.map((loop) => loop.wake()));
}

function publisher() {
  const { emit, relay } = startOutbox(context, bus);
  loops.push(relay);
  return emit;
}

const record = ({ email }, { commit }) => commit((trx) => trx('effects').insert({ email }));

function consumer(handler = record) {
  loops.push(startInbox(context, bus, 'notify', new Map([[type, handler]])).worker);
}

describe('events', () => {
  test('one is delivered only if its transaction commits, and then leaves no payload', async () => {
    const emit = publisher();
    consumer();
    const rolledBack = db.transaction(async (trx) => {
      await emit(trx, type, { email: 'never@example.test' });
      throw new Error('Changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('Changed my mind');
    await db.transaction((trx) => emit(trx, type, payload));
    await settle();

    expect(await db('effects')).toEqual([payload]);
    expect(await db('outbox')).toEqual([]);
    expect(await db('inbox').pluck('payload')).toEqual([null]);
  });

  test('two replicas on each side handle each event once', async () => {
    const [emit] = [publisher(), publisher()];
    let handled = 0;
    const counted = (...given) => (handled++, record(...given));
    consumer(counted);
    consumer(counted);

    await Promise.all(
      Array.from({ length: 60 }, (_, i) => emit(db, type, { email: `${i}@example.test` })),
    );
    await settle();

    expect(handled).toBe(60);
    expect(new Set(await db('effects').pluck('email')).size).toBe(60);
  });

  test('those of a burst commit together, and one that fails holds up no other', async () => {
    const sizes = [];
    async function recordAll(trx, received) {
      sizes.push(received.length);
      await trx('effects').insert(received.map((event) => event.payload));
      if (received.some(({ eventId }) => eventId === 'bad')) throw new Error('Not this one');
    }
    const now = clock.now();
    const arrive = (...ids) =>
      db('inbox').insert(
        ids.map((id) => ({
          id,
          type,
          payload: { email: `${id}@example.test` },
          createdAt: now,
          dueAt: now,
        })),
      );
    await arrive('a', 'b', 'c');
    consumer((_, { commitTogether }) => commitTogether(recordAll));
    await settle();
    expect(sizes).toEqual([3]);

    await arrive('d', 'bad', 'e');
    await settle();
    const recorded = await db('effects').orderBy('email').pluck('email');
    expect(recorded.map((email) => email.split('@')[0])).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(await db('inbox').whereNotNull('payload').pluck('id')).toEqual(['bad']);
  });

  test('a flood of a bulk type is taken many at a time, and holds up no other type', async () => {
    const bulkType = 'account.credential-changed';
    let taken = 0;
    let letGo;
    const held = new Promise((resolve) => (letGo = resolve));
    const handlers = new Map([
      [type, record],
      [bulkType, () => (taken++, held)],
    ]);
    const emit = publisher();
    loops.push(startInbox(context, bus, 'notify', handlers, { bulkType }).worker);

    for (let count = 0; count < 20; count++) await emit(db, bulkType, payload);
    await emit(db, type, payload);
    await eventually(async () => expect([taken, await db('effects')]).toEqual([20, [payload]]));
    letGo();
  });

  test('a duplicate changes nothing', async () => {
    consumer();
    for (let copy = 0; copy < 2; copy++) {
      await bus.publish({ id: 'twice', type, payload, expiresAt: null });
      await settle();
    }
    expect(await db('effects')).toHaveLength(1);
  });

  test('one waits in the outbox for as long as the bus is down', async () => {
    await publisher()(db, type, payload);
    for (let day = 0; day < 40; day++) await settle(days(1));
    expect(await db('outbox').whereNull('deadAt')).toHaveLength(1);

    consumer();
    await settle(seconds(5));
    expect(await db('effects')).toEqual([payload]);
  });

  test('one claimed by a worker that died is taken up when the lease ends', async () => {
    const dueAt = later(clock.now(), minutes(1));
    await db('inbox').insert({
      id: 'a',
      type,
      payload,
      attempts: 1,
      createdAt: clock.now(),
      dueAt,
    });
    consumer();

    await settle();
    expect(await db('effects')).toEqual([]);
    await settle(minutes(1));
    expect(await db('effects')).toEqual([payload]);
  });

  test('one that is slow to handle keeps its lease, so that no other replica takes it', async () => {
    let finish;
    consumer(() => new Promise((resolve) => (finish = resolve)));
    await bus.publish({ id: 'slow', type, payload, expiresAt: null });
    await eventually(() => expect(finish).toBeDefined());

    clock.advance(minutes(1));
    await eventually(async () =>
      expect((await db('inbox').first()).dueAt > clock.now()).toBe(true),
    );
    finish();
  });

  test('one that keeps failing becomes a dead letter, payload and all', async () => {
    const attempts = [];
    consumer(async (_, { attempt }) => {
      attempts.push(attempt);
      throw new Error('No mail today');
    });
    await publisher()(db, type, payload);
    for (let round = 0; round < 35; round++) await settle(minutes(5));

    expect(attempts).toEqual(Array.from({ length: 30 }, (_, i) => i + 1));
    expect(await db('inbox').first()).toMatchObject({
      payload,
      dueAt: null,
      deadAt: expect.any(Date),
      lastError: 'Error: No mail today',
    });
  });

  test('one that expires after the year 9999 is delivered', async () => {
    consumer();
    await publisher()(db, type, payload, { expiresAt: new Date('+010000-01-31') });
    await settle();
    expect(await db('effects')).toEqual([payload]);
  });

  test('one that has expired is erased unread, in the outbox or as a dead letter', async () => {
    const expiresAt = later(clock.now(), minutes(15));
    await publisher()(db, type, payload, { expiresAt });
    await db('inbox').insert({
      id: 'dead',
      type,
      payload,
      expiresAt,
      createdAt: clock.now(),
      deadAt: clock.now(),
    });
    await settle();

    clock.advance(minutes(16));
    consumer();
    await settle();
    await housekeeping(db, clock).run();

    for (const table of ['outbox', 'inbox', 'effects']) expect(await db(table)).toEqual([]);
  });
});

test('two replicas run a job once per interval', async () => {
  let runs = 0;
  const jobs = [{ name: 'remind', interval: days(1), run: async () => runs++ }];
  loops.push(await startJobs(context, jobs), await startJobs(context, jobs));

  await settle();
  await settle(minutes(30));
  expect(runs).toBe(1);
  await settle(days(1));
  expect(runs).toBe(2);
});

test('a job that outlasts its lease is not started by another replica', async () => {
  const timers = jest.spyOn(globalThis, 'setInterval');
  const dueAt = async () => (await db('jobs').first()).dueAt;
  let runs = 0;
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const jobs = [{ name: 'remind', interval: days(1), run: async () => runs++ || finished }];
  loops.push(await startJobs(context, jobs));
  await eventually(() => expect(runs).toBe(1));
  const [renew] = timers.mock.calls.find(([, delay]) => delay === seconds(100));
  timers.mockRestore();

  clock.advance(minutes(4));
  const before = await dueAt();
  renew();
  await eventually(async () => expect(await dueAt()).not.toEqual(before));
  clock.advance(minutes(4));
  loops.push(await startJobs(context, jobs));
  await loops[1].wake();

  finish();
  await settle();
  await settle(minutes(30));
  expect(runs).toBe(1);
});

test('a request for a rebuild that comes during one is not lost', async () => {
  let runs = 0;
  const rebuild = async () => runs++ === 0 && askToRepublish(db, clock.now());
  const other = { name: 'remind', interval: days(1), run: async () => {} };
  loops.push(await startJobs(context, [other, republishing([rebuild])]));
  await askToRepublish(db, clock.now());

  for (let pass = 0; pass < 3; pass++) await settle();
  expect(runs).toBe(2);
});

test('a job is not put off by a clock that was ahead and has been put back', async () => {
  let runs = 0;
  const jobs = [{ name: 'remind', interval: days(1), run: async () => runs++ }];
  loops.push(await startJobs(context, jobs));
  await settle();

  await settle(-minutes(1));
  expect(runs).toBe(1);
  await settle(-days(30));
  expect(runs).toBe(2);
});

describe('limits', () => {
  const limit = { name: 'tries', max: 3, window: minutes(10) };
  const passing = async (limits, used) => {
    const tries = Array.from({ length: 10 }, () => limits.consume(used, 'sam'));
    return (await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled').length;
  };

  test('one holds against simultaneous uses, says how long to wait, and ends with its window', async () => {
    const limits = createLimits(db, clock, 1);
    expect(await passing(limits, limit)).toBe(3);
    await expect(limits.consume(limit, 'sam')).rejects.toMatchObject({
      status: 429,
      message: 'Too many requests. Try again in 10 minutes.',
    });
    await limits.consume(limit, 'someone else');

    clock.advance(minutes(10));
    expect(await passing(limits, limit)).toBe(3);
  });

  test('the factor raises a rate, but never a fixed number of tries', async () => {
    const limits = createLimits(db, clock, 2);
    expect(await passing(limits, limit)).toBe(6);
    expect(await passing(limits, { ...limit, name: 'code', fixed: true })).toBe(3);
  });
});
