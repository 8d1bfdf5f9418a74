import { expect, expectAccessible, test } from './support';
import { button, link, openAs, option, readAs, startedExchange } from './support/exchange';
import { toast } from './support/public';

const question = (page) => page.getByRole('alertdialog', { name: 'Leave without saving?' });
const profileOf = ({ client, id }) =>
  client.call('GET /api/vendors/:vendorId/dashboard', { params: { vendorId: id } });
const change = ({ client, id }, body) =>
  client.call('PATCH /api/vendors/:vendorId', { params: { vendorId: id }, body });

test('a form asks before Back, a link, a tab or Logout, and saves only its own change', async ({
  site,
  page,
}) => {
  const company = await site.listedCompany();
  await openAs(page, company, `/dashboard/${company.uniqueId}`);
  await link(page, 'My Profile').click();
  await button(page, 'Edit').click();
  await page.getByLabel('Location').fill('Oslo, Norway');
  await change(company, { description: 'A colleague wrote this meanwhile.' });

  for (const leave of [
    () => page.evaluate(() => history.back()),
    () => link(page, 'Documents').click(),
    () => button(page, 'Logout').click(),
  ]) {
    await leave();
    await button(question(page), 'Stay').click();
    await expect(page).toHaveURL(/\/profile$/);
  }
  await button(page, 'Save Changes').click();
  await expect(toast(page, 'Profile Updated')).toBeVisible();
  expect(await profileOf(company)).toMatchObject({
    location: 'Oslo, Norway',
    description: 'A colleague wrote this meanwhile.',
  });

  await link(page, 'Documents').click();
  await page.getByRole('tab', { name: 'NDA' }).click();
  await page.getByLabel('Wording').fill('Keep it secret.');
  await page.getByRole('tab', { name: 'Files' }).click();
  await expect(question(page)).toBeVisible();
  await expectAccessible(page);
  await button(question(page), 'Stay').click();
  await expect(question(page)).toBeHidden();
  await button(page, 'Save NDA').click();
  await expect(toast(page, 'NDA saved as version 1')).toBeVisible();
  await page.getByRole('tab', { name: 'Files' }).click();
  await page.getByRole('tab', { name: 'NDA' }).click();

  await page.getByLabel('Wording').fill('Second thoughts.');
  // The browser's own button: unlike a script's Back, its second press cannot be cancelled.
  const browser = await page.context().newCDPSession(page);
  const { entries, currentIndex } = await browser.send('Page.getNavigationHistory');
  const back = () =>
    browser.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
  await back();
  await expect(question(page)).toBeVisible();
  await back();
  await expect(page).toHaveURL(/tab=nda/);
  await button(question(page), 'Leave').click();
  await expect(page).toHaveURL(/\/profile$/);
});

test("Complete Profile saves the flow's draft, which undoes no later change", async ({
  site,
  page,
}) => {
  const company = await site.listedCompany();
  const flow = `/dashboard/${company.uniqueId}/complete-profile`;
  await openAs(page, company, `${flow}?section=company`);
  await page.getByLabel('Location').fill('Oslo, Norway');
  await change(company, { description: 'Written later, somewhere else.' });

  await page.getByRole('button', { name: /Review and Publish/ }).click();
  await button(page, 'Complete Profile').click();
  await expect(toast(page, 'Profile Complete!')).toBeVisible();
  expect(await profileOf(company)).toMatchObject({
    location: 'Oslo, Norway',
    description: 'Written later, somewhere else.',
  });
});

test('Back returns to the last question, and answers left offline are still saved', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  const { supplier, assessment } = await startedExchange(site, 1);
  await openAs(page, supplier, '/risk-assessment');
  await link(page, 'Assessment Request').click();
  await expect(option(page, 'No')).toBeVisible();

  await page.context().setOffline(true);
  await option(page, 'No').click();
  await expect(page).toHaveURL(/at=3/);
  await page.evaluate(() => history.back());
  await expect(option(page, 'No')).toBeChecked();

  await page.evaluate(() => history.back());
  await button(question(page), 'Leave').click();
  await expect(page).toHaveURL(/risk-assessment$/);
  await button(page, 'Logout').click();
  await expect(question(page)).toContainText('1 question from');
  await button(question(page), 'Stay').click();

  await page.context().setOffline(false);
  await expect.poll(async () => (await readAs(supplier, assessment)).completedQuestions).toBe(2);
});
