import { expect, expectAccessible, test } from './support';

test('an unknown address gets the 404 page, and a 404 status', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 404/);
  const reply = await page.goto('/no-such-page');

  expect(reply.status()).toBe(404);
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await expectAccessible(page);
});

const assets = '**/assets/onboarding/**';

/** Each breaks the onboarding slice for one page, until that page's routes are removed. */
const faults = {
  down: {
    says: 'It could not be loaded',
    cause: (page) => page.route(assets, (route) => route.abort()),
  },
  'short of a chunk': {
    says: 'It could not be loaded',
    // The chunk has failed by the time that the entry asks for it.
    async cause(page) {
      const failed = page.waitForEvent('requestfailed');
      await page.route(/onboarding\/slice\./, (route) => route.abort());
      await page.route(/onboarding\/entry\./, (route) => failed.then(() => route.continue()));
    },
  },
  hung: {
    says: 'It is taking too long to load',
    cause: (page) => page.route(assets, () => {}),
  },
  'built for another shell': {
    says: 'It is being updated',
    cause: (page) =>
      page.route('/signin', async (route) => {
        const response = await route.fetch();
        const body = (await response.text()).replace(
          /(id="boot">)(.*?)(<\/script>)/,
          (whole, open, json, close) => {
            const boot = JSON.parse(json);
            boot.slices.onboarding.shellApiVersion += 1;
            return open + JSON.stringify(boot) + close;
          },
        );
        await route.fulfill({ response, body });
      }),
  },
};

for (const [fault, { says, cause }] of Object.entries(faults)) {
  test(`a slice that is ${fault} offers Retry, and spares the others`, async ({
    page,
    consoleErrors,
  }) => {
    consoleErrors.allow(/assets\/onboarding/, /onboarding slice is built for another shell/);
    await cause(page);
    const panel = page.getByRole('heading', { name: 'This part of Attestry is unavailable' });

    await page.goto('/signin', { waitUntil: 'commit' });
    await expect(panel).toBeVisible({ timeout: 20_000 });
    // At once, since a load that is first called slow is later called failed.
    expect(await page.getByRole('main').textContent()).toContain(says);
    if (fault === 'down') await expectAccessible(page);
    await page.getByRole('link', { name: 'Search Companies' }).click();
    await expect(
      page.getByRole('heading', { name: 'Cyber Due Diligence Assessment' }),
    ).toBeVisible();

    await page.goBack({ waitUntil: 'commit' });
    await expect(panel).toBeVisible({ timeout: 20_000 });
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.locator('[data-slice=onboarding] main')).toBeVisible();
  });
}
