import { expect, expectAccessible, pdfWith, signInAs, test } from './support';
import { link } from './support/exchange';

test('Home asks a new company what it came for, then leads with its work', async ({
  site,
  page,
}) => {
  const [company, customer] = [await site.newCompany(), await site.newCompany()];
  await signInAs(page, company);
  await page.setViewportSize({ width: 1366, height: 660 });
  await page.goto('/dashboard');
  await expect(link(page, 'Search Companies')).toBeInViewport({ ratio: 1 });
  await link(page, 'Import Suppliers').click();
  await expect(page).toHaveURL(/portfolio\/import$/);

  const add = (body) =>
    company.client.call('POST /api/suppliers', { body: { nextReviewDate: '2020-01-31', ...body } });
  await add({ name: 'Anchor Hosting', tier: 'critical' });
  await add({ name: 'Zephyr Couriers', tier: 'low', owner: company.email });
  await site.invite(customer, company.email);
  await page.goBack();

  const entriesOf = (name) => page.getByRole('region', { name }).getByRole('listitem');
  await expect(entriesOf('About your suppliers')).toContainText([
    /Zephyr Couriers Yours/,
    /Anchor Hosting/,
  ]);
  await expect(entriesOf('From your customers')).toContainText(['Assessment to answer']);
  await expect(page.getByText('What did you come to do?')).toBeHidden();
  await expectAccessible(page);

  // An entry leads back to Home, and not to a list that was seen before it.
  await link(page, 'Questionnaires').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Questionnaires');
  await link(page, 'Home').click();
  await expect(entriesOf('About your suppliers')).toHaveCount(2);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('anchor\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Anchor Hosting');
  await expect(link(page.getByRole('main'), 'Home')).toBeVisible();
});

test('Ctrl-K finds records and pages', async ({ site, page }) => {
  const company = await site.newCompany();
  const { client, id: vendorId } = company;
  const supplier = await client.call('POST /api/suppliers', { body: { name: 'Harbour & Sons' } });
  const file = { name: 'report.pdf', bytes: pdfWith(['Report']) };
  for (const title of ['Harbour site plan', 'Access policy']) {
    await client.call('POST /api/vendors/:vendorId/documents', {
      ...{ params: { vendorId }, file },
      body: { category: 'security_policy', title },
    });
  }
  await client.call('POST /api/suppliers/:supplierId/documents', {
    ...{ params: { supplierId: supplier.id }, file },
    body: { category: 'security_policy', title: 'Audit report' },
  });
  await client.call('POST /api/answer-library', {
    body: { question: 'Is the harbour guarded?', value: 'Yes' },
  });
  for (const name of ['Pilotage checks', 'Hosting checks']) {
    await client.call('POST /api/questionnaires', { body: { name } });
  }
  await client.call('POST /api/campaigns', {
    body: {
      title: 'Is the pilot boat affected?',
      dueDate: '2099-12-31',
      supplierIds: [supplier.id],
    },
  });
  await signInAs(page, company);
  await page.goto('/dashboard');
  await expect(page.getByRole('heading', { name: 'Home' })).toBeVisible();

  async function find(text) {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(text);
  }

  await find('harbour');
  await expect(page.getByRole('option')).toContainText([
    'Harbour & Sons',
    'Harbour site plan',
    'Audit report',
    'Is the harbour guarded?',
  ]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Your documents' }).locator('> li')).toContainText([
    'Harbour site plan',
  ]);
  await expect(page.getByText('Access policy')).toBeHidden();

  // Enter does not wait for the results.
  await find('sons\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Harbour & Sons');
  await find('pilot');
  await expect(page.getByRole('option')).toHaveText([/^Is the pilot boat/, 'Pilotage checks']);
  await page.getByRole('option').last().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pilotage checks');
  await find('slack\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Webhooks');
});

test('the frame is there before any script, and says nothing of the company', async ({
  site,
  openPage,
}) => {
  const company = await site.newCompany();
  const page = await openPage({ javaScriptEnabled: false });
  await signInAs(page, company);
  await page.goto(`/dashboard/${company.uniqueId}/portfolio`);
  await expect(page.locator('#first-slice').getByText('Attestry').first()).toBeVisible();
  await expect(page.locator('body')).not.toContainText(company.companyName);
});
