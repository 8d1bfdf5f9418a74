import { Readable } from 'node:stream';
import { wordDocument } from '../testing/fixtures';
import { itBehavesAsAScanner } from '../testing/scanner-behaviour';
import { createClamdScanner } from './clamd';

const scan = createClamdScanner(process.env.TEST_CLAMAV_URL);
const marker = process.env.TEST_CLAMAV_MARKER;

itBehavesAsAScanner(() => scan, marker);

it('finds a signature that is compressed inside a Word file', async () => {
  const bytes = wordDocument({ 'word/media/item.bin': marker.repeat(20) });
  expect(bytes.includes(marker)).toBe(false);
  expect(await scan(Readable.from([bytes]))).toMatchObject({ clean: false });
});

it("gives no verdict on a file over clamd's own limit", async () => {
  await expect(scan(Readable.from([Buffer.alloc(13 << 20)]))).rejects.toThrow();
});
