import { expect } from '@playwright/test';
import pg from 'pg';
import { isHeldAuditEntry } from './afterwards';

const waitingCalls = `select from assessments.outbox
  where ${isHeldAuditEntry} and created_at < now() - interval '0.5 s'`;

/** Kills svc-assessments inside a call, which a lock keeps waiting until then. */
export async function killInsideCall({ sql, settingsOf, deployments }) {
  const locker = new pg.Client(settingsOf('svc-assessments').DATABASE_URL);
  await locker.connect();
  try {
    await locker.query('begin; lock table assessments.assessments');
    await expect.poll(() => sql(waitingCalls), { intervals: [100] }).not.toEqual([]);
    await deployments['svc-assessments'].kill();
  } finally {
    await locker.end();
  }
}
