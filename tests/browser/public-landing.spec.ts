import { expect, expectAccessible, pdfWith, signInAs, test, unique } from './support';
import { cardNames, toast } from './support/public';

test('the landing page shows a real profile, and searches four to a page', async ({
  page,
  site,
}) => {
  const word = unique('Heron');
  const answers = ['Yes', 'Mostly', 'Partially', 'No'];
  for (const [index, answer] of answers.entries()) {
    await site.listedCompany({ companyName: `${word} ${index + 1}` }, () => answer);
  }
  await site.approve(await site.newCompany({ companyName: `${word} 5`, industry: 'Energy' }));
  await site.newCompany({ companyName: `${word} pending` });
  const { items } = await site.visitor().call('GET /api/vendors');
  const names = cardNames(page, 'Look up a vendor');

  await page.goto('/');
  await expect(page.getByRole('heading', { level: 2, name: items[0].companyName })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Score 100%, grade A+' })).toBeVisible();

  await page.getByRole('searchbox').fill(word.toLowerCase());
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByText('Found 5 security profiles (showing 1-4 of 5)')).toBeVisible();
  await expect(names).toHaveText([1, 2, 3, 4].map((n) => `${word} ${n}`));
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next' }).click();
  await expect(names).toHaveText([`${word} 5`]);
  await expect(page.getByText('Not scored')).toBeVisible();

  await page.getByLabel('Industry').selectOption('Energy');
  await expect(page.getByText('Found 1 security profile', { exact: true })).toBeVisible();

  await page.getByLabel('Industry').selectOption('Retail');
  await expect(page.getByText('No security profiles found matching your criteria.')).toBeVisible();

  await page.getByLabel('Industry').selectOption('All Industries');
  await page.getByRole('link', { name: `View ${word} 2` }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${word} 2`);
  await expect(page).toHaveTitle(`${word} 2 · Attestry`);

  await page.goBack();
  await expect(page.getByRole('link', { name: `View ${word} 2` })).toBeInViewport();
  await expect(page.getByRole('searchbox')).toHaveValue(word.toLowerCase());
});

test('a bug report reaches the admins with its attachment', async ({ page, site }) => {
  const title = unique('Broken ');
  const bytes = pdfWith(['What I saw']);
  await page.goto('/privacy');
  await page.getByRole('button', { name: 'Provide Feedback' }).click();
  const dialog = page.getByRole('dialog');

  await dialog.getByRole('radio', { name: 'Bug report' }).check();
  await dialog.getByRole('button', { name: 'Send Feedback' }).click();
  await expect(dialog.getByLabel('Title')).toBeFocused();
  await expect(dialog.getByText('Description must be at least 10 characters')).toBeVisible();
  await expectAccessible(page);

  await dialog.getByLabel('Title').fill(title);
  await dialog.getByLabel('Description').fill('The page <b>went</b> blank.');
  await dialog
    .getByLabel('Attachment')
    .setInputFiles({ name: 'écran.pdf', mimeType: 'application/pdf', buffer: bytes });
  await dialog.getByRole('button', { name: 'Send Feedback' }).click();
  await expect(toast(page, 'Feedback Sent')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Provide Feedback' })).toBeFocused();

  const admin = await site.admin();
  const { items } = await admin.call('GET /api/admin/feedback', { query: { search: title } });
  expect(items).toMatchObject([
    {
      type: 'bug-report',
      description: 'The page <b>went</b> blank.',
      bugUrl: `${site.origin}/privacy`,
      attachmentFilename: 'écran.pdf',
    },
  ]);
  const stored = await admin.call('GET /api/admin/feedback-attachments/:attachmentId', {
    params: { attachmentId: items[0].attachmentId },
  });
  expect(Buffer.from(stored).equals(bytes)).toBe(true);
});

test('the privacy page and the footer show only what the operator has set', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Privacy Policy' }).click();

  await expect(page.getByRole('heading', { name: 'Privacy Policy' })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Privacy Policy' })).toBeInViewport();
  await expect(page.getByText('within 30 days of a deletion request')).toBeVisible();
  await expect(page.getByText('Last updated')).toBeHidden();
  await expect(page.getByRole('link', { name: 'Support' })).toHaveAttribute(
    'href',
    'mailto:support@attestry.test',
  );
  await expect(page.getByRole('link', { name: 'Contact' })).toBeHidden();
  await expectAccessible(page);
});

test('the keyboard starts at the skip link, and a phone has a menu', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();

  const directoryLink = page.getByRole('link', { name: 'Search Companies' });
  await expect(directoryLink).toBeHidden();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectAccessible(page);
  await directoryLink.click();
  await expect(page.getByRole('heading', { name: 'Cyber Due Diligence Assessment' })).toBeVisible();
  await expect(directoryLink).toBeHidden();
});

test('signing out ends the sign-in and drops what the browser held', async ({ page, site }) => {
  const company = await site.newCompany();
  await signInAs(page, company);
  await page.goto('/privacy');
  await expect(page.getByRole('link', { name: 'Dashboard' })).toBeVisible();
  await page.evaluate(() => sessionStorage.setItem('draft', 'private'));

  await page.getByRole('button', { name: 'Sign Out' }).click();

  await expect(page.getByRole('link', { name: 'Sign In' })).toBeVisible();
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  expect((await company.client.send('GET /api/auth/session')).status).toBe(401);
});

test('no frame is blank, or shows two slices, on the way to another slice', async ({ page }) => {
  await page.route('**/assets/onboarding/page-*', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 400));
    await route.continue();
  });
  await page.goto('/privacy');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate(() => {
    window.pagesPerFrame = new Set();
    (function count() {
      const pages = [...document.querySelectorAll('main')].filter((main) => main.checkVisibility());
      window.pagesPerFrame.add(pages.length);
      requestAnimationFrame(count);
    })();
  });

  await page.getByRole('link', { name: 'Sign In' }).click();
  await expect(page.getByRole('heading', { name: 'Privacy Policy' })).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Privacy Policy' })).toBeVisible();

  expect(await page.evaluate(() => [...window.pagesPerFrame])).toEqual([1]);
});
