import pg from 'pg';
import { doMainJob } from '../support/main-job';
import { expectQueuesEmpty, staleCopies } from './support/afterwards';
import { expect, test } from './support/fixtures';
import { newAddress } from '../support/site';

async function gauge(cluster, service, name) {
  const [{ metricsUrl }] = cluster.deployments[service].pods;
  const metrics = await (await fetch(metricsUrl)).text();
  return Number(new RegExp(`^attestry_${name}\\S+ (\\S+)`, 'm').exec(metrics)[1]);
}

test("a service's role can read no other service's schema", async ({ cluster }) => {
  const client = new pg.Client(cluster.settingsOf('svc-notify').DATABASE_URL);
  await client.connect();
  const read = client.query('select from vendors.accounts').finally(() => client.end());
  await expect(read).rejects.toThrow('permission denied for schema vendors');
});

test('a command rebuilds copies that were lost or damaged', async ({ cluster, site }) => {
  const { expectIntact } = await doMainJob(site);
  await expectQueuesEmpty(cluster);
  await cluster.sql('delete from vendors.document_copies');
  await cluster.sql(`update assessments.documents set title = 'Wrong'`);
  await cluster.sql('update vendors.vendors set overall_score = 1 where score_version > 0');
  expect(await staleCopies(cluster)).toHaveLength(3);

  await cluster.toolbox('rebuild-copies');
  await expect.poll(() => staleCopies(cluster), { timeout: 60_000 }).toEqual([]);
  await expectIntact();
});

test('a dead letter shows in the metrics, and a command replays it', async ({ cluster, site }) => {
  const email = newAddress();
  await expectQueuesEmpty(cluster);
  await cluster.servers.mailpit.stop();
  await site.visitor().call('POST /api/send-otp', { body: { email } });

  await expect(async () => {
    // In place of waiting for 30 tries.
    await cluster.sql('update notify.inbox set attempts = 29 where due_at is not null');
    expect(await gauge(cluster, 'svc-notify', 'dead_letters')).toBe(1);
  }).toPass({ timeout: 30_000 });
  await cluster.servers.mailpit.start();
  expect(await cluster.toolbox('dead-letters', 'list')).toMatch(/svc-notify .*ECONNREFUSED/);

  await cluster.toolbox('dead-letters', 'replay');
  expect(await site.mailbox.nextCode(email)).toMatch(/^\d{6}$/);
  await expect.poll(() => gauge(cluster, 'svc-notify', 'dead_letters')).toBe(0);
});

test('logs are JSON, follow a request across services, and hold no secret', async ({
  cluster,
  site,
}) => {
  const [buyer, address] = [await site.newCompany(), newAddress()];
  const { id: assessmentId, token } = await site.invite(buyer, address);
  await site.visitor().send('GET /assessment/:token', { params: { token } });
  const cancelled = await buyer.client.send('POST /api/risk-assessments/:assessmentId/cancel', {
    params: { assessmentId },
    body: {},
  });
  await expectQueuesEmpty(cluster);

  const logs = () =>
    Object.values(cluster.deployments)
      .map(({ readLogs }) => readLogs())
      .join('');
  const serversThatLogged = (id) =>
    new Set(
      logs()
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line))
        .filter(({ requestId }) => requestId === id)
        .map(({ server }) => server),
    );
  await expect
    .poll(() => serversThatLogged(cancelled.headers.get('x-request-id')))
    .toEqual(new Set(['gateway', 'svc-vendors', 'svc-assessments', 'svc-notify']));

  const { INTERNAL_TOKEN, DATABASE_URL, AMQP_URL, S3_SECRET_KEY } =
    cluster.settingsOf('svc-documents');
  const passwords = [DATABASE_URL, AMQP_URL].map((url) => new URL(url).password);
  const secrets = [INTERNAL_TOKEN, S3_SECRET_KEY, ...passwords, cluster.adminCode];
  const personal = [token, address, buyer.email, buyer.editCode, ...buyer.client.cookies.values()];
  const text = logs();
  expect([...secrets, ...personal].filter((secret) => text.includes(secret))).toEqual([]);
});

test('the toolbox backs up a running cluster', async ({ cluster, site }) => {
  await doMainJob(site);
  expect(await cluster.toolbox('backup', 'backup.tar.gz')).toMatch(/^Wrote and verified/);
});
