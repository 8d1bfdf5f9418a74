import { expect, signInAs, test } from './support';

// What is in the page after each change, as the browser would paint it.
const watchTable = (page) =>
  page.evaluate(() => {
    window.drawn = [];
    new MutationObserver(() => {
      const table = document.querySelector('table[aria-label=Companies]');
      if (!table) return;
      const edges = [...table.querySelectorAll('th')].map((th) => th.offsetLeft);
      const { bottom } = table.getBoundingClientRect();
      window.drawn.push({ rows: table.tBodies[0].rows.length, edges, bottom });
    }).observe(document.body, { childList: true, subtree: true });
  });

test('a register that was seen fills the window first, and nothing moves as the rest comes', async ({
  page,
  site,
}) => {
  const buyer = await site.listedCompany();
  // Only rows below the fold have a date, which widens its column.
  const lines = Array.from(
    { length: 50 },
    (_, n) => `Firm ${n + 10},${n > 44 ? '2020-01-31' : ''}`,
  );
  const bytes = Buffer.from(['Name,Next review', ...lines].join('\n'));
  await buyer.client.call('POST /api/suppliers/import', { file: { name: 'suppliers.csv', bytes } });
  const go = (name) =>
    page.getByLabel('Dashboard').getByRole('link', { name, exact: true }).click();
  const last = page.getByRole('link', { name: 'Firm 59', exact: true });

  await signInAs(page, buyer);
  await page.goto(`/dashboard/${buyer.uniqueId}`);
  await go('My Portfolio');
  await expect(last).toBeVisible();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  await go('Home');
  await expect(last).toBeHidden();

  await watchTable(page);
  await go('My Portfolio');
  await expect(last).toBeVisible();
  const drawn = await page.evaluate(() => window.drawn);
  const [first, whole] = [drawn[0], drawn.at(-1)];
  expect([first.rows < 30, first.bottom > 900, whole.rows]).toEqual([true, true, 50]);
  for (const [index, edge] of first.edges.entries()) {
    expect(Math.abs(edge - whole.edges[index])).toBeLessThanOrEqual(1);
  }

  await last.click();
  await expect(page.getByRole('heading', { level: 1, name: 'Firm 59' })).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
});
