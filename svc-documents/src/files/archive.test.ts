import { once } from 'node:events';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { zipOf } from './archive';

const entry = (path, content) => ({ path, content, compress: false });

test('an entry that fails breaks the archive off', async () => {
  async function* failing() {
    yield '[';
    throw new Error('The service is down');
  }
  async function* entries() {
    yield entry('first.json', ['[]']);
    yield entry('second.json', failing());
  }
  await expect(buffer(zipOf(entries(), new Date()))).rejects.toThrow('The service is down');
});

test('a reader who leaves closes the open file, and no other is opened', async () => {
  const endless = new Readable({ read: () => endless.push(Buffer.alloc(1024)) });
  endless.on('error', () => {});
  const opened = [];
  let ended;
  const hasEnded = new Promise((resolve) => (ended = resolve));
  async function* entries() {
    try {
      for (const name of ['first', 'second']) {
        opened.push(name);
        yield entry(name, endless);
      }
    } finally {
      ended();
    }
  }

  const archive = zipOf(entries(), new Date());
  await once(archive, 'readable');
  archive.destroy();
  await hasEnded;
  expect([opened, endless.destroyed]).toEqual([['first'], true]);
});
