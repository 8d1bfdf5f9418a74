import { expect, expectAccessible, signInAs, test, unique } from './support';
import { cardNames, declareFramework, outage, toast } from './support/public';

test('the directory filters, sorts and loads more, with its state in the URL', async ({
  page,
  site,
}) => {
  const word = unique('Otter');
  const best = await site.listedCompany({ companyName: `${word} Zenith` });
  const middling = await site.listedCompany({ companyName: `${word} Middle` }, () => 'Mostly');
  await declareFramework(middling, 'HIPAA');
  for (let n = 1; n <= 8; n++) {
    await site.approve(await site.newCompany({ companyName: `${word} Basic ${n}` }));
  }
  const names = cardNames(page, 'Vendor Profiles');
  const loadMore = page.getByRole('button', { name: 'Load More Profiles' });

  await page.goto(`/search?search=${word}&minGrade=nonsense`);
  await expect(page.getByText('Found 10 security profiles')).toBeVisible();
  await expect(names).toHaveCount(9);
  await expect(names.first()).toHaveText(best.companyName);
  await expect(page.getByText('Completed Security Assessments')).toBeHidden();
  await expectAccessible(page);

  await loadMore.click();
  await expect(names).toHaveCount(10);
  await expect(loadMore).toBeHidden();

  await page.getByLabel('Minimum grade').selectOption('B or better');
  await page.getByLabel('Sort by').selectOption('Name');
  await page.reload();
  await expect(names).toHaveText([middling.companyName, best.companyName]);

  await page.getByLabel('Framework', { exact: true }).selectOption('HIPAA');
  await expect(names).toHaveText([middling.companyName]);

  await page.getByLabel('Minimum grade').selectOption('A+');
  await expect(page.getByText('No Profiles Found')).toBeVisible();

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(page).toHaveURL('/search?sort=name');
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(page.getByLabel('Industry')).toHaveValue('');
});

test('a failed search says so, and Retry Search mends it', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 503/);
  const { companyName } = await site.listedCompany();
  await page.route('**/api/vendors?*', outage, { times: 1 });

  await page.goto(`/search?search=${encodeURIComponent(companyName)}`);
  await expect(page.getByRole('alert')).toContainText('Search Error');
  await expect(page.getByRole('alert')).toContainText('Failed to fetch vendors');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Retry Search' }).click();
  await expect(cardNames(page, 'Vendor Profiles')).toHaveText([companyName]);
});

test('a buyer sees their own completed assessments', async ({ page, site }) => {
  const [buyer, supplier] = [await site.newCompany(), await site.listedCompany()];
  const { id } = await site.sendAssessment(buyer, {
    targetVendorId: supplier.id,
    targetCompanyName: supplier.companyName,
    targetContactName: 'Alex Roe',
  });
  await site.answerAssessment(supplier, id, (position) => (position < 28 ? 'Yes' : 'No'));

  await signInAs(page, buyer);
  await page.goto('/search');

  const section = page.getByRole('region', { name: 'Completed Security Assessments' });
  await expect(section.getByRole('listitem')).toContainText(['B 80%']);
  await expect(section.getByRole('link', { name: supplier.companyName })).toHaveAttribute(
    'href',
    /^\/assessment\/[\w-]+$/,
  );
  await expectAccessible(page);
});

test('up to four vendors are compared side by side, without counting a view', async ({
  page,
  site,
}) => {
  const word = unique('Lynx');
  const companies = [];
  for (const [index, answer] of ['Yes', 'Mostly', 'Partially', 'No', 'No'].entries()) {
    const companyName = `${word} ${index + 1}`;
    companies.push(await site.listedCompany({ companyName }, () => answer));
  }
  await declareFramework(companies[1], 'GDPR');
  const cells = (name) => page.getByRole('row', { name }).getByRole('cell');

  await page.goto(`/search?search=${word}`);
  for (const { companyName } of companies) {
    await page.getByRole('checkbox', { name: `Compare ${companyName}` }).click();
  }
  await expect(toast(page, 'You can compare up to 4 companies')).toBeVisible();
  await page.getByRole('link', { name: 'Compare', exact: true }).click();

  await expect(cells('Access Controls')).toHaveText(['100%', '75%', '50%', '0%']);
  await expect(cells('GDPR')).toHaveText([
    'Not declared',
    'Self-declared',
    'Not declared',
    'Not declared',
  ]);
  await expect(page.getByRole('button', { name: 'Add Company' })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('button', { name: `Remove ${word} 1` }).click();
  await page.getByRole('button', { name: 'Add Company' }).click();
  await page.getByRole('searchbox').fill(`${word} 5`);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: `${word} 5` })
    .click();
  await page.reload();
  await expect(cells('Access Controls')).toHaveText(['75%', '50%', '0%', '0%']);

  await site.catchUp();
  const { items } = await site.visitor().call('GET /api/vendors', { query: { search: word } });
  expect(items.map(({ viewCount }) => viewCount)).toEqual([0, 0, 0, 0, 0]);
});

test('a comparison survives a company that is not listed', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  const [listed, pending] = [await site.listedCompany(), await site.newCompany()];

  await page.goto(`/compare?vendors=${pending.uniqueId},${listed.uniqueId}`);
  await expect(page.getByText('One company is not listed')).toBeVisible();
  await expect(page.getByRole('link', { name: listed.companyName })).toBeVisible();

  await page.getByRole('button', { name: 'Remove It' }).click();
  await page.getByRole('button', { name: `Remove ${listed.companyName}` }).click();
  await expect(page.getByText('Nothing to compare yet')).toBeVisible();
  await expectAccessible(page);
});
