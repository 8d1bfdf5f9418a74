import { companyForm, expect, expectAccessible, newAddress, signInAs, test } from './support';
import { signInWithForm, wizardOn } from './support/wizard';

const storedDraft = (page) => page.evaluate(() => sessionStorage.getItem('attestry.wizard'));

test('a vendor goes through the wizard, and a reload at any step loses nothing', async ({
  page,
  site,
}) => {
  const wizard = wizardOn(page, site);
  const company = companyForm({
    companyName: 'Northern Lights Industrial Refrigeration and Cold Chain Logistics Services Group',
    website: 'northern-lights.test',
  });
  const expectProgress = (percent) =>
    expect(page.getByRole('progressbar', { name: 'Profile progress' })).toHaveAttribute(
      'aria-valuenow',
      String(percent),
    );

  await page.goto('/create');
  await wizard.press('Continue');
  await expect(page.getByText('Company name is required')).toBeVisible();
  await expect(page.getByLabel('Email address')).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel('Location').fill('Tromsø');
  await page.reload();
  await expect(page.getByLabel('Location')).toHaveValue('Tromsø');
  await wizard.fillCompany(company);

  await expect(page.getByRole('heading', { name: 'Verify Email Address' })).toBeFocused();
  await wizard.press('Send Verification Code');
  await expect(page.getByText('Verification code sent successfully')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expectProgress(0);
  await page.getByLabel('Verification code').fill(await site.mailbox.nextCode(company.email));
  await wizard.press('Verify Code');
  await expect(page.getByText('Email verified successfully!')).toBeVisible();

  await wizard.expectStep('Key Partners');
  await expectProgress(33);
  await wizard.addPartners(['Fjord Hosting', ' ', 'Mistyped Ltd']);
  await wizard.expectStep('Compliance Frameworks');
  await wizard.press('Back');
  await page.getByRole('textbox', { name: 'Partner 3' }).fill('شركة الأمن الرقمي');
  await expectAccessible(page);
  await wizard.press('Continue');
  await page.getByRole('checkbox', { name: 'GDPR' }).check();
  await expectAccessible(page);
  await wizard.chooseFrameworks(['ISO 27001']);

  const choose = (place) => (place < 4 ? 'Mostly' : 'Yes');
  await wizard.answerQuestions(choose, { to: 6 });
  await page.reload();
  await expect(page.getByText('6 of 24 answered')).toBeVisible();
  await expectProgress(67);
  await expectAccessible(page);
  await wizard.answerQuestions(choose, { from: 6 });
  await expectProgress(83);
  await expectAccessible(page);
  await wizard.press('Continue');

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['%PDF-1.4'], 'Dropped.pdf', { type: 'application/pdf' }));
    return dragged;
  });
  await page.getByText('Drag and drop a file here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByLabel('Title')).toHaveValue('Dropped');
  await expectAccessible(page);
  await wizard.press('Cancel');

  await wizard.uploadDocument({ title: 'ISO certificate', category: 'ISO 27001 Certificate' });
  await page.getByLabel('Offer only the top document types').check();
  await wizard.uploadDocument({ title: 'Old scan', category: 'Vulnerability Scan Report' });
  await expect(page.getByText('2 of 10 documents uploaded')).toBeVisible();
  await expectAccessible(page);
  await wizard.press('Remove Old scan');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('1 of 10 documents uploaded')).toBeVisible();
  await page.reload();
  await wizard.press('Continue');

  const editCode = await wizard.readEditCode();
  await expect(page.getByText('Pending approval')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Score 96%, grade A+' })).toBeVisible();
  await expectProgress(100);
  await expectAccessible(page);
  expect(await storedDraft(page)).not.toContain(editCode);

  const owner = await site.signIn({ email: company.email, editCode });
  const { vendor } = await owner.call('GET /api/auth/session');
  await site.catchUp();
  expect(
    await owner.call('GET /api/vendors/:vendorId/dashboard', { params: { vendorId: vendor.id } }),
  ).toMatchObject({
    status: 'pending',
    companyName: company.companyName,
    website: 'https://northern-lights.test',
    contactEmail: company.email,
    partners: [{ partnerName: 'Fjord Hosting' }, { partnerName: 'شركة الأمن الرقمي' }],
    selectedFrameworks: ['ISO27001', 'GDPR'],
    documents: [{ title: 'ISO certificate' }],
  });

  await page.reload();
  await expect(page.getByRole('button', { name: 'Recover Edit Code' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to Dashboard' }).click();
  await expect(page).toHaveURL(`/dashboard/${vendor.uniqueId}`);
  await expect.poll(() => storedDraft(page)).toBeNull();
});

test('an address that has an account leads to sign-in, and what was typed is kept', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const wizard = wizardOn(page, site);
  const existing = await site.newCompany();

  await page.goto('/create');
  await wizard.fillCompany(companyForm({ email: existing.email, companyName: 'Second Thoughts' }));
  await wizard.verifyEmail(existing.email);
  await expect(page.getByText('This address already has an account')).toBeVisible();
  await expectAccessible(page);

  await wizard.press('Use Another Address');
  await expect(page.getByLabel('Company name')).toHaveValue('Second Thoughts');
  await wizard.press('Continue');
  await page.getByRole('main').getByRole('link', { name: 'Sign In' }).click();
  await expect(page.getByLabel('Email address')).toHaveValue(existing.email);
  await signInWithForm(page, existing);
  await expect(page).toHaveURL(`/dashboard/${existing.uniqueId}`);

  await page.goto('/create');
  await expect(page.getByRole('link', { name: 'Go to Dashboard' })).toBeVisible();
  await expect(page.getByText('Second Thoughts')).toBeVisible();
  await expectAccessible(page);
});

test('a code asked for too soon, and then a lost reply, still end in one profile', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 429/, /ERR_FAILED/);
  const wizard = wizardOn(page, site);
  const company = companyForm();
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/api/vendors', loseReply, { times: 1 });

  await page.goto('/create');
  await wizard.fillCompany(company);
  await wizard.press('Send Verification Code');
  await expect(page.getByLabel('Verification code')).toBeVisible();
  await wizard.press('Back');
  await wizard.press('Send Verification Code');
  await expect(page.getByText('A code has just been sent.')).toBeVisible();
  await page.getByLabel('Verification code').fill(await site.mailbox.nextCode(company.email));
  await wizard.press('Verify Code');

  await expect(page.getByText('Your profile could not be created')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await wizard.expectStep('Key Partners');

  const admin = await site.admin();
  const found = await admin.call('GET /api/admin/vendors', { query: { search: company.email } });
  expect(found.total).toBe(1);
});

test("a draft does not outlive another account's sign-in", async ({ page, site }) => {
  await page.goto('/create');
  await page.getByLabel('Email address').fill(newAddress());
  expect(await storedDraft(page)).not.toBeNull();

  await signInAs(page, await site.newCompany());
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You are already signed in' })).toBeVisible();
  await expect.poll(() => storedDraft(page)).toBeNull();
});
