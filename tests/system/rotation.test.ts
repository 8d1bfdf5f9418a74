import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newSecret } from '@attestry/service-kit';
import { URI } from 'otpauth';
import { attestry } from '../support/command';
import { findFreePort, newDataDir, Site, testSettings } from '../support/site';

let settings, server;
const run = (args, changes) => attestry(args, { ...settings, ...changes }).exited;
const refusal = (line) => ({ status: 1, output: expect.stringMatching(line) });

afterAll(async () => {
  await server?.stop();
  await rm(settings.DATA_DIR, { recursive: true });
});

test('a rotation signs nobody out, finishes if it was cut off, and leaves earlier backups usable', async () => {
  const DATA_DIR = await newDataDir();
  settings = { ...testSettings, DATA_DIR, PORT: String(await findFreePort('127.0.0.1')) };
  const [keyFile, archive] = [join(DATA_DIR, 'encryption-key'), join(DATA_DIR, 'before.tar.gz')];
  await (server = attestry(['start'], settings)).running;

  const site = Site.at(`http://127.0.0.1:${settings.PORT}`, DATA_DIR);
  const { client, email, editCode } = await site.newCompany();
  const { uri } = await client.call('POST /api/auth/second-factor/setup', { body: { editCode } });
  const codeIn = (wait) => URI.parse(uri).generate({ timestamp: Date.now() + wait });
  await client.call('POST /api/auth/second-factor/confirm', {
    body: { secondFactorCode: codeIn(0) },
  });
  expect(await run(['rotate', 'encryption-key'])).toEqual(refusal(/Stop that server first/));
  await server.stop();

  const oldKey = await readFile(keyFile, 'utf8');
  expect((await run(['backup', archive])).status).toBe(0);
  expect((await run(['rotate', 'encryption-key'])).output).toMatch(
    /^Made a new .* Encrypted 1 secrets/,
  );
  expect(await readFile(keyFile, 'utf8')).not.toBe(oldKey);

  await rename(keyFile, `${keyFile}.previous`);
  expect(await run(['backup', `${archive}.2`])).toEqual(refusal(/A rotation was cut off/));
  expect((await run(['rotate', 'encryption-key'])).output).toContain('Encrypted 1 secrets');
  expect(await readdir(DATA_DIR)).not.toContain('encryption-key.previous');

  await (server = attestry(['start'], settings)).running;
  expect((await client.call('GET /api/auth/session')).account.email).toBe(email);
  const body = { email, editCode, secondFactorCode: codeIn(30_000) };
  await site.visitor().call('POST /api/vendors/verify-edit-code', { body });
  await server.stop();

  const ENCRYPTION_KEY = newSecret();
  expect(await run(['reencrypt'], { ENCRYPTION_KEY })).toEqual(refusal(/1 open with no key/));
  const restored = await run(['restore', '--replace', archive], {
    ENCRYPTION_KEY,
    ENCRYPTION_KEY_PREVIOUS: oldKey,
  });
  expect(restored.status).toBe(0);
  expect((await run(['reencrypt'], { ENCRYPTION_KEY })).output).toContain('1 were under this key');
}, 240_000);
