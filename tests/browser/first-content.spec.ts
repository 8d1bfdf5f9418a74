import { expect, test } from './support';

/** Opens a page whose scripts arrive only once the returned function is called. */
async function openWithoutScripts(page, path) {
  // The gateway does not wait for a renderer that has yet to load.
  await expect
    .poll(async () => (await page.request.get(path)).text())
    .toContain('id="first-slice"');

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  return release;
}

test('the landing page shows before its scripts arrive, and stays where it was scrolled to', async ({
  page,
}) => {
  const release = await openWithoutScripts(page, '/');
  await expect(page.locator('#first-slice h1')).toContainText('cyber risk');
  await expect(page.locator('#first-shell header')).toContainText('Search Companies');
  await page.waitForFunction(() => document.documentElement.scrollHeight > innerHeight + 200);
  await page.evaluate(() => scrollTo(0, 200));
  const before = await page.locator('#first-slice main').boundingBox();

  release();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('cyber risk');
  await expect(page.locator('[id^=first-]')).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(200);
  expect(await page.getByRole('main').boundingBox()).toMatchObject({ x: before.x, y: before.y });
});

test('search and links work before any script arrives, and what is typed outlasts their arrival', async ({
  page,
  site,
}) => {
  const { companyName } = await site.listedCompany();
  const box = page.getByRole('searchbox');
  const release = await openWithoutScripts(page, '/');
  await box.fill(companyName);
  await box.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Found 1 ' })).toBeVisible();
  await page.getByRole('link', { name: companyName }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(companyName);
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.getByRole('banner').getByRole('link').first().click();
  await box.fill('half a wor');
  release();
  await expect(page.locator('#first-slice')).toHaveCount(0);
  await page.keyboard.type('d');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\?search=half\+a\+word$/);
});

test('a profile shows before its scripts arrive, its name as text, and counts as one view', async ({
  page,
  site,
}) => {
  const companyName = '</style><i style="color:red">Ltd';
  const { uniqueId } = await site.listedCompany({ companyName });
  const views = async () => {
    const reply = await fetch(`${site.origin}/api/vendors/${uniqueId}?countView=false`);
    return (await reply.json()).viewCount;
  };

  const release = await openWithoutScripts(page, `/profile/${uniqueId}`);
  await expect(page.locator('#first-slice h1')).toHaveText(companyName);
  await expect(page.locator('#first-slice main')).toContainText('Assessment Breakdown');
  expect(await views()).toBe(0);

  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(companyName);
  await expect.poll(views).toBe(1);
});
