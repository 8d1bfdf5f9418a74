import { expect, expectAccessible, newAddress, signInAs, test } from './support';
import { button, link } from './support/exchange';
import { field } from './support/security';

test('a buyer asks its critical suppliers, and one answers two customers from a phone', async ({
  site,
  page,
  openPage,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(/status of 409/);
  const [buyer, other] = [await site.listedCompany(), await site.newCompany()];
  const email = newAddress();
  const add = ({ client }, body) => client.call('POST /api/suppliers', { body });
  await add(buyer, { name: 'Harbour & Sons', tier: 'critical', contactEmail: email });
  await add(buyer, { name: 'Quiet Quay', tier: 'critical' });
  await add(buyer, { name: 'Paper Clips', tier: 'low', contactEmail: newAddress() });
  const row = (name) => page.getByRole('row', { name });

  await test.step('the buyer starts it', async () => {
    await signInAs(page, buyer);
    await page.goto(`/dashboard/${buyer.uniqueId}/campaigns`);
    await link(page, 'New Campaign').click();
    await field(page, 'Title').fill('Are you affected by CVE-2021-44228?');
    await button(page, 'Add a Follow-up Question').click();
    await field(page, 'Follow-up question 1').fill('Which version do you run?');
    await button(page, 'Ask 0 Suppliers').click();
    const search = page.getByRole('searchbox');
    await expect(search).toBeFocused();
    await search.fill('quay');
    await button(page, 'Quiet Quay').click();
    await expect(search).toBeFocused();
    await page.keyboard.type('paper\n');
    await expect(button(page, 'Paper Clips')).toBeVisible();
    await field(page, 'Add a group of suppliers').selectOption({ label: 'Critical tier' });
    await expect(page.getByText('1 cannot be mailed.')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Ask 2 Suppliers').click();
    await expect(page.getByText('0 of 2 replied')).toBeVisible();
    await expect(button(page, 'Mailed Within the Hour')).toBeDisabled();
  });

  const phone = await openPage({ viewport: { width: 390, height: 844 } });
  await test.step('the supplier answers, with no account beforehand', async () => {
    const { found: path } = await site.mailbox.next(email, /\/campaign\/\w+/);
    const { id } = await add(other, { name: 'Harbour', contactEmail: email });
    await other.client.call('POST /api/campaigns', {
      body: { title: 'cve-2021-44228', dueDate: '2099-12-31', supplierIds: [id] },
    });

    await phone.goto(path);
    await link(phone, 'Continue with a Mailed Code').click();
    await button(phone, 'Email Me a Code').click();
    await field(phone, 'Six-digit code').fill(await site.mailbox.nextCode(email));
    await field(phone, 'Your name').fill('Sam Doe');
    await button(phone, 'Continue').click();

    await phone.getByRole('radio', { name: 'Affected', exact: true }).check();
    await phone.getByLabel('Which version do you run?').fill('2.14');
    await phone.getByRole('checkbox').check();
    await expectAccessible(phone);
    await button(phone, 'Send to 2 Customers').click();
    await expect(phone.getByText('Sent to 2 customers')).toBeVisible();
  });

  await test.step('the board shows it unasked, and takes a call and a finding', async () => {
    await expect(row('Harbour & Sons')).toContainText('Affected', { timeout: 15_000 });
    await button(page, 'Actions for Quiet Quay').click();
    await page.getByRole('menuitem', { name: 'Enter an answer' }).click();
    await page.getByRole('radio', { name: 'Not affected' }).check();
    await button(page, 'Save Answer').click();
    await expect(page.getByText('2 of 2 replied')).toBeVisible();

    await button(page, 'Actions for Harbour & Sons').click();
    await page.getByRole('menuitem', { name: 'Raise a finding' }).click();
    await button(page, 'Raise Finding').click();
    await expect(link(page, '1 finding')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a stale page keeps what was typed once the campaign is closed', async () => {
    await button(phone, 'Update Answer').click();
    await phone.getByLabel('Note').fill('Patched.');
    await button(page, 'More for this campaign').click();
    await page.getByRole('menuitem', { name: 'Close campaign' }).click();
    await button(page, 'Close Campaign').click();
    await expect(button(page, 'Reopen')).toBeVisible();

    await button(phone, 'Send Answer').click();
    await expect(phone.getByRole('alert')).toContainText('is closed. Nothing was sent.');
    await expect(phone.getByLabel('Note')).toHaveValue('Patched.');
    await button(phone, 'Cancel').click();
    await link(phone, 'Open Findings').click();
    await expect(phone.getByText('Put CVE-2021-44228 right')).toBeVisible();
  });
});

test('a campaign appears in the list that was opened while it was being sent', async ({
  site,
  page,
}) => {
  const buyer = await site.newCompany();
  const body = { name: 'Quiet Quay', tier: 'critical', contactEmail: newAddress() };
  await buyer.client.call('POST /api/suppliers', { body });
  await signInAs(page, buyer);
  await page.goto(`/dashboard/${buyer.uniqueId}/campaigns/new`);
  await field(page, 'Title').fill('Are you affected?');
  await field(page, 'Add a group of suppliers').selectOption({ label: 'Critical tier' });

  let send;
  await page.route('**/api/campaigns', (route) => void (send = () => route.continue()));
  await button(page, 'Ask 1 Supplier').click();
  await expect.poll(() => send).toBeDefined();
  const listed = page.waitForResponse(/api\/campaigns\?/);
  await link(page, 'Cancel').click();
  await button(page, 'Leave').click();
  await listed;
  await send();
  await expect(link(page, 'Are you affected?')).toBeVisible();
  await expect(page).toHaveURL(/campaigns$/);
});
