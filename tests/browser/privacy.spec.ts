import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, test } from './support';
import { openAs } from './support/exchange';
import { answerPrompt, enrol, field, press } from './support/security';

test('an owner exports the company, asks for its deletion, and undoes that', async ({
  page,
  site,
  consoleErrors,
}) => {
  const company = await site.listedCompany();
  const nextCode = await enrol(site, company);
  const isListed = async () =>
    (await site.visitor().send('GET /api/vendors/:uniqueId', { params: company })).ok;

  await openAs(page, company, `/dashboard/${company.uniqueId}`);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Export and Deletion' }).click();
  const saving = page.waitForEvent('download');
  await press(page, 'Export Everything');
  const archive = unzipSync(await readFile(await (await saving).path()));
  expect(strFromU8(archive['data/company.json'])).toContain(company.companyName);
  await expectAccessible(page);

  await press(page, 'Delete Company');
  const dialog = page.getByRole('dialog', { name: `Delete ${company.companyName}?` });
  await expect(dialog).toContainText('Each buyer keeps the answers submitted to it');
  consoleErrors.allow(/status of 40[01]/);
  await field(dialog, 'Password').fill('not the password');
  await press(dialog, 'Request Deletion');
  await expect(dialog).toContainText('That is not your password');
  await expectAccessible(page);
  await field(dialog, 'Password').fill(company.editCode);
  await press(dialog, 'Request Deletion');
  await answerPrompt(page, nextCode());
  await expect(dialog).toBeHidden();
  await expect(page.getByText('This company will be deleted on')).toBeVisible();
  expect(await isListed()).toBe(false);

  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Deletion' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Listing status' })).toContainText(
    'undoes the deletion',
  );
  await expect(page.getByRole('link', { name: 'Review and Publish' })).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Export or Undo' }).click();
  await press(page, 'Undo Deletion');
  await expect(page.getByRole('button', { name: 'Delete Company' })).toBeVisible();
  expect(await isListed()).toBe(true);

  await page.goto('/privacy');
  await expect(page.getByRole('main')).toContainText(
    'Each buyer keeps the answers submitted to it',
  );
  await expectAccessible(page);
});
