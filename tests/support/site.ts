import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { movableClock } from '@attestry/service-kit';
import { copyEmptyDatabase } from '@attestry/service-kit/testing';
import { findFreePort } from '../../packages/cli/src/platform/port';
import { Mailbox, mailInFolder } from '../../packages/cli/src/robot/mailbox';
import { Robot } from '../../packages/cli/src/robot/robot';
import { startDns } from '../../svc-vendors/src/testing/dns';
import { providerRange, startProvider } from '../../svc-vendors/src/testing/provider';

export { findFreePort, providerRange };
export { pdfWith } from '../../packages/cli/src/robot/pdf';

export const unique = (prefix) => prefix + randomBytes(4).toString('hex');
export const newAddress = () => `${unique('sam')}@${unique('co')}.test`;
export const temporaryFolder = () => mkdtemp(join(tmpdir(), 'attestry-test-'));

/** A `DATA_DIR` whose database has no tables yet, which spares a first start its slowest step. */
export async function newDataDir(folder) {
  folder ??= await temporaryFolder();
  await copyEmptyDatabase(join(folder, 'database'));
  return folder;
}

export const adminLogin = { email: 'admin@attestry.test', editCode: 'an-admin-code-for-tests' };

export const testSettings = {
  ADMIN_EMAIL: adminLogin.email,
  ADMIN_CODE: adminLogin.editCode,
  RATE_LIMIT_FACTOR: '1000',
  LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
};

export const companyForm = (fields = {}) => ({
  email: newAddress(),
  companyName: unique('Company '),
  industry: 'Technology',
  companySize: '11-50',
  website: 'https://company.test',
  description: 'We make scheduling software for clinics.',
  location: 'Leeds',
  ...fields,
});

/** The robot, with the steps that most tests begin with. */
export class Site extends Robot {
  static at = (origin, dataDir) => new Site(origin, new Mailbox(mailInFolder(dataDir)));

  admin = () => this.signIn(adminLogin);

  /** A pending company, with its owner signed in on `client`. */
  newCompany = (fields) => this.register(companyForm(fields));

  async approve({ id }) {
    const admin = await this.admin();
    await admin.call('POST /api/admin/vendors/:vendorId/approve', { params: { vendorId: id } });
  }

  async listedCompany(fields, choose = () => 'Yes') {
    const company = await this.newCompany(fields);
    await this.answerProfile(company, choose);
    await this.approve(company);
    await this.catchUp?.();
    return company;
  }

  /** Sends an assessment to an address. Returns it, with the token of the mailed link. */
  async invite(buyer, targetContactEmail, fields = {}) {
    const form = {
      targetCompanyName: unique('Supplier '),
      targetContactName: 'Sam Doe',
      targetContactEmail,
    };
    const assessment = await this.sendAssessment(buyer, { ...form, ...fields });
    const { found } = await this.mailbox.next(targetContactEmail, /\/assessment\/([\w-]+)/);
    return { ...assessment, token: found };
  }
}

// Playwright would compile the source file by file, and start each of its workers from source too.
const platformModule =
  typeof jest === 'undefined'
    ? '../../packages/cli/dist/platform.mjs'
    : '../../packages/cli/src/platform/platform';

/**
 * The whole platform in this process, on an empty data folder and a clock that tests can move.
 * `catchUp` does all due background work; `restart` keeps the data and changes settings. Its DNS
 * server is `dns`, and `provider()` starts a sign-on provider that it may call.
 */
export async function startSite(settings = {}) {
  const { startPlatform } = await import(platformModule);
  const dataDir = await newDataDir();
  const clock = movableClock();
  const dns = await startDns();
  let provider;
  const env = {
    ...testSettings,
    DNS_SERVERS: dns.address,
    OUTBOUND_ALLOW: providerRange,
    DATA_DIR: dataDir,
    PORT: String(await findFreePort('127.0.0.1')),
    ...settings,
  };
  const start = (changes) =>
    startPlatform({ env: { ...env, ...changes }, builds: process.cwd(), clock });
  // Another listener, even one of the platform's own, can take the port before the gateway does.
  let platform = await start().catch(async (error) => {
    if (settings.PORT || !/^Port \d+ is in use/.test(error.message)) throw error;
    env.PORT = String(await findFreePort('127.0.0.1'));
    return start();
  });

  return Object.assign(Site.at(platform.url, dataDir), {
    clock,
    dataDir,
    dns,
    provider: () => (provider ??= startProvider(platform.publicUrl)),
    inboxUrl: platform.inboxUrl,
    catchUp: () => platform.catchUp(),
    async restart(changes) {
      await platform.stop();
      platform = await start(changes);
    },
    async stop() {
      await platform.stop();
      await (await provider)?.stop();
      dns.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  });
}
