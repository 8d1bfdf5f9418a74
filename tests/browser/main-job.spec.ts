import { rm } from 'node:fs/promises';
import { attestry } from '../support/command';
import { findFreePort, Site, temporaryFolder, test as base } from './support';
import { walkMainJob } from './support/main-job';

const test = base.extend({
  /** The built command, started as someone new would start it: with no admin and no raised limit. */
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const settings = {
        DATA_DIR: await temporaryFolder(),
        PORT: String(await findFreePort('127.0.0.1')),
      };
      const server = attestry(['start'], settings);
      const printed = await server.running;

      await provide(
        Object.assign(Site.at(/Address +(\S+)/.exec(printed)[1], settings.DATA_DIR), { printed }),
      );
      await server.stop();
      await rm(settings.DATA_DIR, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.origin),
});

test('a vendor is listed, found and assessed, through all four slices', async ({
  site,
  openPage,
}) => {
  test.slow();
  await walkMainJob({ site, openPage, adminCode: /Admin code +(\w+)/.exec(site.printed)[1] });
});
