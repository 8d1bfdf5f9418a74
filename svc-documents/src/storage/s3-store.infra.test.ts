import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { itBehavesAsAFileStore } from '../testing/file-store-behaviour';
import { createS3Store } from './s3-store';

const settings = () => ({
  endpoint: process.env.TEST_S3_ENDPOINT,
  accessKey: process.env.TEST_S3_ACCESS_KEY,
  secretKey: process.env.TEST_S3_SECRET_KEY,
  bucket: `test-${randomUUID()}`,
  region: 'us-east-1',
});

let store;
beforeEach(() => (store = createS3Store(settings())));

itBehavesAsAFileStore(() => store);

it('does not mistake a wrong key for a missing file', async () => {
  await expect(createS3Store({ ...settings(), secretKey: 'wrong' }).get('key')).rejects.toThrow();
});

it('gives up on a server that stays silent', async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const endpoint = `http://127.0.0.1:${silent.address().port}`;
  await expect(createS3Store({ ...settings(), endpoint }, 100).get('key')).rejects.toThrow('time');
  silent.close();
});
