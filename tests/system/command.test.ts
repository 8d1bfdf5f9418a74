import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { eventually } from '@attestry/service-kit/testing';
import { attestry } from '../support/command';
import { doMainJob } from '../support/main-job';
import { findFreePort, Site, temporaryFolder, testSettings } from '../support/site';

let settings, site, server;

beforeAll(async () => {
  settings = { DATA_DIR: await temporaryFolder(), PORT: String(await findFreePort('127.0.0.1')) };
  site = Site.at(`http://127.0.0.1:${settings.PORT}`, settings.DATA_DIR);
});
afterEach(() => server?.stop());
afterAll(() => rm(settings.DATA_DIR, { recursive: true }));

function start(changes = testSettings) {
  server = attestry(['start'], { ...settings, ...changes });
  return server.running;
}

async function expectOneLine(args, changes, line) {
  const { status, output } = await attestry(args, { ...settings, ...changes }).exited;
  expect([status, output.trim().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
}

test("a start prints the address and the inbox link, and only the first prints the admin's code", async () => {
  const first = await start({});
  const [, editCode] = /Admin code +(\w{32})/.exec(first);
  const [inboxUrl] = /http\S+\/inbox\?key=\S+/.exec(first);
  expect(first).toContain(`Address     ${site.origin}\n`);
  await site.prove(site.visitor(), 'sam@inbox.test');
  expect(await server.stop()).toEqual({ status: 0, output: `${first}\nAttestry has stopped.\n` });

  expect(await start({})).not.toContain('Admin code');
  await site.signIn({ editCode });
  expect(await (await fetch(inboxUrl)).text()).toContain('sam@inbox.test');
  expect((await fetch(`${site.origin}/inbox?key=a-guess`)).status).toBe(404);
});

test('everything is still there after a restart, sign-ins included, and INBOX_KEY counts', async () => {
  await start();
  const { expectIntact } = await doMainJob(site);
  await server.stop('SIGTERM');

  const output = await start({ ...testSettings, INBOX_KEY: 'a chosen key & more' });
  await expectIntact();

  const [inboxUrl] = /http\S+\/inbox\?key=a%20chosen\S+/.exec(output);
  expect((await fetch(inboxUrl)).status).toBe(200);
});

test('no acknowledged write is lost to kill -9, and its events still arrive', async () => {
  await start();
  const { vendor, expectIntact } = await doMainJob(site);
  const acknowledged = [];

  async function uploadUntilKilled(writer) {
    for (let n = 0; n < 40; n++) {
      const { id } = await site.upload(vendor, { category: 'other', title: `Note ${writer} ${n}` });
      if (acknowledged.push(id) === 25) server.stop('SIGKILL');
    }
  }
  const writers = await Promise.allSettled([1, 2, 3, 4].map(uploadUntilKilled));
  expect(writers.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  expect((await server.exited).status).toBeNull();

  await start();
  await expectIntact();
  for (const documentId of acknowledged) {
    await vendor.client.call('GET /api/documents/:documentId/download', { params: { documentId } });
  }
  // An event that was being handled at the kill first waits out its lease.
  await eventually(async () => {
    const { documents } = await site
      .visitor()
      .call('GET /api/vendors/:uniqueId', { params: vendor });
    expect(documents.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  }, 30_000);
}, 150_000);

test('a DATA_DIR in use is refused in one line, and its server goes on', async () => {
  await start();
  const inUse = /^DATA_DIR .* is in use .* Stop that server first/;
  await expectOneLine(['start'], { PORT: String(await findFreePort('127.0.0.1')) }, inUse);
  await expectOneLine(['admin', 'create', 'sam@attestry.test'], {}, inUse);

  expect((await fetch(`${site.origin}/readyz`)).status).toBe(200);
});

test('a taken port is refused in one line', async () => {
  const other = createServer().listen(Number(settings.PORT), '127.0.0.1');
  await once(other, 'listening');
  await expectOneLine(['start'], {}, new RegExp(`^Port ${settings.PORT} is in use`)).finally(() =>
    other.close(),
  );
});

test.each([
  [{ PORT: 'eighty' }, /^PORT must be a whole number from 1 to 65535/],
  [{ PUBLIC_URL: 'https://attestry.test/app' }, /^PUBLIC_URL must be an origin/],
  [{ PUBLIC_URL: 'attestry.test' }, /^PUBLIC_URL must be a URL starting with http/],
  [
    { DATABASE_URL: 'mysql://secret@localhost/db' },
    /^DATABASE_URL must be a URL starting with postgres:[^@]*$/,
  ],
  [{ ADMIN_EMAIL: 'sam@attestry.test', ADMIN_CODE: 'short' }, /^ADMIN_CODE must be at least 16/],
  [{ ADMIN_EMAIL: 'sam@attestry.test' }, /^ADMIN_EMAIL and ADMIN_CODE must be set together/],
  [{ S3_ENDPOINT: 'http://127.0.0.1:9000' }, /S3_ACCESS_KEY/],
  [{ TRUSTED_PROXIES: 'everyone' }, /^TRUSTED_PROXIES must be IP addresses/],
])('%j is refused in one line', (changes, line) => expectOneLine(['start'], changes, line));

test('a database that is not there, and a DATA_DIR that is a file, are each named', async () => {
  const DATABASE_URL = `postgres://127.0.0.1:${await findFreePort('127.0.0.1')}/attestry`;
  await expectOneLine(['start'], { DATABASE_URL }, /^Cannot use the database at DATABASE_URL/);

  const DATA_DIR = join(settings.DATA_DIR, 'a-file');
  await writeFile(DATA_DIR, '');
  await expectOneLine(['start'], { DATA_DIR }, /^DATA_DIR must be a folder/);
});

test("`admin create` makes an admin, and run again replaces the admin's code", async () => {
  const create = async () =>
    (await attestry(['admin', 'create', 'Sam@Attestry.test'], settings).exited).output
      .trim()
      .split('\n')
      .at(-1);
  const [first, second] = [await create(), await create()];
  await start();

  await expect(site.signIn({ editCode: first })).rejects.toThrow(/401/);
  const admin = await site.signIn({ editCode: second });
  expect(await admin.call('GET /api/auth/session')).toMatchObject({
    isAdmin: true,
    account: { email: 'sam@attestry.test' },
  });
});
