import { expect } from '@playwright/test';

const patiently = { timeout: 90_000, intervals: [250] };
const schemas = ['vendors', 'assessments', 'documents', 'notify'];

const difference = (owner, copy) => `(${owner} except ${copy}) union all (${copy} except ${owner})`;
const document = 'select id, version, vendor_id, title, category, visibility';

/** Each query gives the rows in which a copy and its owner differ. */
const copies = {
  'documents on profiles': difference(
    `${document} from documents.documents`,
    `${document} from vendors.document_copies`,
  ),
  'documents as evidence': difference(
    `${document} from documents.documents`,
    `${document} from assessments.documents`,
  ),
  scores: difference(
    `(select distinct on (vendor_id) vendor_id, profiles.version, overall_score, letter_grade
      from assessments.profiles join assessments.profile_scores as history using (vendor_id)
      order by vendor_id, history.version desc)`,
    'select id, score_version, overall_score, letter_grade from vendors.vendors where score_version > 0',
  ),
};

export async function staleCopies({ sql }) {
  const stale = [];
  for (const [name, query] of Object.entries(copies)) {
    if ((await sql(query)).length > 0) stale.push(name);
  }
  return stale;
}

const waitingEvents = schemas
  .flatMap((schema) => [`${schema}.outbox`, `${schema}.inbox`])
  .map((table) => `select '${table}', type, last_error from ${table} where payload is not null`)
  .join(' union all ');

export const expectQueuesEmpty = ({ sql }) =>
  expect.poll(() => sql(waitingEvents), patiently).toEqual([]);

export const isHeldAuditEntry = `payload->>'outcome' = 'unconfirmed' and attempts = 0 and due_at > now()`;

/** A call that was cut off leaves its audit entry held back. This ends the hold, as ten minutes would. */
async function releaseHeldAuditEntries({ sql }) {
  const ids = [];
  for (const schema of schemas) {
    const released = await sql(
      `update ${schema}.outbox set due_at = now() where ${isHeldAuditEntry} returning id`,
    );
    ids.push(...released.map(({ id }) => id));
  }
  return ids;
}

/** No acknowledged write is lost, every mail has arrived, and copies equal their owners. */
export async function expectNothingLost(cluster, load) {
  await load.stop();
  const held = await releaseHeldAuditEntries(cluster);
  if (load.failures.length === 0) expect(held).toEqual([]);
  await expectQueuesEmpty(cluster);
  const unlogged = `select unnest($1::text[])
    except select split_part(id, '-', 1) from vendors.audit_log`;
  await expect.poll(() => cluster.sql(unlogged, [held]), patiently).toEqual([]);
  await expect.poll(() => staleCopies(cluster), patiently).toEqual([]);

  expect(load.checks.length).toBeGreaterThan(0);
  // An event may still be with the broker, where no table shows it.
  for (const check of load.checks) await expect(check).toPass({ timeout: 20_000 });
  return { cutOffCalls: held.length };
}

/** Makes a reminder due for everyone invited so far. Returns the check that each went once. */
export async function makeRemindersDue(cluster, load) {
  const invited = [...load.invited];
  const ids = invited.map(({ id }) => id);
  // Also ends the lease of a run that was killed, as five minutes would.
  const wake = () =>
    cluster.sql(`update assessments.jobs set due_at = now() where name = 'deadlines'`);
  await cluster.sql('update assessments.assessments set remind_at = now() where id = any($1)', [
    ids,
  ]);
  await wake();

  // Mail is at least once, and a repeat has the same Message-ID, by which a mailbox drops it.
  async function remindersTo({ address }) {
    const mails = await cluster.site.mailbox.allTo(address);
    const reminders = mails.filter(({ subject }) => subject.startsWith('Reminder'));
    return new Set(reminders.map(({ messageId }) => messageId)).size;
  }

  return async () => {
    await wake();
    const counts = () => Promise.all(invited.map(remindersTo));
    await expect.poll(counts, patiently).not.toContain(0);
    await expectQueuesEmpty(cluster);
    expect(new Set(await counts())).toEqual(new Set([1]));
  };
}
