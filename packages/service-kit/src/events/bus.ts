import type { ServiceName } from '@attestry/contracts';

export interface Message {
  id: string;
  type: string;
  payload: unknown;
  /** ISO 8601. After it the message is erased unread, wherever it waits. */
  expiresAt: string | null;
  /** Of the request that caused it, so that its handlers' log lines can be found by that. */
  requestId?: string;
}

export interface Bus {
  /** Resolves once every consumer of the message's type is sure to get it, at least once. */
  publish(message: Message): Promise<void>;
  /** A message whose `receive` rejects comes again. Returns the function that unsubscribes. */
  subscribe(
    consumer: ServiceName,
    receive: (message: Message) => Promise<void>,
  ): () => Promise<void>;
  close(): Promise<void>;
}
