import { chromium } from '@playwright/test';
import config from '../browser/playwright.config';
import { expectQueuesEmpty } from '../cluster/support/afterwards';
import { figure, interleave, ratio } from './support/figures';
import { startPlainSite } from './support/plain-bundle';

// Lighthouse's slow 4G.
const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** A first visit on a phone, until the page shows a score. */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', network);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  await page.goto(url, { waitUntil: 'networkidle' });
  await page
    .getByRole('img', { name: /^Score/ })
    .first()
    .waitFor();
  const [paints, shifts] =
    await page.evaluate(`['largest-contentful-paint', 'layout-shift'].map((type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords().map(({ startTime, value }) => value ?? startTime);
  })`);
  await page.close();
  return { lcp: paints.at(-1), cls: shifts.reduce((sum, shift) => sum + shift, 0) };
}

export async function* pages(cluster) {
  const { site } = cluster;
  const vendor = await site.listedCompany();
  await site.upload(vendor, { category: 'security_policy', title: 'Policy' });
  await expectQueuesEmpty(cluster);
  const plain = await startPlainSite(cluster);
  const browser = await chromium.launch(config.use.launchOptions);

  try {
    for (const [name, path] of [
      ['Landing', '/'],
      ['Profile', `/profile/${vendor.uniqueId}`],
    ]) {
      const { ours, theirs } = await interleave({
        ours: () => visit(browser, site.origin + path),
        theirs: () => visit(browser, plain.origin + path),
      });
      yield ratio(`${name} page: LCP, against a plain bundle`, [ours.lcp, theirs.lcp], ' ms', {
        most: 1,
      });
      yield figure(`${name} page: CLS`, ours.cls, '', { most: 0.02 });
    }
  } finally {
    await Promise.all([browser.close(), plain.stop()]);
  }
}
