import { chromium } from '@playwright/test';
import config from '../browser/playwright.config';
import { figure, interleave, ratio } from './support/figures';
import { slowPhone } from './support/slow-phone';

/** From the privacy page to signing in, which is another slice's, counting the frames on the way. */
async function move(browser, origin, pause) {
  const { page, slowDown } = await slowPhone(browser, { width: 1024, height: 768 });
  await page.goto(`${origin}/privacy`, { waitUntil: 'networkidle' });
  await slowDown();
  if (pause) {
    await page.getByRole('link', { name: 'Sign In' }).hover();
    await page.waitForTimeout(pause);
  }

  const figures = await page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    let blank = 0;
    document.querySelector('header a[href="/signin"]').click();
    requestAnimationFrame(function look() {
      const shown = [...document.querySelectorAll('main')].find((main) => main.checkVisibility());
      if (!shown) blank++;
      if (shown?.closest('[data-slice="onboarding"]')) resolve({ blank, time: performance.now() - start });
      else requestAnimationFrame(look);
    });
  })`);
  await page.close();
  return figures;
}

export async function* moving({ site }) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const { pointed, sudden } = await interleave({
      pointed: () => move(browser, site.origin, 300),
      sudden: () => move(browser, site.origin, 0),
    });
    yield figure('Moving to another slice: blank frames', pointed.blank + sudden.blank, '', {
      most: 0,
    });
    yield ratio(
      'The same: time after pointing for 300 ms, against none',
      [pointed.time, sudden.time],
      ' ms',
    );
  } finally {
    await browser.close();
  }
}
