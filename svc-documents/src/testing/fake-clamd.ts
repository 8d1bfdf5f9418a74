import { once } from 'node:events';
import { createServer } from 'node:net';

export const marker = 'harmless-test-marker';

const verdictOn = (bytes) =>
  bytes.includes(marker) ? 'stream: Attestry.Test.Marker.UNOFFICIAL FOUND\0' : 'stream: OK\0';

/** The content of a whole INSTREAM command, or undefined while more is to come. */
function readInstream(bytes) {
  const chunks = [];
  for (let at = 'zINSTREAM\0'.length; at + 4 <= bytes.length;) {
    const length = bytes.readUInt32BE(at);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(bytes.subarray(at + 4, at + 4 + length));
    at += 4 + length;
  }
}

/** Speaks clamd's protocol. Set `misbehave` to a function of the socket to make it fail. */
export async function startFakeClamd() {
  const server = createServer((socket) => {
    let received = Buffer.alloc(0);
    socket.on('error', () => {});
    socket.on('data', (chunk) => {
      received = Buffer.concat([received, chunk]);
      const content = readInstream(received);
      if (content && clamd.misbehave) clamd.misbehave(socket);
      else if (content) socket.end(verdictOn(content));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const clamd = {
    url: `tcp://127.0.0.1:${server.address().port}`,
    misbehave: undefined,
    stop: () => once(server.close(), 'close'),
  };
  return clamd;
}
