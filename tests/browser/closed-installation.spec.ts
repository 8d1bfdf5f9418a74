import { pngOf } from '../../packages/cli/src/robot/png';
import { companyForm, expect, expectAccessible, newAddress, startSite, test } from './support';
import { button, link } from './support/exchange';
import { field } from './support/security';

async function giveCode(page, site, email) {
  await field(page, 'Work email').fill(email);
  await button(page, 'Email Me a Code').click();
  await field(page, 'Six-digit code').fill(await site.mailbox.nextCode(email));
}

async function journey({ site, ownerEmail, owner, phone }) {
  const bar = (page) => page.getByRole('banner');
  const client = site.visitor();
  await site.prove(client, ownerEmail, 'sign_in');
  await client.call('POST /api/auth/continue', { body: { email: ownerEmail } });
  const host = { ...(await client.call('GET /api/auth/session')).vendor, client };
  const params = { vendorId: host.id };
  await client.call('PUT /api/trust-page/logo', {
    body: {},
    file: { name: 'logo.png', bytes: pngOf(64, () => [0, 110, 90]) },
  });

  await test.step('the first page is sign-in, under the host’s name, and a stranger stays out', async () => {
    await phone.goto(site.origin);
    await expect(phone).toHaveTitle('Sign In · Harbour & Sons');
    await expect(bar(phone).locator('img')).toHaveJSProperty('naturalWidth', 64);
    await expect(phone.locator('[href="/signup"], [href="/create"], [href="/search"]')).toHaveCount(
      0,
    );
    // Mail readers load the logo from another origin.
    const logo = await phone.request.get(
      site.origin + (await bar(phone).locator('img').getAttribute('src')),
    );
    expect(logo.headers()['cross-origin-resource-policy']).toBe('cross-origin');
    expect((await phone.request.get(`${site.origin}/search`)).status()).toBe(404);

    await link(phone, 'Continue with a Mailed Code').click();
    await giveCode(phone, site, newAddress());
    await expect(phone.getByText('This site is by invitation.')).toBeVisible();
  });

  await test.step('an invited supplier is not warned, gets in, and can ask nobody', async () => {
    const email = newAddress();
    const { token } = await site.invite(host, email);
    await site.catchUp();
    await phone.goto(`${site.origin}/assessment/${token}`);
    await expect(phone.getByText('Runs this site')).toBeVisible();
    await expect(phone.getByText(/not been reviewed|Create an Account/)).toHaveCount(0);
    await link(phone, 'Continue with a Mailed Code').click();
    await giveCode(phone, site, email);
    await button(phone, 'Continue').click();
    await button(phone, 'Start Assessment').click();
    await expect(phone.getByText('Access Controls · Question 1 of 4')).toBeVisible();

    const data = {
      targetCompanyName: 'X',
      targetContactName: 'Y',
      targetContactEmail: newAddress(),
    };
    const asked = await phone.request.post(`${site.origin}/api/risk-assessments`, { data });
    expect((await asked.json()).code).toBe('closed_installation');
    await phone.context().clearCookies();
  });

  await test.step('the owner publishes the trust page, with no admin', async () => {
    const { email, companyName, ...body } = companyForm();
    await client.call('PATCH /api/vendors/:vendorId', { params, body });
    await site.upload(host, { category: 'penetration_test', title: 'Report' });
    await owner.goto(`${site.origin}/continue`);
    await giveCode(owner, site, ownerEmail);
    await link(owner, 'Review and Publish').click();
    await button(owner, 'Complete Profile').click();
    await expect(owner.getByText('It is this site’s first page.').first()).toBeVisible();
    await site.catchUp();
  });

  await test.step('a prospect finds it at the first page, and asks for a document', async () => {
    await expect
      .poll(async () => (await phone.request.get(site.origin)).text())
      .toMatch(/<h1[^>]*><bdi>Harbour &amp; Sons/);
    await phone.goto(site.origin);
    await expect(link(phone, 'Request access to Report')).toBeVisible();
    await expectAccessible(phone);
    await link(phone, 'Request access to Report').click();
    await giveCode(phone, site, newAddress());
    await field(phone, 'Your name').fill('Kim Roe');
    await field(phone, 'Company name').fill('Example Bank');
    await button(phone, 'Continue').click();
    await button(phone, 'Send Request').click();
    await expect(phone.getByText('Requested', { exact: true })).toBeVisible();
  });
}

test('one setting makes an empty installation one company’s own', async ({
  page: owner,
  openPage,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(/status of 403/);
  const ownerEmail = newAddress();
  const site = await startSite({ HOST_COMPANY: `Harbour & Sons <${ownerEmail}>` });
  const phone = await openPage({ viewport: { width: 390, height: 844 } });
  try {
    await journey({ site, ownerEmail, owner, phone });
  } finally {
    await Promise.all([owner.close(), phone.close()]);
    await site.stop();
  }
});
