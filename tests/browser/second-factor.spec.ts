import { adminLogin, expect, expectAccessible, newAddress, startSite, test } from './support';
import { openAs, rowsOf } from './support/exchange';
import { answerPrompt, enrol, field, press, setUpOnScreen } from './support/security';

test.beforeEach(({ consoleErrors }) => consoleErrors.allow(/status of 401/));

const isSignedIn = async (page) => (await page.request.get('/api/auth/session')).ok();

async function givePassword(page, { email, editCode }) {
  await field(page, 'Email address').fill(email);
  await field(page, 'Password').fill(editCode);
  await press(page, 'Sign In');
}

async function enterMailedCode(page, site, email) {
  await page.getByRole('button', { name: /^Send/ }).click();
  await page.getByLabel('Verification code').fill(await site.mailbox.nextCode(email));
  await press(page, 'Verify Code');
}

test('it is set up in Settings and asked for at sign-in; other sign-ins can be ended', async ({
  page,
  site,
  openPage,
}) => {
  const company = await site.newCompany();
  await openAs(page, company, `/dashboard/${company.uniqueId}/settings`);
  await press(page, 'Set Up');
  const { nextCode, recoveryCodes } = await setUpOnScreen(page, site, company.editCode);
  await expect(page.getByText('10 recovery codes left')).toBeVisible();

  const laptop = await openPage();
  await laptop.goto('/signin');
  await givePassword(laptop, company);
  await answerPrompt(laptop, 'not-a-recovery-code');
  await expect(laptop.getByText('That code is wrong or has been used')).toBeVisible();
  await expectAccessible(laptop);
  await press(laptop, 'Cancel');
  expect(await isSignedIn(laptop)).toBe(false);
  await press(laptop, 'Sign In');
  await answerPrompt(laptop, recoveryCodes[0]);
  await expect(laptop).toHaveURL(`/dashboard/${company.uniqueId}`);

  await page.reload();
  await expect(page.getByText('9 recovery codes left')).toBeVisible();
  await expect(rowsOf(page, 'Sign-ins')).toContainText(['This browser', 'Chrome on Linux']);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^End Chrome/ }).click();
  await press(page, 'Sign Out');
  await expect(rowsOf(page, 'Sign-ins')).toHaveCount(1);
  expect(await isSignedIn(laptop)).toBe(false);

  async function giveBothFactors(opening, submit) {
    await press(page, opening);
    await field(page, 'Password').fill(company.editCode);
    await field(page, 'Authenticator code').fill(nextCode());
    await press(page.getByRole('dialog'), submit);
  }
  await giveBothFactors('New Recovery Codes', 'Replace Codes');
  await press(page, 'I Have Saved Them');
  await expect(page.getByText('10 recovery codes left')).toBeVisible();
  await giveBothFactors('Turn Off', 'Turn Off');
  await expect(page.getByRole('button', { name: 'Set Up' })).toBeVisible();
});

test('recovery, the edit-code dialog and a change of address each ask for it', async ({
  page,
  site,
}) => {
  const company = await site.listedCompany();
  const [nextCode, editCode, newEmail] = [
    await enrol(site, company),
    'nine tall herons',
    newAddress(),
  ];

  await page.goto('/recover');
  await page.getByRole('dialog').getByLabel('Email address').fill(company.email);
  await enterMailedCode(page, site, company.email);
  await field(page, 'New edit code').fill(editCode);
  await press(page, 'Update Edit Code');
  await answerPrompt(page, nextCode());
  await press(page, 'Done');
  expect(await isSignedIn(page)).toBe(false);

  await page.goto(`/profile/${company.uniqueId}`);
  await press(page, 'Edit Profile');
  await field(page, 'Edit code').fill(editCode);
  await press(page, 'Continue');
  await answerPrompt(page, nextCode());
  await expect(page).toHaveURL(`/dashboard/${company.uniqueId}`);

  await page.getByRole('link', { name: 'Settings' }).click();
  await press(page, 'Change Email');
  await field(page, 'New email address').fill(newEmail);
  await field(page, 'Your edit code').fill(editCode);
  await press(page, 'Continue');
  await answerPrompt(page, nextCode());
  await enterMailedCode(page, site, newEmail);
  await expect(page.getByText(`Sign in with ${newEmail} from now on.`).first()).toBeVisible();
});

test('a company requires it, and a colleague sets it up on the way in', async ({
  page,
  site,
  openPage,
}) => {
  const company = await site.newCompany();
  const colleague = await site.addColleague(company, { email: newAddress(), role: 'editor' });
  await enrol(site, company);
  await openAs(page, company, `/dashboard/${company.uniqueId}/team`);
  await press(page, 'Require for Everyone');
  await expect(page.getByText('1 member without one will be asked')).toBeVisible();
  await press(page, 'Require It');
  await expect(page.getByRole('button', { name: 'Make Optional' })).toBeVisible();

  const theirs = await openAs(
    await openPage(),
    colleague,
    `/dashboard/${company.uniqueId}/documents`,
  );
  await expect(theirs.getByText('Your company requires one of every member.')).toBeVisible();
  await setUpOnScreen(theirs, site, colleague.editCode);
  await expect(theirs.getByRole('heading', { level: 1, name: 'Documents' })).toBeVisible();
});

test('an operator requires it of admins, whose gate asks for it, and whose log shows that', async ({
  openPage,
}) => {
  // Of its own: the other tests' admin must stay without a second factor.
  const site = await startSite({ REQUIRE_ADMIN_SECOND_FACTOR: 'true' });
  async function atTheGate() {
    const page = await openPage();
    await page.goto(`${site.origin}/admin`);
    await field(page, 'Admin code').fill(adminLogin.editCode);
    await press(page, 'Access Admin Panel');
    return page;
  }

  try {
    const first = await atTheGate();
    const { nextCode } = await setUpOnScreen(first, site, adminLogin.editCode);
    await first.getByRole('tab', { name: 'Your Account' }).click();
    await expect(first.getByText('Required', { exact: true })).toBeVisible();
    await expectAccessible(first);

    const page = await atTheGate();
    await answerPrompt(page, nextCode());
    await expect(page.getByRole('tab', { name: 'Audit Log' })).toBeVisible();
    await site.catchUp();
    await page.getByRole('tab', { name: 'Audit Log' }).click();
    await field(page, 'Kind').selectOption('Access and sign-in');
    await expect(rowsOf(page, 'Audit log').first()).toContainText(
      'second factor: authenticator app',
    );
    await expectAccessible(page);
  } finally {
    await site.stop();
  }
});
