import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';

const views = [
  { name: 'desktop, light', viewport: { width: 1440, height: 900 }, colorScheme: 'light' },
  { name: 'phone, dark', viewport: { width: 360, height: 780 }, colorScheme: 'dark' },
];

// A colour that is half-way through a transition would be judged for its contrast.
const transitionsEnded = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 1000);
    await Promise.allSettled(ending.map(({ finished }) => finished));
  });

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

// Once for each document, since compiling it takes as long as a scan.
async function addAxe(page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${axeSource};0`);
  }
}

// Only the violations leave the page: the rest of the report is large, and slow to copy.
export async function violationsOn(page) {
  await addAxe(page);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({
      // Fetching the stylesheets again would only trip the page's own policy.
      preload: false,
      reporter: 'no-passes',
      selectors: false,
      rules: { 'target-size': { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any, all, none }) =>
        [`${id}: ${html}`, ...[...any, ...all, ...none].map(({ message }) => message)].join('\n'),
      ),
    );
  });
}

/** axe finds nothing on the screen as it stands, at either width, and nothing scrolls sideways. */
export async function expectAccessible(page) {
  const original = page.viewportSize();

  for (const { name, viewport, colorScheme } of views) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await transitionsEnded(page);

    expect(await violationsOn(page), `axe at ${name}`).toEqual([]);

    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(overflow, `sideways scroll at ${name}`).toBeLessThanOrEqual(0);
  }

  await page.setViewportSize(original);
  await page.emulateMedia({ colorScheme: 'light' });
}
