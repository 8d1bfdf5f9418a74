import { createHash } from 'node:crypto';
import { days, later, type MovableClock } from '@attestry/service-kit';
import type { Platform } from '../platform/platform';
import type { Client } from '../robot/client';
import { Mailbox, mailInFolder } from '../robot/mailbox';
import { Robot, type Choose, type Company } from '../robot/robot';

/** A number from 0 to 1 that depends only on the words given, so that every demo is the same. */
export const chance = (...words: (string | number)[]) =>
  createHash('sha256').update(words.join(' ')).digest().readUInt32BE() / 2 ** 32;

/** A higher `maturity` with the same `seed` improves some answers and worsens none. */
export const answersOf =
  (seed: string, maturity: number): Choose =>
  (position) => {
    const shortfall = (chance(seed, position) - maturity) / (1 - maturity);
    if (shortfall < 0) return 'Yes';
    return shortfall < maturity * 0.25 ? 'Mostly' : shortfall < maturity * 0.7 ? 'Partially' : 'No';
  };

/** The running platform, its people, and a clock that starts in the past and only moves on. */
export class Stage {
  readonly robot: Robot;
  readonly companies = new Map<string, Company>();
  private readonly signedInOn = new Map<Client, number>();
  private readonly today = new Date();
  private readonly adminClient: Client;
  private daysAgo = Infinity;

  constructor(
    private readonly platform: Platform,
    private readonly clock: MovableClock,
    private readonly adminCode: string,
  ) {
    this.robot = new Robot(platform.url, new Mailbox(mailInFolder(platform.dataDir)));
    this.adminClient = this.robot.visitor();
  }

  /** Lets the reminders and expiries of the days in between happen. */
  async moveTo(daysAgo: number) {
    if (daysAgo > this.daysAgo) throw new Error('The demo cannot go back in time.');
    if (daysAgo === this.daysAgo) return;

    await this.platform.catchUp();
    this.daysAgo = daysAgo;
    this.clock.set(daysAgo === 0 ? new Date() : later(this.today, -days(daysAgo)));
    await this.platform.catchUp();
  }

  /** The date this many days after the real today. */
  date = (inDays: number) => later(this.today, days(inDays)).toISOString().slice(0, 10);

  add(key: string, company: Company) {
    this.companies.set(key, company);
    this.signedInOn.set(company.client, this.daysAgo);
  }

  async company(key: string): Promise<Company> {
    const company = this.companies.get(key);
    if (!company) throw new Error(`${key} has not joined yet.`);
    await this.keepSignedIn(company.client, company);
    return company;
  }

  admin = () => this.keepSignedIn(this.adminClient, { editCode: this.adminCode });

  private async keepSignedIn(client: Client, credentials: { email?: string; editCode: string }) {
    if (this.signedInOn.get(client) !== this.daysAgo) await this.robot.signIn(credentials, client);
    this.signedInOn.set(client, this.daysAgo);
    return client;
  }
}
