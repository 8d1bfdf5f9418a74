import { Readable } from 'node:stream';
import { marker, startFakeClamd } from '../testing/fake-clamd';
import { itBehavesAsAScanner } from '../testing/scanner-behaviour';
import { createClamdScanner } from './clamd';

let clamd;
beforeEach(async () => (clamd = await startFakeClamd()));
afterEach(() => clamd.stop());

itBehavesAsAScanner(() => createClamdScanner(clamd.url), marker);

it.each([
  ['reports an error', (socket) => socket.end('stream: No memory ERROR\0'), 'No memory'],
  ['hangs up midway', (socket) => socket.end('stream: O'), 'hung up'],
  ['stays silent', () => {}, 'in time'],
])('gives no verdict when clamd %s', async (_, misbehave, message) => {
  clamd.misbehave = misbehave;
  const scan = createClamdScanner(clamd.url, 1000);
  await expect(scan(Readable.from([Buffer.from('clean')]))).rejects.toThrow(message);
});
