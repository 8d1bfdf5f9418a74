import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, newAddress, test } from './support';
import { expectSaved, openAs, option, readAs, rowsOf, startedExchange } from './support/exchange';
import { field, press } from './support/security';

const pane = ({ uniqueId }, name = '') => `/dashboard/${uniqueId}${name && `/${name}`}`;
const heading = (page, name) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible();

test('a colleague is invited, joins, is promoted, and loses access when removed', async ({
  page,
  site,
  openPage,
  consoleErrors,
}) => {
  const [company, email] = [await site.newCompany(), newAddress()];
  await openAs(page, company, pane(company));
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Team', exact: true }).click();
  await expect(rowsOf(page, 'Members')).toContainText(['The only owner']);
  await press(page, 'Invite Colleague');
  await field(page, 'Email address').fill(email);
  await expectAccessible(page);
  await press(page, 'Send Invitation');
  const { found: replaced } = await site.mailbox.next(email, /http\S+\/join\?token=[\w-]+/);
  await press(page, `Resend to ${email}`);
  const { found: link } = await site.mailbox.next(email, /http\S+\/join\?token=[\w-]+/);
  await expectAccessible(page);

  const colleague = await openPage();
  consoleErrors.allow(/status of 40[34]/);
  await colleague.goto(replaced);
  await heading(colleague, 'This Invitation Has Ended');
  await colleague.goto(link);
  await expect(colleague.getByText(`${company.companyName} as a viewer`)).toBeVisible();
  await field(colleague, 'First name').fill('Alex');
  await field(colleague, 'Last name').fill('Roe');
  await field(colleague, 'Password').fill('nine tall herons');
  await expectAccessible(colleague);
  await press(colleague, 'Create Account and Join');
  await expect(colleague).toHaveURL(pane(company));
  await expect(colleague.getByText('View only')).toBeVisible();

  await page.reload();
  await press(page, `Change Role of ${email}`);
  await page.getByRole('radio', { name: /^Editor/ }).check();
  await press(page, 'Save Role');
  await expect(rowsOf(page, 'Members').last()).toContainText('Editor');
  await expectAccessible(page);
  await colleague.goto(pane(company, 'partners'));
  await expect(colleague.getByRole('button', { name: 'Add Partner' })).toBeVisible();

  await press(page, `Remove ${email}`);
  await press(page, 'Remove');
  await expect(rowsOf(page, 'Members')).toHaveCount(1);
  await colleague.getByRole('link', { name: 'Documents', exact: true }).click();
  await heading(colleague, 'You do not belong to a company');
  await expectAccessible(colleague);
  await colleague.getByRole('link', { name: 'Attestry' }).click();
  await colleague.getByRole('link', { name: 'Your Account' }).click();
  await press(colleague, 'Start a Company');
  await expect(colleague.getByText('Unnamed company').first()).toBeVisible();
  await colleague.getByRole('link', { name: 'Home', exact: true }).click();
  await field(colleague, 'What is your company called?').fill('Fresh Start Ltd');
  await press(colleague, 'Save Name');
  await expect(colleague.getByRole('complementary')).toContainText('Fresh Start Ltd');
  await expect(field(colleague, 'What is your company called?')).toBeHidden();
});

test('someone with a company joins a second, switches, and leaves', async ({
  page,
  site,
  context,
  consoleErrors,
}) => {
  const [host, guest] = [await site.newCompany(), await site.newCompany()];
  const { token } = await site.inviteColleague(host, { email: guest.email, role: 'owner' });
  await openAs(page, host, `/join?token=${token}`);
  await press(page, 'Sign Out and Continue');
  await page.getByRole('link', { name: 'Sign In to Accept' }).click();
  await field(page, 'Email address').fill(guest.email);
  await field(page, 'Password').fill(guest.editCode);
  await press(page, 'Sign In');
  await press(page, 'Accept Invitation');
  await expect(page).toHaveURL(pane(host));

  await page.goto(pane(host, 'team'));
  await press(page, 'Invite Colleague');
  await field(page, 'Email address').fill(newAddress());
  const [readingTab, otherTab] = [await context.newPage(), await context.newPage()];
  await readingTab.goto(pane(host, 'team'), { waitUntil: 'networkidle' });
  await otherTab.goto(pane(host));
  await press(otherTab, 'Switch company');
  await otherTab.getByRole('menuitem', { name: guest.companyName }).click();
  await expect(otherTab).toHaveURL(pane(guest));

  // The first tab still shows the host, and must not invite anyone to the other company.
  consoleErrors.allow(/status of 409/);
  await press(page, 'Send Invitation');
  await heading(page, 'This page is for another of your companies');
  expect((await guest.client.call('GET /api/team/invitations')).total).toBe(0);
  // Nor may a tab list the other company's things under the host's name.
  await readingTab.getByRole('link', { name: 'Audit Log' }).click();
  await heading(readingTab, 'This page is for another of your companies');
  await Promise.all([readingTab.close(), otherTab.close()]);

  await press(page.getByRole('main'), 'Switch Company');
  await press(page, 'Leave');
  await press(page, 'Leave Company');
  await expect(page).toHaveURL(pane(guest));
});

