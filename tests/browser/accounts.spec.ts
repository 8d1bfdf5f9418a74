import { adminLogin, expect, expectAccessible, newAddress, test } from './support';
import { signInWithForm } from './support/wizard';

const password = 'Nine tall herons at 6!';
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function finishSignupForm(page) {
  await page.getByLabel('Country').selectOption('Norway');
  await page.getByLabel('How did you hear about us?').selectOption('Podcast');
  await press(page, 'Sign Up');
  await expect(page.getByRole('heading', { name: 'Check Your Email' })).toBeFocused();
}

async function choosePassword(page, chosen, confirmation = chosen) {
  await page.getByLabel('Password', { exact: true }).fill(chosen);
  await page.getByLabel('Confirm password').fill(confirmation);
  await press(page, 'Create Account');
}

const mailedLink = async (site, email) =>
  (await site.mailbox.next(email, /(\/confirm-email\?\S+)/)).found;

test('sign-in refuses a wrong password, then leads home and never off the site', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 401/);
  const company = await site.newCompany();

  await page.goto('/signin?next=//elsewhere.test');
  await signInWithForm(page, { ...company, editCode: 'not the code' });
  await expect(page.getByRole('main')).toContainText('Email and password do not match');
  await expect(page.getByText('Sign In Failed', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await signInWithForm(page, { ...company, email: company.email.toUpperCase() });
  await expect(page).toHaveURL(`/dashboard/${company.uniqueId}`);
});

test('sign-in follows `next`, and takes an admin to the admin area', async ({ page }) => {
  await page.goto(`/signin?next=${encodeURIComponent('/search?search=cold')}`);
  await signInWithForm(page, adminLogin);
  await expect(page).toHaveURL('/search?search=cold');

  await page.goto('/signin');
  await expect(page).toHaveURL('/admin');
});

test('someone who lost their code sets a new one and signs in with it', async ({ page, site }) => {
  const { email, uniqueId } = await site.newCompany();
  const dialog = page.getByRole('dialog', { name: 'Recover Edit Code' });

  await page.goto('/recover');
  await dialog.getByLabel('Email address').fill(email);
  await expectAccessible(page);
  await press(dialog, 'Send Verification Code');
  await dialog.getByLabel('Verification code').fill(await site.mailbox.nextCode(email));
  await expectAccessible(page);
  await press(dialog, 'Verify Code');
  await press(dialog, 'Generate');
  const editCode = await dialog.getByLabel('New edit code').inputValue();
  await expectAccessible(page);
  await press(dialog, 'Update Edit Code');
  await press(dialog, 'Done');

  await expect(page.getByLabel('Email address')).toHaveValue(email);
  await signInWithForm(page, { email, editCode });
  await expect(page).toHaveURL(`/dashboard/${uniqueId}`);
});

test('signup mails a link that works once, and ends in the dashboard', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  const email = newAddress();

  await page.goto('/confirm-email');
  await expect(page).toHaveURL('/signup');
  await press(page, 'Sign Up');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText([
    'Please enter a valid email address',
    'First name is required',
    'Last name is required',
    'Please select your country',
    'Please tell us how you heard about us',
  ]);
  await expectAccessible(page);
  await page.getByLabel('Email address').fill(email);
  await page.getByLabel('First name').fill('ليلى');
  await page.getByLabel('Last name').fill('حداد');
  await finishSignupForm(page);
  const firstLink = await mailedLink(site, email);
  await press(page, 'resend the email');
  await expect(page.getByText('We sent the email again.')).toBeVisible();
  await expectAccessible(page);

  await page.goto(await mailedLink(site, email));
  await choosePassword(page, password.toLowerCase(), 'another');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText([
    'Password must contain at least one uppercase letter',
    "Passwords don't match",
  ]);
  await expectAccessible(page);
  await choosePassword(page, password);
  await expect(page.getByText('Account confirmed!', { exact: true })).toBeVisible();
  await expect(page).toHaveURL(/\/dashboard\/[\w-]+$/);

  await page.goto(firstLink);
  await expect(page.getByRole('heading', { name: 'Invalid Link' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Sign Up Again' })).toBeVisible();
  await expectAccessible(page);
});

test('an invitation prefills signup, and confirming leads back to it', async ({ page, site }) => {
  const email = newAddress();
  const buyer = await site.newCompany({ companyName: 'مجموعة النور للتجارة (2020)' });
  const { token } = await site.invite(buyer, email, { targetContactName: 'Ada van Dijk' });

  await page.goto(`/signup?assessment=${token}`);
  await expect(page.getByLabel('Email address')).toHaveValue(email);
  await expect(page.getByLabel('First name')).toHaveValue('Ada');
  await expect(page.getByLabel('Last name')).toHaveValue('van Dijk');
  await expect(page.getByRole('note')).toContainText('not yet reviewed');
  await expectAccessible(page);
  await finishSignupForm(page);

  await page.goto(await mailedLink(site, email));
  // Held still, since the success screen would otherwise leave while it is being checked.
  await page.evaluate(() => {
    const start = window.setTimeout;
    window.setTimeout = (run, ms) => (ms === 2000 ? void (window.leave = run) : start(run, ms));
  });
  await choosePassword(page, password);
  await expect(page.getByRole('heading', { name: 'Your Account Is Ready' })).toBeVisible();
  await expectAccessible(page);
  const visited = page.waitForRequest(`**/by-token/${token}`);
  await page.evaluate(() => window.leave());
  expect((await (await (await visited).response()).json()).party).toMatchObject({ side: 'target' });
});
