import { expect, expectAccessible, newAddress, test, unique } from './support';
import { button, describeNewCompany, link, openAs, region, rowsOf } from './support/exchange';
import { outage, toast } from './support/public';

test('the frame guards deep links, folds on a phone, and drops a draft at logout', async ({
  site,
  page,
}) => {
  const company = await site.newCompany();
  const home = `/dashboard/${company.uniqueId}`;
  await page.goto('/risk-assessment?status=overdue');
  await expect(page).toHaveURL('/signin?next=%2Frisk-assessment%3Fstatus%3Doverdue');
  await page.goto('/dashboard');
  await expect(page).toHaveURL('/');

  await openAs(page, company, '/dashboard');
  await expect(page).toHaveURL(home);
  await page.goto(`/dashboard/${company.id}/portfolio`);
  await expect(page).toHaveURL(`${home}/portfolio`);

  await page.setViewportSize({ width: 390, height: 800 });
  await button(page, 'Open menu').click();
  const drawer = page.getByRole('dialog', { name: 'Menu' });
  await expect(drawer).toContainText(company.companyName);
  await expect(link(drawer, 'My Portfolio')).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
  await link(drawer, 'Risk Assessments').click();
  await expect(drawer).toBeHidden();

  await link(page, 'New Assessment').click();
  await describeNewCompany(page, 'Secret Supplier', newAddress());
  await button(page, 'Logout').click();
  await button(page.getByRole('alertdialog'), 'Leave').click();
  await expect(page).toHaveURL('/');
  await openAs(page, await site.signIn(company), '/risk-assessment/new');
  await expect(page.getByRole('heading', { name: 'Search Company' })).toBeVisible();
});

test('the list filters by its URL, and offers each party its own steps', async ({ site, page }) => {
  const [company, first, second] = await Promise.all([1, 2, 3].map(() => site.newCompany()));
  await site.invite(first, company.email);
  await site.invite(second, ` ${company.email.toUpperCase()} `);
  await openAs(page, company, '/risk-assessment/new');
  const contact = newAddress();
  await describeNewCompany(page, 'Ωmega & Sons', contact);
  await button(page, 'Review').click();
  await button(page, 'Save Without Sending').click();
  await expect(toast(page, 'Assessment Created')).toBeVisible();

  const rows = rowsOf(page);
  await expect(rows).toContainText([/Ωmega.*Pending/, second.companyName, first.companyName]);
  await expect(rows.nth(1)).toContainText(`${second.email.split('@')[1]} · Not reviewed`);
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1280);

  await page.getByLabel('Search assessments').fill('mega & s');
  await expect(rows).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Received');
  await page.reload();
  await expect(page.getByLabel('Search assessments')).toHaveValue('mega & s');
  await expect(page.getByText('No matching assessments')).toBeVisible();
  await button(page, 'Clear Filters').click();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();

  await button(rows.first(), 'Send').click();
  await expect(rows.first()).toContainText('Invited');
  await page.getByLabel('Select all').check();
  await button(page, 'Send 1 Invitation').click();
  await expect(toast(page, '1 contact invited')).toBeVisible();
  await site.catchUp();
  expect(await site.mailbox.allTo(contact)).toHaveLength(2);

  await button(page, 'More actions for Ωmega & Sons').click();
  await page.getByRole('menuitem', { name: 'Extend' }).click();
  await expect(page.getByLabel('New due date')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More actions for Ωmega & Sons')).toBeFocused();
  await button(page, 'More actions for Ωmega & Sons').click();
  await page.getByRole('menuitem', { name: 'Cancel assessment' }).click();
  await button(page, 'Cancel Assessment').click();
  await expect(rows.first()).toContainText('Cancelled');

  await button(page, `More actions for ${second.companyName}`).click();
  await page.getByRole('menuitem', { name: 'Decline' }).click();
  await button(page, 'Decline Assessment').click();
  await expect(page.getByText('Reason is required')).toBeVisible();
  await page.getByLabel('Reason').fill('Our contract has ended.');
  await button(page, 'Decline Assessment').click();
  await expect(rows.nth(1)).toContainText('Declined');

  await button(page, 'Created').click();
  await expect(rows).toContainText([first.companyName, second.companyName, 'Ωmega']);
  await button(rows.first(), 'Start').click();
  await expect(toast(page, 'Assessment Started')).toBeVisible();
  await expect(button(page, 'Begin')).toBeVisible();

  await button(page, 'Notifications, 2 unread').click();
  await expect(page.getByRole('link', { name: /^Unread:/ })).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Mark All Read').click();
  await expect(button(page, 'Notifications')).toBeVisible();

  await openAs(page, second, '/risk-assessment?status=declined');
  await link(page, 'View').click();
  await expect(page.getByText('Our contract has ended.')).toBeVisible();
});

test('the portfolio adds companies, and shows each one with its history', async ({
  site,
  page,
  consoleErrors,
}) => {
  const family = unique('Family');
  const buyer = await site.newCompany();
  const [supplier] = await Promise.all(
    ['A', 'B', 'C', 'D'].map(async (letter) => {
      const company = await site.newCompany({ companyName: `${family} ${letter}` });
      await site.approve(company);
      return company;
    }),
  );
  const { companyName } = supplier;
  const companies = rowsOf(page, 'Companies');

  await openAs(page, buyer, `/dashboard/${buyer.uniqueId}/portfolio`);
  await expect(page.getByText('No companies in your portfolio yet')).toBeVisible();
  await button(page, 'Add Company').click();
  await page.getByLabel('Search companies').fill(family);
  await expect(page.getByRole('list', { name: 'Matching' }).getByRole('listitem')).toHaveCount(3);
  await button(page, `Add ${companyName}`).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(companyName);
  await link(page.getByRole('main'), 'My Portfolio').click();
  await expect(companies).toContainText(['Not assessed']);

  const { id } = await site.invite(buyer, supplier.email, { targetVendorId: supplier.id });
  await site.answerAssessment(supplier, id, (at) => (at < 28 ? 'Yes' : 'No'));
  await link(page, 'Questionnaires').click();
  // The portfolio, which has the same button, stays until this page has loaded.
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Questionnaires');
  await button(page, `Assessment history of ${companyName}`).click();
  await expect(companies).toContainText(['1 of 1 completed', /Completed.*B 80%/]);
  await expectAccessible(page);
  await page.getByLabel('Industry').selectOption('Energy');
  await expect(page.getByText('No matching companies')).toBeVisible();

  consoleErrors.allow(/status of 503/);
  await page.route('**/assessment-companies*', outage, { times: 1 });
  await link(page, 'My Portfolio').click();
  await expect(page.getByText('Error loading companies')).toBeVisible();
  await button(page, 'Try Again').click();
  await expect(companies).toContainText([/B 80%Low Risk/]);
  await expectAccessible(page);

  await link(page, companyName).click();
  await expect(region(page, 'Company profile')).toContainText('Leeds');
  await expectAccessible(page);
  await link(page, 'Send Assessment').click();
  await expect(page.getByLabel('Company name')).toHaveValue(companyName);

  await page.goto(`/risk-assessment?target=${buyer.uniqueId}`);
  await expect(page.getByText('That is your own company')).toBeVisible();
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(`/risk-assessment?target=${supplier.uniqueId}`);
  await expect(page.getByLabel('Contact email')).toHaveValue(supplier.email);
});
