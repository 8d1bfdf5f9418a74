import { expect, expectAccessible, newAddress, pdfWith, signInAs, test, unique } from './support';

async function open(page, company, pane = '') {
  await signInAs(page, company);
  await page.goto(`/dashboard/${company.uniqueId}${pane}`);
}

const toast = (page, text) => expect(page.getByText(text, { exact: true }).first()).toBeVisible();
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function signedUp(site) {
  const [client, email] = [site.visitor(), newAddress()];
  const person = {
    firstName: 'Sam',
    lastName: 'Doe',
    country: 'Norway',
    referralSource: 'Podcast',
  };
  await client.call('POST /api/auth/signup', { body: { ...person, email } });
  const { found: token } = await site.mailbox.next(email, /token=([\w-]+)/);
  const { vendorId, uniqueId } = await client.call('POST /api/auth/confirm-email', {
    body: { token, password: 'Nine tall herons at 6!' },
  });
  return { id: vendorId, uniqueId, email, client };
}

const stored = ({ id, client }) =>
  client.call('GET /api/vendors/:vendorId/dashboard', { params: { vendorId: id } });

async function enterMailedCode(page, site, email) {
  await page.getByRole('button', { name: /^Send/ }).click();
  await page.getByLabel('Verification code').fill(await site.mailbox.nextCode(email));
  await press(page, 'Verify Code');
}

test('a profile made by signup saves a single field', async ({ page, site }) => {
  const company = await signedUp(site);
  await open(page, company);
  await expect(page.getByText('0/3 done')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'My Profile' }).click();
  await expect(page.getByRole('heading', { name: 'Company Information' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'View Public Profile' })).toBeHidden();
  await press(page, 'Edit');
  await page.getByLabel('Location').fill('Bergen');
  await expectAccessible(page);
  await press(page, 'Save Changes');

  await toast(page, 'Profile Updated');
  await expect(page.getByRole('button', { name: 'Edit', exact: true })).toBeFocused();
  expect(await stored(company)).toMatchObject({
    location: 'Bergen',
    industry: null,
    status: 'draft',
  });
});

test('a company without a name is asked for it before it sends, and keeps its draft', async ({
  page,
  site,
}) => {
  const supplier = await site.listedCompany();
  await signInAs(page, await signedUp(site));
  await page.goto(`/risk-assessment?target=${supplier.uniqueId}`);
  await page.getByLabel('Contact name').fill('Al Roe');
  await press(page, 'Review');

  const name = page.getByLabel('What is your company called?');
  await name.fill('Fjord Ltd');
  await press(page, 'Save Name');
  await expect(name).toBeHidden();
  await expect(page.getByRole('list', { name: 'Recipients' })).toContainText('Al Roe');
});

