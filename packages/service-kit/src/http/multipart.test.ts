import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { readMultipart } from './multipart';

const fileHeader = 'Content-Disposition: form-data; name="file"; filename="a.pdf"\r\n';
const fieldHeader = 'Content-Disposition: form-data; name="title"\r\n';

async function read(body, chunkLength) {
  const chunks = body.match(new RegExp(`.{1,${chunkLength}}`, 'gs')) ?? [];
  const request = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  request.headers = { 'content-type': 'multipart/form-data; boundary=b' };
  let content = '';
  const parts = await readMultipart(request, {
    async fill(stream) {
      content = await text(stream);
    },
  });
  return { ...parts, content };
}

it.each([1, 2, 7, 1000])('reads a body that arrives %i bytes at a time', async (chunkLength) => {
  const body = `--b\r\n${fileHeader}\r\nx\r\n--y\r\n--b\r\n${fieldHeader}\r\nPolicy\r\n--b--\r\n`;
  expect(await read(body, chunkLength)).toEqual({
    fileName: 'a.pdf',
    content: 'x\r\n--y',
    fields: { title: 'Policy' },
  });
});

it('reads any jumble of parts or refuses it with a 400, and never hangs', async () => {
  const piece = fc.constantFrom(
    ...['\r\n--b\r\n', '\r\n--b--', '\r\n--b', '\r\n', '-', ' ', 'text', fileHeader, fieldHeader],
    `\r\n--b\r\n${fileHeader}\r\n`,
    `\r\n--b\r\n${fieldHeader}\r\n`,
    'Content-Disposition: form-data\r\n',
    'Content-Type: text/plain; charset=unknown\r\n',
    'Content-Type: application/octet-stream\r\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.integer({ min: 1, max: 200 }), async (pieces, length) => {
      const status = await read(`--b\r\n${pieces.join('')}\r\n--b--`, length).then(
        () => 200,
        (error) => error.status,
      );
      expect([200, 400]).toContain(status);
    }),
    { seed: 1, numRuns: 2000, timeout: 5000 },
  );
});
