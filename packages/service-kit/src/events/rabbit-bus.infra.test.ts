import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { newId } from '../ids';
import { createLog } from '../log';
import { eventually } from '../testing';
import { describeBus } from '../testing/bus-behaviour';
import { connectRabbitBus } from './rabbit-bus';

const open = (url = process.env.TEST_AMQP_URL) =>
  connectRabbitBus(url, newId(), createLog('test', 'silent'));

const message = (type) => ({ id: newId(), type, payload: {}, expiresAt: null });

describeBus('RabbitMQ', open);

test('a message that no queue takes is not counted as published', async () => {
  const bus = await open();
  await eventually(() => bus.publish(message('vendor.approved')));

  await expect(bus.publish(message('nobody.listens'))).rejects.toThrow(/No queue takes/);
  await bus.close();
});

test('publishing and consuming resume after the connection is cut', async () => {
  const broker = new URL(process.env.TEST_AMQP_URL);
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(Number(broker.port), broker.hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const bus = await open(Object.assign(new URL(broker), { port: relay.address().port }).href);
  const received = new Set();
  bus.subscribe('notify', async ({ id }) => void received.add(id));
  const [first, second] = [message('vendor.approved'), message('vendor.approved')];

  await eventually(() => bus.publish(first));
  for (const socket of sockets) socket.destroy();
  await eventually(() => bus.publish(second));

  await eventually(() => expect(received).toEqual(new Set([first.id, second.id])));
  await bus.close();
  relay.close();
});
