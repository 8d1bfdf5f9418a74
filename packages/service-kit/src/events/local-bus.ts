import type { ServiceName } from '@attestry/contracts';
import { consumersOf } from '@attestry/contracts/events';
import type { Bus, Message } from './bus';

/** Holds nothing: a failed delivery fails the publish, and the publisher's outbox tries again. */
export function createLocalBus(): Bus {
  const subscribers = new Map<ServiceName, (message: Message) => Promise<void>>();

  async function deliver(consumer: ServiceName, message: Message) {
    const receive = subscribers.get(consumer);
    if (!receive) throw new Error(`svc-${consumer} is not running`);
    await receive(message);
  }

  return {
    async publish(message) {
      await Promise.all(consumersOf(message.type).map((consumer) => deliver(consumer, message)));
    },
    subscribe(consumer, receive) {
      subscribers.set(consumer, receive);
      return () => Promise.resolve(void subscribers.delete(consumer));
    },
    close: () => Promise.resolve(),
  };
}
