import { isIdleAfter, simpleQuery, withReason } from './protocol';
import { keepStatements } from './statements';

interface Client {
  schema: string;
}

type Refusal = Error & { code: string };

interface Engine {
  exchange(messages: Uint8Array): Promise<Uint8Array>;
  /** While there is one, transactions may only read. */
  refusalToWrite?(): Refusal | undefined;
}

const longestWait = 20_000;

/**
 * PGlite has one session, and many connections want it. Each gets it alone, from its first
 * statement until the database reports that no transaction is open.
 */
export class PgliteSession {
  private owner: Client | undefined;
  private refusal: Refusal | undefined;
  private settings: string | undefined;
  private isRestarted = false;
  private readonly waiting = new Map<Client, () => void>();
  private readonly statements = keepStatements(async (messages) => {
    const { buffer, byteOffset, length } = await this.engine.exchange(messages);
    return Buffer.from(buffer, byteOffset, length);
  });

  constructor(private readonly engine: Engine) {}

  async exchange(client: Client, messages: Buffer): Promise<Buffer> {
    if (this.owner !== client) {
      await this.acquire(client);
      await this.prepareFor(client);
    } else if (this.isRestarted) {
      throw new Error('Connection terminated: the embedded database lost this transaction');
    }

    const raw = await this.statements.exchange(client.schema, messages);
    const reply = this.refusal ? withReason(raw, this.refusal) : raw;
    if (isIdleAfter(reply)) this.release();
    return reply;
  }

  /** A connection that closes mid-transaction is rolled back, as a real server would. */
  async leave(client: Client): Promise<void> {
    if (this.owner !== client) return;
    // Only a database that has stopped refuses, and that has rolled back too.
    await this.engine.exchange(simpleQuery('rollback')).catch(() => undefined);
    this.release();
  }

  /** The engine has lost its settings, its statements, and any open transaction. */
  restart(): void {
    this.statements.forget();
    this.settings = undefined;
    this.isRestarted = true;
  }

  private async prepareFor({ schema }: Client): Promise<void> {
    this.isRestarted = false;
    this.refusal = this.engine.refusalToWrite?.();
    const settings = `set search_path to "${schema}", public;
      set default_transaction_read_only to ${Boolean(this.refusal)}`;
    if (this.settings !== settings) await this.engine.exchange(simpleQuery(settings));
    this.settings = settings;
  }

  private acquire(client: Client): Promise<void> {
    this.owner ??= client;
    if (this.owner === client) return Promise.resolve();

    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.delete(client);
        reject(
          new Error('The database stayed busy. Is a transaction waiting on a query outside it?'),
        );
      }, longestWait);

      this.waiting.set(client, () => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  private release(): void {
    const [next] = this.waiting;
    this.owner = next?.[0];
    if (!next) return;

    const [client, wake] = next;
    this.waiting.delete(client);
    wake();
  }
}
