import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** A mail server that keeps what it gets. `replies` overrides its answer to `MAIL` or `RCPT`. */
export async function startFakeSmtp() {
  const server = createServer((socket) => {
    let lines;
    const reply = (line) => socket.write(`${line}\r\n`);
    reply('220 ready');
    const input = createInterface({ input: socket, crlfDelay: Infinity }).on('error', () => {});
    input.on('line', (line) => {
      const command = line.slice(0, 4);
      if (lines && line === '.') {
        smtp.received.push(lines.join('\r\n'));
        lines = undefined;
        reply('250 queued');
      } else if (lines) {
        lines.push(line.replace(/^\./, ''));
      } else if (command === 'DATA') {
        lines = [];
        reply('354 go on');
      } else {
        if (command === 'RCPT') smtp.tries++;
        reply(smtp.replies[command] ?? '250 ok');
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const smtp = {
    url: `smtp://127.0.0.1:${server.address().port}`,
    replies: {},
    received: [],
    tries: 0,
    stop: () => once(server.close(), 'close'),
  };
  return smtp;
}
