import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import PostalMime from 'postal-mime';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** Every mail sent so far, oldest first, as the same objects each time. */
export type MailSource = () => Promise<Mail[]>;

export function mailInFolder(dataDir: string): MailSource {
  const folder = join(dataDir, 'mail');
  const parsed = new Map<string, Promise<Mail>>();

  async function parse(name: string): Promise<Mail> {
    const {
      to,
      subject = '',
      text = '',
      html = '',
    } = await PostalMime.parse(await readFile(join(folder, name)));
    return { to: to?.[0]?.address ?? '', subject, text, html };
  }

  return async () => {
    const names = await readdir(folder).catch(() => []);
    for (const name of names.sort()) {
      if (name.endsWith('.eml') && !parsed.has(name)) parsed.set(name, parse(name));
    }
    return Promise.all(parsed.values());
  };
}

const patience = 20_000;

export class Mailbox {
  private readonly read = new Set<Mail>();

  constructor(private readonly source: MailSource) {}

  async allTo(address: string): Promise<Mail[]> {
    return (await this.source()).filter(({ to }) => to === address.trim().toLowerCase());
  }

  /** Waits for an unread mail whose subject or text matches. `found` is the pattern's first group. */
  async next(address: string, pattern: RegExp): Promise<Mail & { found: string }> {
    for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(15)) {
      for (const mail of await this.allTo(address)) {
        const match = !this.read.has(mail) && pattern.exec(`${mail.subject}\n${mail.text}`);
        if (!match) continue;

        this.read.add(mail);
        return { ...mail, found: match[1] ?? match[0] };
      }
    }
    throw new Error(`No mail to ${address} matches ${pattern}`);
  }

  async nextCode(address: string): Promise<string> {
    return (await this.next(address, /^(\d{6})\r?$/m)).found;
  }
}
