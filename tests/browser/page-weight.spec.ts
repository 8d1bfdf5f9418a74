import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, test } from './support';

const budget = 150_000;

// Browsers ask for brotli only over https, so the bytes are fetched again as such a one would.
async function brotliBytes(url) {
  const reply = await new Promise((resolve) =>
    get(url, { headers: { 'accept-encoding': 'br' } }, resolve),
  );
  expect([url, reply.statusCode]).toEqual([url, 200]);
  return (await buffer(reply)).length;
}

test('the landing page loads at most 150 kB of JavaScript, all of it named in its HTML', async ({
  page,
  site,
}) => {
  const { companyName } = await site.listedCompany();
  const scripts = new Set();
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.add(request.url()),
  );

  const html = await (await page.goto(`/?search=${companyName}`)).text();
  await expect(page.getByRole('heading', { level: 3, name: companyName })).toBeVisible();
  await page.waitForLoadState('networkidle');

  const sizes = await Promise.all([...scripts].map(brotliBytes));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  console.log(`The landing page loads ${total} bytes of JavaScript, in ${sizes.length} files.`);
  expect(total).toBeGreaterThan(0);
  expect(total).toBeLessThanOrEqual(budget);
  expect([...scripts].filter((url) => !html.includes(new URL(url).pathname))).toEqual([]);
});

test('its scripts ask to be compiled as they arrive', async ({ site }) => {
  const textOf = async (path) => (await fetch(site.origin + path)).text();
  const paths = new Set((await textOf('/')).match(/\/assets\/[\w/.-]+\.js/g));

  expect(paths.size).toBeGreaterThan(2);
  for (const path of paths) expect(await textOf(path)).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});

test('its first content needs two round trips: the HTML, then the files that it names', async ({
  page,
  site,
}) => {
  const html = await (await fetch(site.origin)).text();
  // Anything else would be a third round trip, so it never gets an answer.
  await page.route(
    ({ pathname }) => pathname !== '/' && !html.includes(`"${pathname}"`),
    () => {},
  );

  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('cyber risk');
  await expect(page.getByRole('searchbox')).toBeVisible();
});