test('a viewer reads every pane, and is offered nothing that writes', async ({ page, site }) => {
  const { supplier, path } = await startedExchange(site, 3);
  await site.upload(supplier, { category: 'security_policy', title: 'Our policy' });
  const sent = await site.invite(supplier, newAddress());
  const viewer = await site.addColleague(supplier, { email: newAddress(), role: 'viewer' });
  await openAs(page, viewer, pane(viewer, 'settings'));

  const links = page.getByRole('navigation', { name: /^(Dashboard|Settings)$/ }).getByRole('link');
  await expect(links.filter({ hasText: 'Team' })).toBeVisible();
  const panes = await links.evaluateAll((all) => all.map(({ pathname }) => pathname));
  expect(panes).not.toContain(pane(viewer, 'audit-log'));

  const writes =
    /^(Add|Cancel|Change|Complete|Continue|Create|Decline|Delete|Edit|Extend|Import|Invite|New|Remove|Resend|Save|Send|Start|Submit|Upload)\b/;
  const ownAffairs = /\/(search|settings|api-tokens)$/;
  for (const address of [
    ...panes.filter((href) => !ownAffairs.test(href)),
    path,
    `/risk-assessment/${sent.id}`,
  ]) {
    await page.goto(address, { waitUntil: 'networkidle' });
    const main = page.getByRole('main');
    await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(main.getByText('Loading', { exact: true })).toHaveCount(0);
    const offered = main
      .getByRole('button', { name: writes })
      .or(main.getByRole('link', { name: writes }));
    expect(await offered.allInnerTexts(), address).toEqual([]);
  }
  await page.goto(pane(viewer, 'team'));
  await expect(rowsOf(page, 'Members')).toHaveCount(2);
  await expectAccessible(page);
});

test('colleagues answer one assessment, and choose whose answer stands where they meet', async ({
  page,
  site,
  openPage,
  consoleErrors,
}) => {
  const { supplier, assessment, path } = await startedExchange(site, 0);
  const editor = await site.addColleague(supplier, { email: newAddress(), role: 'editor' });
  const sam = await openAs(page, supplier, `${path}?view=all&at=1`);
  const alex = await openAs(await openPage(), editor, `${path}?view=all&at=1`);
  const answer = (who, id, name) => option(who.locator(`#question-${id}`), name);
  const stored = async () => (await readAs(supplier, assessment)).answers.map(({ value }) => value);
  await expectSaved(alex);
  consoleErrors.allow(/status of 409/);

  await answer(sam, 1, 'Yes').check();
  await expect.poll(stored).toEqual(['Yes']);
  await answer(alex, 1, 'No').check();
  await expect(alex.locator('#question-1').getByRole('alert')).toContainText(
    /A colleague has just changed.*Their answerYes/,
  );
  await expectAccessible(alex);
  await press(alex, 'Keep Theirs');
  await expect(answer(alex, 1, 'Yes')).toBeChecked();

  await answer(alex, 2, 'Mostly').check();
  await answer(alex, 3, 'Mostly').check();
  await expect.poll(stored).toEqual(['Yes', 'Mostly', 'Mostly']);
  await answer(sam, 2, 'No').check();
  await press(sam, 'Keep Mine');
  await expect.poll(stored).toEqual(['Yes', 'No', 'Mostly']);
  await expect(answer(sam, 3, 'Mostly')).toBeChecked();
  await expectSaved(sam);
});

test('a token is made, used and revoked, and the audit log tells of it', async ({
  page,
  site,
  request,
}) => {
  const company = await site.newCompany();
  await openAs(page, company, pane(company, 'api-tokens'));
  await press(page, 'Create Your First Token');
  await field(page, 'Name').fill('Purchasing');
  await page.getByRole('radio', { name: /^Read and write/ }).check();
  await expectAccessible(page);
  await press(page, 'Create Token');
  const token = await page.getByText(/^attestry_/).innerText();
  await expectAccessible(page);
  await press(page, 'Done');

  const addSupplier = () =>
    request.post('/api/suppliers', {
      headers: { authorization: `Bearer ${token}` },
      data: { name: 'Acme Freight' },
    });
  await expect(await addSupplier()).toBeOK();
  await page.reload();
  await expect(rowsOf(page, 'API tokens')).toContainText([`Ends in ${token.slice(-4)}`]);
  await expect(rowsOf(page, 'API tokens')).not.toContainText('Never');
  await expectAccessible(page);
  await press(page, 'Revoke Purchasing');
  await press(page, 'Revoke Token');
  await expect(page.getByText('No tokens yet')).toBeVisible();
  expect((await addSupplier()).status()).toBe(401);

  await site.catchUp();
  await page.getByRole('link', { name: 'Audit Log' }).click();
  const rows = rowsOf(page, 'Audit log');
  await expect(rows.first()).toContainText('Revoke an API token');
  await expectAccessible(page);
  await page.getByLabel('Search the log').fill('purchasing');
  await expect(rows).toHaveCount(3);
  await field(page, 'Kind').selectOption('Changes');
  await expect(rows).toHaveText([/Acme Freight.*Token: Purchasing/]);
  await expect(page).toHaveURL(/search=purchasing&kind=change/);

  const saving = page.waitForEvent('download');
  await press(page, 'Export CSV');
  const lines = (await readFile(await (await saving).path(), 'utf8')).trim().split('\r\n');
  expect(lines).toEqual([
    expect.stringMatching(/^"Time/),
    expect.stringContaining('"Acme Freight"'),
  ]);
});

test('the API reference opens from the tokens pane, and explains a call', async ({
  page,
  site,
  context,
}) => {
  const company = await site.newCompany();
  await openAs(page, company, pane(company, 'api-tokens'));
  const opening = context.waitForEvent('page');
  await page.getByRole('link', { name: 'API reference' }).click();
  const reference = await opening;

  await heading(reference, 'API reference');
  await reference.getByText('Create an assessment, not yet sent').click();
  const call = reference.locator('details[open]');
  await expect(call).toContainText('An editor or an owner. An API token needs write access.');
  await expect(call).toContainText(`curl -X POST '${site.origin}/api/risk-assessments'`);
  await expect(call).toContainText('targetCompanyName string (up to 200 characters)');
  await expectAccessible(reference);
});
