import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const noSuchName = 3;
const serverFailure = 2;

function questionIn(query) {
  const labels = [];
  let at = 12;
  for (; query[at] > 0; at += query[at] + 1) {
    labels.push(query.toString('latin1', at + 1, at + 1 + query[at]));
  }
  return { name: labels.join('.').toLowerCase(), bytes: query.subarray(12, at + 5) };
}

/** The question's name, TXT, IN, no time to live, and the text with its two lengths. */
const recordOf = (text) =>
  Buffer.from([
    0xc0,
    12,
    0,
    16,
    0,
    1,
    0,
    0,
    0,
    0,
    0,
    text.length + 1,
    text.length,
    ...Buffer.from(text),
  ]);

/** A DNS server on loopback that knows only the TXT values in `records`. Null is a server failure. */
export async function startDns() {
  const records = new Map();
  const socket = createSocket('udp4').on('message', (query, { port, address }) => {
    const { name, bytes } = questionIn(query);
    const texts = records.get(name);
    const outcome = texts ? 0 : texts === null ? serverFailure : noSuchName;
    const answers = (texts ?? []).map(recordOf);
    const header = [query[0], query[1], 0x81, 0x80 | outcome, 0, 1, 0, answers.length, 0, 0, 0, 0];
    socket.send(Buffer.concat([Buffer.from(header), bytes, ...answers]), port, address);
  });
  await once(socket.bind(0, '127.0.0.1').unref(), 'listening');
  return { records, address: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() };
}
