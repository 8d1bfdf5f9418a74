import { link, region } from '../browser/support/exchange';
import { walkMainJob } from '../browser/support/main-job';
import { expectQueuesEmpty } from './support/afterwards';
import { expect, test } from './support/fixtures';
import { deployables } from './support/manifests';

test('the main job runs on twenty processes', ({ cluster, site, openPage }) =>
  walkMainJob({ site, openPage, adminCode: cluster.adminCode }));

test('with only svc-vendors and the gateway up, search and profiles work', async ({
  cluster,
  site,
  page,
}) => {
  const vendor = await site.listedCompany();
  await site.upload(vendor, { category: 'security_policy', title: 'Backup Policy' });
  await expectQueuesEmpty(cluster);
  const others = deployables.filter((name) => !['gateway', 'svc-vendors'].includes(name));
  await Promise.all(others.map((name) => cluster.deployments[name].kill()));

  await page.goto('/');
  await page.getByRole('searchbox').fill(vendor.companyName);
  await page.keyboard.press('Enter');
  await link(region(page, 'Look up a vendor'), `View ${vendor.companyName}`).click();
  await expect(page.getByRole('img', { name: 'Score 100%, grade A+' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Backup Policy');

  await cluster.startAll();
});
