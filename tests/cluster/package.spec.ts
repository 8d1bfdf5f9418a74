import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { attestry } from '../support/command';
import { doMainJob } from '../support/main-job';
import { findFreePort, Site, temporaryFolder, testSettings } from '../support/site';
import { run } from './support/programs';

test('the packed command runs the main job in an empty folder', async ({ page }) => {
  const folder = await temporaryFolder();
  const tarball = await run('npm', ['pack', '--silent', '--pack-destination', folder]);
  await run('npm', [
    'install',
    '--prefix',
    folder,
    '--prefer-offline',
    join(folder, tarball.trim()),
  ]);

  const [cwd, PORT] = [join(folder, 'empty'), await findFreePort('127.0.0.1')];
  await mkdir(cwd);
  const script = join(folder, 'node_modules/.bin/attestry');
  const server = attestry(['start'], { ...testSettings, PORT }, { script, cwd });

  try {
    await server.running;
    const site = Site.at(`http://127.0.0.1:${PORT}`, join(cwd, '.data'));
    const { vendor } = await doMainJob(site);

    await page.goto(`${site.origin}/profile/${vendor.uniqueId}`);
    await expect(page.getByRole('img', { name: 'Score 92%, grade A+' })).toBeVisible();
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
});
