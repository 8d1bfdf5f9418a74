import { adminLogin, expect, expectAccessible, signInAs, test } from './support';
import { enrol, field, press } from './support/security';

test('an admin finds an account, resets it, disables it and deletes its company', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 400/);
  const company = await site.newCompany();
  await enrol(site, company);
  const row = page.getByRole('row', { name: company.email });
  async function manage(item) {
    await press(page, `Manage ${company.email}`);
    await page.getByRole('menuitem', { name: item }).click();
  }

  await signInAs(page, await site.admin());
  await page.goto('/admin');
  await page.getByRole('tab', { name: 'Accounts', exact: true }).click();
  await field(page, 'Search accounts').fill(company.companyName);
  await expect(page.getByText('1 account', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await manage('Reset second factor');
  await field(page, 'Reason').fill('They lost their phone.');
  await field(page, 'Your admin code').fill('not the code');
  await press(page, 'Reset Second Factor');
  await expect(page.getByRole('alert')).toHaveText('That is not your password');
  await field(page, 'Your admin code').fill(adminLogin.editCode);
  await press(page, 'Reset Second Factor');
  await expect(row).toContainText('Signed out');
  await site.mailbox.next(company.email, /They lost their phone/);

  await site.signIn(company);
  await page.reload();
  await manage('End sign-ins');
  await press(page, 'End Sign-Ins');
  await expect(row).toContainText('Signed out');

  await manage('Disable account');
  await field(page, 'Reason').fill('It sends spam.');
  await press(page, 'Disable Account');
  await expect(row).toContainText('Disabled');
  await expect(site.signIn(company)).rejects.toThrow('account_disabled');

  await row.getByRole('link', { name: company.companyName }).click();
  await press(page, 'Delete Company');
  await field(page, 'Reason').fill('It is not a real company.');
  await field(page, 'Your admin code').fill(adminLogin.editCode);
  await press(page, 'Request Deletion');
  await expect(page.getByRole('button', { name: 'Undo Deletion' })).toBeVisible();

  await site.catchUp();
  await page.goto(`/admin?tab=audit-log&search=${company.email}`);
  for (const done of [
    "Remove an account's second factor",
    "End an account's sign-ins",
    'Disable an account',
  ]) {
    await expect(page.getByRole('row', { name: done }).first()).toContainText(adminLogin.email);
  }
});
