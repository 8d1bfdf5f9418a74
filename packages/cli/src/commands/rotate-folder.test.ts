import { appendFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { callerHeader, createTokenSigner } from '@attestry/service-kit';
import { send, serviceUnderTest, visitor } from '@attestry/service-kit/testing';
import { start } from '@attestry/svc-vendors';
import { callerKeys, encryptionKey, rotateInFolder, rotationSteps } from './rotate-folder';
import { password, secretsCommand } from './secrets';

const service = serviceUnderTest('vendors', start, { env: { ENCRYPTION_KEY: password() } });

let folder;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'attestry-test-'));
  jest.spyOn(console, 'log').mockImplementationOnce(() => {});
  await secretsCommand(folder);
});
afterEach(() => rm(folder, { recursive: true }));

const pathOf = (workload) => join(folder, workload, 'secrets.env');
const textOf = (workload) => readFile(pathOf(workload), 'utf8');
const keysOf = async (workload, prefix) =>
  Object.fromEntries(
    Object.entries(parseEnv(await textOf(workload))).filter(([name]) => name.startsWith(prefix)),
  );

test('a service takes the tokens of a gateway one step ahead or behind, and at last not the old ones', async () => {
  const read = async () => ({
    gateway: await keysOf('gateway', 'CALLER'),
    service: await keysOf('svc-vendors', 'CALLER'),
  });
  const stages = [await read()];
  for (const step of rotationSteps) {
    await rotateInFolder(callerKeys, folder, step);
    stages.push(await read());
    expect(await keysOf('svc-notify', 'CALLER')).toEqual(stages.at(-1).service);
  }

  const statuses = [];
  for (const stage of stages) {
    await service.restart(stage.service);
    const row = [];
    for (const { gateway } of stages) {
      const headers = {
        [callerHeader]: await createTokenSigner(gateway.CALLER_PRIVATE_KEY)(visitor, 'vendors'),
      };
      row.push((await send(service.url, 'GET /api/auth/sign-on', { headers })).status);
    }
    statuses.push(row);
  }
  expect(statuses).toEqual([
    [200, 200, 401, 401],
    [200, 200, 200, 200],
    [200, 200, 200, 200],
    [401, 401, 200, 200],
  ]);
});

test("steps go in order, can be repeated, and leave the operator's own lines", async () => {
  await appendFile(pathOf('svc-vendors'), '# Ours\nSIGN_ON_NAME="Our ID"\n');
  const step = (name) => rotateInFolder(encryptionKey, folder, name);
  const keys = (workload = 'svc-vendors') => keysOf(workload, 'ENCRYPTION');

  for (let rotation = 0; rotation < 2; rotation++) {
    const { ENCRYPTION_KEY: old } = await keys();
    await expect(step('switch')).rejects.toThrow('--step add first');
    await step('add');
    const { ENCRYPTION_KEY_NEXT: fresh } = await keys();
    await step('add');
    expect(await keys()).toEqual({ ENCRYPTION_KEY: old, ENCRYPTION_KEY_NEXT: fresh });
    await expect(step('retire')).rejects.toThrow('--step switch first');

    // As if it had been cut off between the two files.
    const unswitched = await textOf('svc-vendors');
    await step('switch');
    await writeFile(pathOf('svc-vendors'), unswitched);
    await expect(step('add')).rejects.toThrow('unfinished');
    await step('switch');
    await step('switch');
    const switched = { ENCRYPTION_KEY: fresh, ENCRYPTION_KEY_PREVIOUS: old };
    expect([await keys(), await keys('toolbox')]).toEqual([switched, switched]);
    await expect(step('add')).rejects.toThrow('unfinished');

    await step('retire');
    expect([await keys(), await keys('toolbox')]).toEqual([{ ENCRYPTION_KEY: fresh }, switched]);
  }
  expect(await textOf('svc-vendors')).toContain('# Ours\nSIGN_ON_NAME="Our ID"\n');
});

test('a folder that lacks a file is refused before anything is written', async () => {
  const before = await textOf('gateway');
  await rm(pathOf('svc-notify'));
  await expect(rotateInFolder(callerKeys, folder, 'add')).rejects.toThrow(
    /svc-notify.* has no CALLER_PUBLIC_KEY/,
  );
  expect(await textOf('gateway')).toBe(before);
});
