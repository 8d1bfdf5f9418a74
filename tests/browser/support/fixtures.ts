import { test as base, expect } from '@playwright/test';
import { providerRange, startSite } from '../../support/site';

/** Gives a page the sign-in of a company or a client that was set up through the API. */
export function signInAs(page, person) {
  const { cookies, origin } = person.client ?? person;
  return page
    .context()
    .addCookies([...cookies].map(([name, value]) => ({ name, value, url: origin })));
}

export const test = base.extend({
  /** One platform for each worker, so tests make their own companies and never count others'. */
  site: [
    // Playwright reads a fixture's needs from this pattern, so it must be one.
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const site = await startSite({
        SUPPORT_EMAIL: 'support@attestry.test',
        OUTBOUND_ALLOW: `127.0.0.1/32,${providerRange}`,
      });
      await provide(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: async ({ site }, provide) => {
    await provide(site.origin);
    site.clock.set(new Date());
  },

  /**
   * Any console error, uncaught exception or breach of the Content-Security-Policy fails the
   * test. One that provokes an error says so: `consoleErrors.allow(/status of 401/)`.
   */
  consoleErrors: [
    async ({ context }, provide) => {
      const [seen, allowed] = [[], []];
      function watch(watched) {
        watched.on('weberror', (failure) => seen.push(String(failure.error().stack)));
        watched.on('console', (message) => {
          if (message.type() === 'error') seen.push(`${message.text()} ${message.location().url}`);
        });
      }
      watch(context);

      await provide({ watch, allow: (...patterns) => allowed.push(...patterns) });
      expect(seen.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a browser of someone else's, with these context options. */
  openPage: async ({ browser, consoleErrors }, provide) => {
    const contexts = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      consoleErrors.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
