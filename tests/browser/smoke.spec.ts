// The table is shared with the Cypress suite, which CI cannot run.
import { readFileSync } from 'node:fs';
import { expect, test } from './support';

const table = JSON.parse(readFileSync(new URL('../cypress/smoke.json', import.meta.url), 'utf8'));

for (const { path, slice, heading } of table.pages) {
  test(`${path} shows from the ${slice} slice`, async ({ page, consoleErrors }) => {
    consoleErrors.allow(/status of 404.*no-such/);
    await page.goto(path);
    await expect(page.locator(`[data-slice=${slice}] h1`)).toContainText(heading);
  });
}

for (const { path, status } of table.requests) {
  test(`${path} answers with ${status}`, async ({ request }) => {
    expect((await request.get(path)).status()).toBe(status);
  });
}
