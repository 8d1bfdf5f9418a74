import { readdir, rm } from 'node:fs/promises';
import { createTestDatabase } from '@attestry/service-kit/testing';
import { Mailbox } from '../../packages/cli/src/robot/mailbox';
import { attestry } from '../support/command';
import { doMainJob } from '../support/main-job';
import { findFreePort, Site, temporaryFolder, testSettings, unique } from '../support/site';

const { env } = process;

function mailInMailpit() {
  const get = async (path) => (await fetch(`${env.TEST_MAILPIT_URL}/api/v1/${path}`)).json();
  const known = new Map();

  return async () => {
    for (const { ID } of (await get('messages?limit=500')).messages.reverse()) {
      if (known.has(ID)) continue;
      const { To, Subject, Text, HTML } = await get(`message/${ID}`);
      known.set(ID, { to: To[0].Address, subject: Subject, text: Text, html: HTML });
    }
    return [...known.values()];
  };
}

let database, settings, server;

beforeAll(async () => {
  database = await createTestDatabase();
  settings = {
    ...testSettings,
    PORT: String(await findFreePort('127.0.0.1')),
    DATA_DIR: await temporaryFolder(),
    DATABASE_URL: database.url,
    AMQP_URL: env.TEST_AMQP_URL,
    AMQP_PREFIX: unique('attestry-'),
    S3_ENDPOINT: env.TEST_S3_ENDPOINT,
    S3_ACCESS_KEY: env.TEST_S3_ACCESS_KEY,
    S3_SECRET_KEY: env.TEST_S3_SECRET_KEY,
    S3_BUCKET: unique('attestry-'),
    SMTP_URL: env.TEST_SMTP_URL,
    CLAMAV_URL: env.TEST_CLAMAV_URL,
  };
});
afterAll(async () => {
  await server?.stop();
  await database.close();
  await rm(settings.DATA_DIR, { recursive: true });
});

test('the main job runs on PostgreSQL, RabbitMQ, MinIO and SMTP, and keeps nothing in DATA_DIR', async () => {
  server = attestry(['start'], settings);
  expect(await server.running).not.toContain('Inbox');
  const site = new Site(`http://127.0.0.1:${settings.PORT}`, new Mailbox(mailInMailpit()));
  const { expectIntact } = await doMainJob(site);

  expect((await fetch(`${site.origin}/inbox`)).status).toBe(404);
  expect(await readdir(settings.DATA_DIR)).toEqual(['lock']);
  expect((await server.stop()).status).toBe(0);

  server = attestry(['start'], settings);
  await server.running;
  await expectIntact();
});