test('a draft goes through the five sections and is sent for review', async ({ page, site }) => {
  const company = await signedUp(site);
  await open(page, company, '/complete-profile?section=review');
  const sections = page.getByRole('navigation', { name: 'Profile sections' });
  await expect(page.getByRole('heading', { name: 'Company Information' })).toBeVisible();
  await expect(sections.getByText('(locked)')).toHaveCount(4);
  await expect(page.getByRole('note')).toContainText('Review and Publish opens once');

  await page.getByLabel('Company name').fill('Fjord Ltd');
  await press(page, 'Save Progress');
  await toast(page, 'Progress Saved');
  expect((await stored(company)).companyName).toBe('Fjord Ltd');

  await page.getByLabel('Description').fill('Hydropower scheduling.');
  await page.reload();
  await page.getByLabel('Industry').selectOption('Energy');
  await page.getByLabel('Location').fill('Bergen');
  await press(page, 'Save and Continue');
  await expect(page.getByText('Company size is required')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Company size').selectOption('11-50');
  await press(page, 'Save and Continue');

  await expect(page.getByRole('heading', { name: 'Compliance Frameworks' })).toBeFocused();
  await press(page, 'Save and Continue');
  await expect(page.getByText('Please select at least one compliance framework')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: /GDPR/ }).check();
  await press(page, 'Save and Continue');

  for (let question = 0; question < 24; question++) {
    await expect(page.getByText(`${question} of 24 answered`)).toBeVisible();
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
    await page.getByRole('radio', { name: /^No\b/ }).check();
    await page.getByRole('button', { name: /^(Next|Complete Domain)$/ }).click();
  }
  await expect(sections.getByText('60%')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Continue');

  await expect(page.getByRole('heading', { name: 'Upload Top Security Documents' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Skip for Now');
  await expect(page.getByRole('heading', { name: 'Review and Publish' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Complete Profile');

  await toast(page, 'Profile Complete!');
  await expect(page.getByText('0% maturity, grade F')).toBeVisible();
  await expect(page.getByText('2/3 done')).toBeVisible();
  expect(await stored(company)).toMatchObject({
    status: 'pending',
    description: 'Hydropower scheduling.',
    selectedFrameworks: ['GDPR'],
  });
});

test('the risk dashboard shows the score, its history and real portfolio figures', async ({
  page,
  site,
}) => {
  site.clock.advance(-3 * 86_400_000);
  const [company, supplier] = [await site.newCompany(), await site.newCompany()];
  await site.answerProfile(company, () => 'No');
  site.clock.set(new Date());
  await site.answerProfile(company, () => 'Partially');
  const { id } = await site.invite(company, supplier.email);
  await site.answerAssessment(supplier, id, (position) => (position < 28 ? 'Yes' : 'No'));
  await open(page, company, '/risk');

  await expect(page.getByText('50% maturity, grade D. High Risk.')).toBeVisible();
  await expect(page.getByText('40 points needed.')).toBeVisible();
  await expect(page.getByText('+2.1 points')).toHaveCount(4);
  await expect(page.getByText('Grade B 1')).toBeVisible();
  await page.getByText('All figures').click();
  await expect(page.getByRole('listitem').filter({ hasText: /%, grade/ })).toHaveText([
    /50%, grade D/,
    /0%, grade F/,
  ]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Update answer: Multi-Factor Authentication' }).click();
  await page.getByRole('radio', { name: /^Yes\b/ }).check();
  await press(page, 'Save Progress');
  await toast(page, 'Progress Saved');
  await page.getByRole('link', { name: 'Cyber Risk Dashboard' }).click();
  await expect(page.getByText('52% maturity')).toBeVisible();
  await expect(
    page.getByRole('listitem').filter({ hasText: /Multi-Factor Authentication/ }),
  ).toContainText('Completed');
});

test("a listed company's new name waits, and a failed save keeps what was typed", async ({
  page,
  site,
  consoleErrors,
}) => {
  const company = await site.listedCompany();
  await open(page, company, '/profile');
  await expect(page.getByRole('link', { name: 'View Public Profile' })).toHaveAttribute(
    'target',
    '_blank',
  );
  await press(page, 'Edit');
  await page.getByLabel('Company name').fill('A New Name');

  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await press(page, 'Save Changes');
  await toast(page, 'Update Failed');
  await page.context().setOffline(false);
  await press(page, 'Save Changes');
  await expect(page.getByText('New name: A New Name')).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Edit');
  await page.getByLabel('Location').fill('York');
  await press(page, 'Save Changes');
  await expect(page.getByText('York')).toBeVisible();
  expect(await stored(company)).toMatchObject({
    companyName: company.companyName,
    pendingChanges: { companyName: 'A New Name' },
  });
});

test("editing a document's title leaves its bytes and dates alone, and Delete deletes", async ({
  page,
  site,
}) => {
  const company = await site.newCompany();
  const buffer = pdfWith(['Policy']);
  const library = async () =>
    (
      await company.client.call('GET /api/vendors/:vendorId/documents', {
        params: { vendorId: company.id },
      })
    ).items;
  await open(page, company, '/documents');
  await expect(page.getByText('No documents yet')).toBeVisible();

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Policy.pdf', mimeType: 'application/pdf', buffer });
  await page.getByLabel('Category').selectOption('security_policy');
  await page.getByLabel('Issue date').fill('2020-03-14');
  await page.getByLabel('Expiry date').fill('2021-03-14');
  await page.getByRole('button', { name: /^Upload/ }).click();
  await expect(page.getByRole('list', { name: 'Your documents' })).toContainText('Expired');
  await expectAccessible(page);
  const [before] = await library();

  await press(page, 'More for Policy');
  await page.getByRole('menuitem', { name: 'Edit details' }).click();
  await page.getByLabel(/title/i).fill('Renamed');
  await page.getByRole('radio', { name: /^Private/ }).check();
  await expectAccessible(page);
  await press(page, 'Save Changes');
  await toast(page, 'Document Updated');
  expect(await library()).toEqual([{ ...before, title: 'Renamed', visibility: 'private' }]);

  const download = page.waitForEvent('download');
  await press(page, 'Download Renamed');
  expect(Buffer.concat(await (await (await download).createReadStream()).toArray())).toEqual(
    buffer,
  );

  await press(page, 'More for Renamed');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await press(page.getByRole('alertdialog'), 'Delete');
  await expect(page.getByText('No documents yet')).toBeVisible();
  expect(await library()).toEqual([]);
});

test('an owner grants a request for a document, then revokes it', async ({ page, site }) => {
  const [company, buyer] = [await site.listedCompany(), await site.newCompany()];
  const params = {
    documentId: (await site.upload(company, { category: 'penetration_test', title: 'Report' })).id,
  };
  const downloadStatus = async () =>
    (await buyer.client.send('GET /api/documents/:documentId/download', { params })).status;
  await buyer.client.call('POST /api/documents/:documentId/requests', {
    params,
    body: { message: 'For our review.' },
  });

  await open(page, company);
  await page.getByRole('link', { name: 'Open requests' }).click();
  await expect(page.getByRole('row', { name: buyer.companyName })).toContainText(
    'Not reviewed by an admin',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Grant:/ }).click();
  await page.getByLabel('For how long').selectOption('7');
  await expectAccessible(page);
  await press(page, 'Grant');
  await toast(page, 'Access Granted');
  expect(await downloadStatus()).toBe(200);

  await page.getByRole('button', { name: /^Revoke:/ }).click();
  await press(page, 'Revoke');
  await toast(page, 'Access Revoked');
  expect(await downloadStatus()).toBe(403);
});

test('partners are added, changed and removed', async ({ page, site }) => {
  await open(page, await site.newCompany(), '/partners');
  await press(page, 'Add Your First Partner');
  await page.getByLabel('Partner name').fill('Example Hosting');
  await expectAccessible(page);
  await press(page, 'Save Partner');

  await press(page, 'Edit Example Hosting');
  await page.getByLabel('Type').fill('Backups');
  await press(page, 'Save Partner');
  await expect(page.getByRole('row', { name: 'Example Hosting' })).toContainText('Backups');
  await expectAccessible(page);

  await press(page, 'Remove Example Hosting');
  await press(page, 'Remove');
  await expect(page.getByText('No partners yet')).toBeVisible();
});

test('the address and the edit code each change after a mailed code', async ({
  page,
  site,
  consoleErrors,
}) => {
  const [company, email] = [await site.newCompany(), newAddress()];
  site.clock.advance(3_600_000);
  await open(page, company, '/settings');
  await press(page, 'Change Email');
  await page.getByLabel('New email address').fill(email);

  consoleErrors.allow(/status of 401/);
  await page.getByLabel('Your edit code', { exact: true }).fill('not my code');
  await press(page, 'Continue');
  await expect(page.getByText('That is not your edit code')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Your edit code', { exact: true }).fill(company.editCode);
  await press(page, 'Continue');
  await enterMailedCode(page, site, email);
  await toast(page, 'Email Updated');
  await site.mailbox.next(company.email, /address.*changed/i);
  await expectAccessible(page);

  await press(page, 'Change Edit Code');
  await enterMailedCode(page, site, email);
  await press(page, 'Generate');
  const editCode = await page.getByLabel('New edit code', { exact: true }).inputValue();
  await expectAccessible(page);
  await press(page, 'Update Edit Code');
  await toast(page, 'Edit Code Updated');
  await site.signIn({ email, editCode });
});

test("an owner's confirmation makes a requester an editor", async ({ page, site }) => {
  const [company, requester, admin] = [
    await site.listedCompany(),
    await site.newCompany(),
    await site.admin(),
  ];
  const body = {
    requesterName: unique('Sam '),
    requesterEmail: requester.email,
    reason: 'I now look after security here.',
  };
  await site.visitor().call('POST /api/vendors/:uniqueId/edit-request', { params: company, body });
  const { items } = await admin.call('GET /api/admin/edit-requests', {
    query: { search: requester.email },
  });
  await admin.call('POST /api/admin/edit-requests/:editRequestId/respond', {
    params: { editRequestId: items[0].id },
    body: { status: 'approved' },
  });

  await open(page, company, '/team');
  await expect(page.getByText(body.requesterName)).toBeVisible();
  await expectAccessible(page);
  await press(page, `Confirm ${requester.email}`);
  await press(page, 'Make Editor');
  await expect(page.getByText('Nobody is waiting for your answer.')).toBeVisible();
  expect((await requester.client.call('GET /api/auth/companies')).items).toContainEqual(
    expect.objectContaining({ id: company.id, role: 'editor' }),
  );
});

test('the header holds its buttons at twice the text size', async ({ page, site }) => {
  await open(page, await site.newCompany());
  const header = page.getByRole('banner');
  const finder = header.getByRole('button', { name: 'Find anything' });
  await finder.waitFor();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expect(finder.getByText('Find anything')).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 360, height: 640 });
  await expect(header.getByRole('button', { name: /menu/i })).toBeInViewport({ ratio: 1 });
});
