import { expect, expectAccessible, signInAs, test, unique } from './support';
import { answerPrompt, enrol, field, press } from './support/security';

async function logIn(page, { sub }) {
  await page.getByLabel('Provider account').fill(sub);
  await press(page, 'Log In');
}

test('an owner sets up single sign-on and requires it, and the team comes in through it', async ({
  site,
  page,
  openPage,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(/status of (401|403|409|424)/);
  const [provider, domain] = [await site.provider(), `${unique('acme')}.test`];
  const company = await site.newCompany({ email: `olga@${domain}` });
  const nextCode = await enrol(site, company);
  const member = await site.addColleague(company, { email: `max@${domain}`, role: 'viewer' });
  const newcomer = provider.add({ email: `nia@${domain}`, groups: ['risk', 'all'] });
  const dashboard = `/dashboard/${company.uniqueId}`;

  await test.step('the owner proves the domain, connects the provider and tests it', async () => {
    await signInAs(page, company);
    await page.goto(`${dashboard}/team`);
    await page.getByRole('link', { name: 'Single Sign-On' }).click();
    await press(page, 'Add Domain');
    await field(page, 'Domain').fill(domain);
    await press(page, 'Add');
    await press(page, 'Check Record');
    await expect(page.getByRole('alert')).toContainText('has no TXT record yet');
    const [name, value] = await page.locator('code').allInnerTexts();
    site.dns.records.set(name, [value]);
    await press(page, 'Check Record');
    await expect(page.getByText('by its DNS record')).toBeVisible();

    await press(page, 'Connect Provider');
    await field(page, 'Issuer').fill(provider.issuer);
    await field(page, 'Client ID').fill(provider.clientId);
    await field(page, 'Client secret').fill(provider.clientSecret);
    await field(page, 'Editor groups').fill('risk\nlegal');
    await press(page, 'Save Provider');
    await expect(page.getByRole('button', { name: 'Turn On' })).toBeDisabled();
    await press(page, 'Run Test');
    await logIn(page, newcomer);
    await expect(page.getByText(/^Passed on/)).toBeVisible();

    await press(page, 'Turn On');
    await page.getByRole('radio', { name: 'Required' }).check();
    await field(page, 'Emergency owner').selectOption(company.email);
    await press(page, 'Save');
    await expect(page.getByText(`The emergency owner is ${company.email}`)).toBeVisible();
    await expectAccessible(page);
  });

  const other = await openPage();
  await test.step('a newcomer gets in once the provider is up and honest, and no answer works twice', async () => {
    await other.goto(`${dashboard}/team`);
    await field(other, 'Email address').fill(newcomer.email);
    await other.getByRole('link', { name: 'Continue with Single Sign-On' }).click();
    provider.outage = 'refusing';
    await press(other, 'Continue');
    await expect(other.getByRole('alert')).toContainText('The sign-on provider did not answer');

    Object.assign(provider, { outage: undefined, forgery: { claims: { aud: 'another' } } });
    await press(other, 'Continue');
    await logIn(other, newcomer);
    await expect(other.getByRole('alert')).toContainText('cannot be trusted');
    await expectAccessible(other);

    provider.forgery = undefined;
    await other.getByRole('link', { name: 'Start Again' }).click();
    await field(other, 'Work email').fill(newcomer.email);
    const answer = other.waitForRequest(/\/signin\/sso\/return\?/);
    await press(other, 'Continue');
    await expect(other.getByRole('row', { name: newcomer.email })).toContainText('Editor');
    await other.goto((await answer).url());
    await expect(other.getByRole('alert')).toContainText('has finished already');
  });

  await test.step('the provider is asked again in place of a password', async () => {
    await other.goto(`${dashboard}/settings`);
    await press(other, 'Set Up');
    const opened = other.context().waitForEvent('page');
    await other.getByRole('link', { name: 'Confirm at Your Provider' }).click();
    const tab = await opened;
    await logIn(tab, newcomer);
    await expect(tab.getByRole('heading', { name: 'You Are Confirmed' })).toBeVisible();
    await tab.close();
    await press(other, 'Continue');
    await expect(other.getByRole('img', { name: /QR code/ })).toBeVisible();
  });

  await test.step("a member's password no longer opens the company", async () => {
    await other.context().clearCookies();
    await signInAs(other, member);
    await other.goto(`${dashboard}/documents`);
    await press(other, 'Go to Your Provider');
    await logIn(other, provider.add({ email: member.email }));
    await expect(other.getByRole('heading', { name: 'Documents', level: 1 })).toBeVisible();
  });

  await test.step('an account that exists takes its mailed code and its second factor', async () => {
    await other.context().clearCookies();
    site.clock.advance(60_000);
    await other.goto(`/signin/sso?email=${company.email}`);
    await press(other, 'Continue');
    await logIn(other, provider.add({ email: company.email }));
    await press(other, 'Email Me a Code');
    await other.getByRole('textbox').fill(await site.mailbox.nextCode(company.email));
    await answerPrompt(other, nextCode());
    await expect(other).toHaveURL(dashboard);
  });
});
