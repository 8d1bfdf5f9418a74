import { setTimeout as sleep } from 'node:timers/promises';
import type { ServiceName } from '@attestry/contracts';
import { events } from '@attestry/contracts/events';
import {
  connect,
  type Channel,
  type ChannelModel,
  type ConfirmChannel,
  type ConsumeMessage,
} from 'amqplib';
import { z } from 'zod';
import { days } from '../clock';
import type { Log } from '../log';
import type { Bus, Message } from './bus';

const confirmDeadline = 10_000;

// RabbitMQ answers an expiration of more than ten years by closing the channel.
const longestExpiration = days(3650);

const timeLeft = (expiresAt: string) =>
  Math.min(Math.max(0, Date.parse(expiresAt) - Date.now()), longestExpiration);

const envelope = z.object({
  id: z.string(),
  type: z.string(),
  payload: z.unknown(),
  expiresAt: z.string().nullable(),
  requestId: z.string().optional(),
});

/**
 * Every service declares every queue it knows of, so an event published before its consumer's
 * first start waits for it. Bindings only add, so older and newer releases agree.
 */
async function declareTopology(channel: Channel, prefix: string) {
  await channel.assertExchange(prefix, 'direct', { durable: true });
  const bindings = Object.entries(events).flatMap(([type, { consumers }]) =>
    consumers.map((consumer) => ({ type, queue: `${prefix}.${consumer}` })),
  );

  for (const queue of new Set(bindings.map((binding) => binding.queue))) {
    // RabbitMQ would drop a message after 20 deliveries; retries are counted by the inbox instead.
    await channel.assertQueue(queue, {
      durable: true,
      arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': -1 },
    });
  }
  for (const { type, queue } of bindings) await channel.bindQueue(queue, prefix, type);
}

/** Returns at once and keeps connecting: a service works while the broker is down. */
export async function connectRabbitBus(url: string, prefix: string, log: Log): Promise<Bus> {
  const subscribers = new Map<ServiceName, (message: Message) => Promise<void>>();
  const returned = new Set<unknown>();
  let channel: ConfirmChannel | undefined;
  const warn = (err: unknown) => log.warn({ err }, 'RabbitMQ is unavailable');

  async function take(from: Channel, consumer: ServiceName, delivery: ConsumeMessage) {
    let message: Message;
    try {
      message = envelope.parse(JSON.parse(delivery.content.toString()));
    } catch {
      log.error(
        { messageId: String(delivery.properties.messageId) },
        'Dropped a malformed message',
      );
      return from.ack(delivery);
    }

    try {
      const receive = subscribers.get(consumer);
      if (!receive) throw new Error(`svc-${consumer} is stopping`);
      await receive(message);
      from.ack(delivery);
    } catch (err) {
      log.warn({ err, type: message.type }, 'Could not take an event');
      await sleep(1000, undefined, { ref: false });
      from.nack(delivery);
    }
  }

  async function consume(from: Channel, consumer: ServiceName) {
    const onDelivery = (delivery: ConsumeMessage | null) => {
      // Null means the broker cancelled us. A lost channel redelivers what it had not acknowledged.
      (delivery ? take(from, consumer, delivery) : from.close()).catch(warn);
    };
    await from.consume(`${prefix}.${consumer}`, onDelivery, { consumerTag: consumer });
  }

  async function setup(model: ChannelModel) {
    const opened = await model.createConfirmChannel();
    opened.on('error', warn);
    opened.on('return', ({ properties }: ConsumeMessage) => returned.add(properties.messageId));
    opened.on('close', () => {
      channel = undefined;
      // Only a lost connection is recovered, so a lost channel takes its connection with it.
      model.close().catch(() => undefined);
    });
    await declareTopology(opened, prefix);
    await opened.prefetch(20);
    channel = opened;
    await Promise.all([...subscribers.keys()].map((consumer) => consume(opened, consumer)));
  }

  const connection = await connect(url, {
    timeout: 5000,
    recovery: { setup, waitForConnect: false, maxDelay: 5000 },
  });
  connection.on('error', warn).on('connect-failed', warn);

  return {
    publish: (message) =>
      new Promise((resolve, reject) => {
        if (!channel) return reject(new Error('RabbitMQ is not connected'));

        const timer = setTimeout(
          () => reject(new Error('RabbitMQ did not confirm')),
          confirmDeadline,
        ).unref();
        const options = {
          messageId: message.id,
          contentType: 'application/json',
          persistent: true,
          // The broker confirms an unroutable message too; this makes it come back first.
          mandatory: true,
          expiration: message.expiresAt ? timeLeft(message.expiresAt) : undefined,
        };
        channel.publish(
          prefix,
          message.type,
          Buffer.from(JSON.stringify(message)),
          options,
          (error) => {
            clearTimeout(timer);
            if (returned.delete(message.id)) reject(new Error(`No queue takes ${message.type}`));
            else if (error) reject(new Error('RabbitMQ refused the message', { cause: error }));
            else resolve();
          },
        );
      }),

    subscribe(consumer, receive) {
      subscribers.set(consumer, receive);
      if (channel) consume(channel, consumer).catch(warn);
      return async () => {
        subscribers.delete(consumer);
        await channel?.cancel(consumer).catch(warn);
      };
    },

    close: () => connection.close().catch(warn),
  };
}
