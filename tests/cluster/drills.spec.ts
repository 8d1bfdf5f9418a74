import { setTimeout as sleep } from 'node:timers/promises';
import { events } from '@attestry/contracts/events';
import { connect } from 'amqplib';
import { expectNothingLost, makeRemindersDue, staleCopies } from './support/afterwards';
import { expect, test as base } from './support/fixtures';
import { killInsideCall } from './support/kill-inside-call';
import { startLoad } from './support/load';
import { services } from './support/manifests';
import { holdDelivery } from './support/webhooks';

const test = base.extend({
  async load({ site }, provide) {
    const load = await startLoad(site);
    await load.flowing();
    await provide(load);
    await load.stop();
  },
});

const otherThan503 = (failures) => failures.filter((failure) => !/ gave 503/.test(failure));

test('killing each service loses nothing', async ({ cluster, load }) => {
  const expectRemindedOnce = await makeRemindersDue(cluster, load);

  // svc-notify is first, so that the delivery that dies with it is due again by the end.
  const webhook = await holdDelivery(cluster.site);
  for (const name of new Set(['svc-notify', ...services])) {
    await test.step(name, async () => {
      if (name === 'svc-assessments') await killInsideCall(cluster);
      else await cluster.deployments[name].kill();
      if (name === 'svc-notify') await webhook.happen('fixed');
      await cluster.deployments[name].start();
      await load.flowing();
    });
  }
  expect(load.failures).not.toEqual([]);
  expect(otherThan503(load.failures)).toEqual([]);

  await cluster.deployments.gateway.kill();
  await cluster.deployments.gateway.start();
  await load.flowing();

  const { cutOffCalls } = await expectNothingLost(cluster, load);
  expect(cutOffCalls).toBeGreaterThan(0);
  await webhook.expectAllDelivered();
  await expectRemindedOnce();
});

test('an outage of each server stops only the work that needs it', async ({ cluster, load }) => {
  const expectRemindedOnce = await makeRemindersDue(cluster, load);
  const stoppedBy = {
    rabbitmq: [],
    mailpit: [],
    minio: ['upload'],
    postgres: ['browse', 'comment', 'invite', 'partner', 'score', 'upload'],
  };

  for (const [name, stopped] of Object.entries(stoppedBy)) {
    await test.step(name, async () => {
      const since = load.failures.length;
      await cluster.servers[name].stop();
      await sleep(3000);
      // Each kind is tried every second, so a 503 that was not quick would not be here by then.
      const failedKinds = () => new Set(load.failures.slice(since).map((it) => it.split(':')[0]));
      await expect.poll(failedKinds, { timeout: 5000 }).toEqual(new Set(stopped));

      expect((await fetch(`${cluster.site.origin}/privacy`)).status).toBe(200);
      for (const service of services) {
        const [{ readyUrl }] = cluster.deployments[service].pods;
        expect((await fetch(readyUrl)).status, service).toBe(name === 'postgres' ? 503 : 200);
      }

      await cluster.servers[name].start();
      await expect.poll(() => services.every((it) => cluster.deployments[it].isReady())).toBe(true);
      await load.flowing();
    });
  }

  expect(otherThan503(load.failures)).toEqual([]);
  await expectNothingLost(cluster, load);
  await expectRemindedOnce();
});

test('events that come twice and in reverse change nothing', async ({ cluster, load }) => {
  const connection = await connect(cluster.brokerUrl);
  const channel = await connection.createConfirmChannel();
  const { queue: held } = await channel.assertQueue('', { exclusive: true });
  const bindings = Object.entries(events).flatMap(([type, { consumers }]) =>
    consumers.map((consumer) => [`attestry.${consumer}`, 'attestry', type]),
  );

  for (const type of Object.keys(events)) await channel.bindQueue(held, 'attestry', type);
  for (const binding of bindings) await channel.unbindQueue(...binding);
  for (let round = 0; round < 4; round++) await load.flowing();
  await load.stop();
  expect(await staleCopies(cluster)).toHaveLength(3);
  for (const binding of bindings) await channel.bindQueue(...binding);

  const messages = [];
  for (let message; (message = await channel.get(held, { noAck: true }));) messages.push(message);
  for (const { fields, content } of [...messages.toReversed(), ...messages]) {
    channel.publish('attestry', fields.routingKey, content);
  }
  await channel.waitForConfirms();
  await connection.close();

  await expectNothingLost(cluster, load);
  for (const { address } of load.invited) {
    expect(await cluster.site.mailbox.allTo(address)).toHaveLength(1);
  }
});

test('a rolling restart of all ten fails no request', async ({ cluster, load }) => {
  const expectRemindedOnce = await makeRemindersDue(cluster, load);

  await Promise.all(Object.values(cluster.deployments).map(({ rollOut }) => rollOut()));
  await load.flowing();

  await expectNothingLost(cluster, load);
  expect(load.failures).toEqual([]);
  await expectRemindedOnce();
});
