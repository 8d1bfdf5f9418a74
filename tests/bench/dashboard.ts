import { chromium } from '@playwright/test';
import config from '../browser/playwright.config';
import { figure, interleave, median } from './support/figures';
import { slowPhone } from './support/slow-phone';

const laptop = { width: 1440, height: 900 };

const signIn = (page, { client: { cookies, origin } }) =>
  page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: origin })));

async function firstVisit(browser, buyer, url) {
  const { page, slowDown } = await slowPhone(browser, laptop);
  await signIn(page, buyer);
  await slowDown();
  await page.goto(url, { waitUntil: 'commit' });
  await page.getByText('About your suppliers').waitFor();
  const [work, frame] = await page.evaluate(
    `[performance.now(), performance.getEntriesByName('first-contentful-paint')[0].startTime]`,
  );
  await page.close();
  return { frame, work };
}

/** Each pane's link, and a text that is there only once its data is. */
const panes = {
  'My Portfolio': 'Supplier 1',
  'Risk Assessments': 'Quiet Quay',
  'My Profile': 'Technology',
  Home: 'About your suppliers',
};

/** From the click to the frame after the one that has the text. */
const open = (page, label) =>
  page.evaluate(`new Promise((resolve) => {
    const links = [...document.querySelectorAll('nav[aria-label=Dashboard] a')];
    const start = performance.now();
    links.find((link) => link.textContent === ${JSON.stringify(label)}).click();
    requestAnimationFrame(function look() {
      const { textContent } = document.querySelector('main');
      const isOpen = textContent.startsWith(${JSON.stringify(label)});
      if (!isOpen || !textContent.includes(${JSON.stringify(panes[label])})) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - start));
    });
  })`);

export async function* dashboard({ site }) {
  const buyer = await site.listedCompany();
  const rows = Array.from({ length: 60 }, (_, n) => `Supplier ${n},high,2020-01-31`);
  const bytes = Buffer.from(['Name,Tier,Next review', ...rows].join('\n'));
  await buyer.client.call('POST /api/suppliers/import', { file: { name: 'suppliers.csv', bytes } });
  await site.invite(buyer, 'risk@quay.test', { targetCompanyName: 'Quiet Quay' });
  const url = `${site.origin}/dashboard/${buyer.uniqueId}`;
  const browser = await chromium.launch(config.use.launchOptions);

  try {
    const { first } = await interleave({ first: () => firstVisit(browser, buyer, url) });
    yield figure('Dashboard, first visit: its frame', first.frame, ' ms', { most: 1000 });
    yield figure("The same: today's work", first.work, ' ms');

    const page = await browser.newPage({ viewport: laptop });
    await signIn(page, buyer);
    await page.goto(url, { waitUntil: 'networkidle' });
    const times = Object.fromEntries(Object.keys(panes).map((label) => [label, []]));
    for (let round = 0; round < 6; round++) {
      for (const label of Object.keys(panes)) {
        const time = await open(page, label);
        if (round > 0) times[label].push(time);
        await page.waitForTimeout(400);
      }
    }
    const slowest = Math.max(...Object.values(times).map(median));
    yield figure('Back to a pane that was seen: the slowest of four', slowest, ' ms', {
      most: 100,
    });
  } finally {
    await browser.close();
  }
}
