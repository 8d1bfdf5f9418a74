import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A webhook's receiver on loopback. `answer` gives the status of each call, and may take its time. */
export async function startReceiver() {
  const receiver = { calls: [], answer: () => 204 };
  const server = createServer(async (request, response) => {
    const call = { headers: request.headers, body: await text(request) };
    receiver.calls.push(call);
    response.writeHead(await receiver.answer(call)).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  });
}
