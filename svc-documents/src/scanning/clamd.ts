import { connect } from 'node:net';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

export type Verdict = { clean: true } | { clean: false; signature: string };

/** Throws unless it reached a verdict, so that an outage never passes for a clean file. */
export type Scanner = (content: Readable) => Promise<Verdict>;

/** clamd's INSTREAM command: chunks that each start with their length, then an empty one. */
async function* instream(content: AsyncIterable<Buffer>) {
  yield Buffer.from('zINSTREAM\0');
  for await (const chunk of content) {
    if (chunk.length === 0) continue;
    const length = Buffer.alloc(4);
    length.writeUInt32BE(chunk.length);
    yield Buffer.concat([length, chunk]);
  }
  yield Buffer.alloc(4);
}

function readVerdict(reply: string): Verdict {
  if (reply === 'stream: OK') return { clean: true };
  const signature = /^stream: (.+) FOUND$/.exec(reply)?.[1];
  if (signature) return { clean: false, signature };
  throw new Error(`clamd answered: ${reply.slice(0, 200)}`);
}

/** `url` is `tcp://host:port`. */
export function createClamdScanner(url: string, timeoutMs = 25_000): Scanner {
  const { hostname, port } = new URL(url);
  const address = { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 3310) };

  return async (content) => {
    const socket = connect(address);
    let deadline: NodeJS.Timeout | undefined;
    try {
      const reply = await new Promise<string>((resolve, reject) => {
        deadline = setTimeout(() => reject(new Error('clamd did not answer in time')), timeoutMs);
        let received = '';
        socket.on('data', (chunk) => {
          received += chunk.toString();
          if (received.includes('\0')) resolve(received.slice(0, received.indexOf('\0')));
        });
        socket.on('error', reject);
        socket.on('close', () => reject(new Error('clamd hung up without a verdict')));
        pipeline(content, instream, socket, { end: false }).catch(reject);
      });
      return readVerdict(reply);
    } finally {
      clearTimeout(deadline);
      socket.destroy();
      content.destroy();
    }
  };
}
