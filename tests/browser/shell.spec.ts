import { expect, expectAccessible, test } from './support';

test('an unknown address gets the 404 page, and a 404 status', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 404/);
  const reply = await page.goto('/no-such-page');

  expect(reply.status()).toBe(404);
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await expectAccessible(page);
});
