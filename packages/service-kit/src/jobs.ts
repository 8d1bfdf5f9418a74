import { days, later, minutes, seconds, type Clock } from './clock';
import type { Db } from './database/connect';
import { isDiskFull } from './disk-full';
import type { QueueContext } from './events/queue';
import { startLoop, type Loop } from './loop';

export interface Job {
  name: string;
  interval: number;
  run(): Promise<unknown>;
}

const lease = minutes(5);

export const republishJob = 'republish';

/** It has no row in the table, and so is never due, until an operator asks for it. */
export const republishing = (steps: (() => Promise<unknown>)[]): Job => ({
  name: republishJob,
  interval: days(365_000),
  async run() {
    for (const step of steps) await step();
  },
});

/** A due time further off than could have been set means that the clock has been put back. */
const horizonOf = ({ interval }: Job, now: Date) => later(now, Math.max(interval, lease) + lease);

const isDue = (job: Job, dueAt: Date, now: Date) => dueAt <= now || dueAt > horizonOf(job, now);

/** Each job runs on one replica at a time: whichever first moves its due time on. */
export async function startJobs({ db, clock, log }: QueueContext, jobs: Job[]): Promise<Loop> {
  await db('jobs')
    .insert(
      jobs
        .filter(({ name }) => name !== republishJob)
        .map(({ name }) => ({ name, dueAt: clock.now() })),
    )
    .onConflict('name')
    .ignore();

  async function runIfDue(job: Job) {
    const { name } = job;
    const now = clock.now();
    const horizon = horizonOf(job, now);
    let leasedUntil = later(now, lease);
    const claimed = await db('jobs')
      .where({ name })
      .whereRaw('(due_at <= :now or due_at > :horizon)', { now, horizon })
      .update({ dueAt: leasedUntil });
    if (!claimed) return;

    // Any other due time is a new request for the job, which must stand.
    const moveTo = (dueAt: Date) =>
      db('jobs').where({ name, dueAt: leasedUntil }).update({ dueAt });
    async function renew() {
      const until = later(clock.now(), lease);
      if (await moveTo(until)) leasedUntil = until;
    }
    let renewing = Promise.resolve();
    const renewals = setInterval(() => {
      renewing = renew().catch((err: unknown) => log.warn({ err }, 'Could not renew a lease'));
    }, lease / 3);

    try {
      await job.run().finally(() => clearInterval(renewals));
      await renewing;
      await moveTo(later(now, job.interval));
    } catch (err) {
      log.error({ err, job: name }, 'A job failed, and runs again when its lease ends');
    }
  }

  return startLoop(
    seconds(15),
    async (isStopping) => {
      const rows = await db('jobs').select<{ name: string; dueAt: Date }[]>('name', 'dueAt');
      for (const job of jobs) {
        const dueAt = rows.find(({ name }) => name === job.name)?.dueAt;
        if (dueAt && isDue(job, dueAt, clock.now()) && !isStopping()) await runIfDue(job);
      }
    },
    (err) => log[isDiskFull(err) ? 'debug' : 'warn']({ err }, 'Could not read the jobs'),
  );
}

export const housekeeping = (db: Db, clock: Clock): Job => ({
  name: 'housekeeping',
  interval: minutes(5),
  async run() {
    const now = clock.now();
    await db('rateLimits').where('resetsAt', '<=', now).delete();
    await db('idempotencyKeys')
      .where('createdAt', '<', later(now, -days(7)))
      .delete();
    await db('inbox').where('expiresAt', '<=', now).delete();
    await db('inbox')
      .whereNull('payload')
      .where('createdAt', '<', later(now, -days(7)))
      .delete();
  },
});
