import { chromium } from '@playwright/test';
import config from '../browser/playwright.config';
import { expectQueuesEmpty } from '../cluster/support/afterwards';
import { figure, interleave, ratio } from './support/figures';
import { startPlainSite } from './support/plain-bundle';
import { slowPhone } from './support/slow-phone';

// Links and search work in what comes in the HTML. The buttons wait until the slice has drawn its own page.
const noteWhenLive = `new MutationObserver(() => {
  if (document.querySelector('#root main h1')) window.liveAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

/** A first visit on a phone, until the page shows a score. */
async function visit(browser, url) {
  const { page, slowDown } = await slowPhone(browser);
  await slowDown();
  await page.addInitScript(noteWhenLive);

  await page.goto(url, { waitUntil: 'networkidle' });
  await page
    .locator('#root')
    .getByRole('img', { name: /^Score/ })
    .first()
    .waitFor();
  const [paints, shifts] =
    await page.evaluate(`['largest-contentful-paint', 'layout-shift'].map((type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords().map(({ startTime, value }) => value ?? startTime);
  })`);
  const live = await page.evaluate('liveAt');
  await page.close();
  return { live, lcp: paints.at(-1), cls: shifts.reduce((sum, shift) => sum + shift, 0) };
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
      yield ratio('The same: until every button works', [ours.live, theirs.live], ' ms', {
        most: 1,
      });
      yield figure('The same: CLS', ours.cls, '', { most: 0.02 });
    }
  } finally {
    await Promise.all([browser.close(), plain.stop()]);
  }
}
