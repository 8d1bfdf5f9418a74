import { readFile } from 'node:fs/promises';
import { days } from '@attestry/service-kit';
import { adminLogin, expect, expectAccessible, pdfWith, signInAs, test, unique } from './support';
import { passAdminGate } from './support/wizard';

const longName = 'Southern Cross Maritime Navigation, Satellite Telemetry and Port Services ';
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });

const publicProfile = (site, { uniqueId }) =>
  site.visitor().send('GET /api/vendors/:uniqueId', { params: { uniqueId } });

const change = ({ id, client }, body) =>
  client.call('PATCH /api/vendors/:vendorId', { params: { vendorId: id }, body });

async function openAsAdmin(page, site, path) {
  await signInAs(page, await site.admin());
  await page.goto(path);
}

async function giveReason(page, label, reason) {
  await page.getByRole('dialog').getByLabel('Reason').fill(reason);
  await press(page.getByRole('dialog'), label);
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function downloadedBy(page, name) {
  const download = page.waitForEvent('download');
  await press(page, name);
  return readFile(await (await download).path());
}

test('an admin passes the gate, reads a company, approves it and delists it', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of (401|409)/);
  const domain = `${unique('cross')}.test`;
  const company = await site.newCompany({
    companyName: unique(longName),
    email: `sam@${domain}`,
    website: `www.${domain}`,
  });
  const twin = await site.newCompany({ companyName: 'شركة الصليب الجنوبي', email: `al@${domain}` });
  await site.answerProfile(company, (place) => (place % 3 ? 'Yes' : 'Partially'));
  await site.upload(company, { category: 'penetration_test', title: 'Pen test' });
  await site.catchUp();

  await page.goto('/admin');
  await expect(page.getByRole('button', { name: 'Access Admin Panel' })).toBeDisabled();
  await passAdminGate(page, company.editCode);
  await expect(page.getByText('Access Denied', { exact: true })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Invalid admin code. Please try again.');
  await expectAccessible(page);
  await passAdminGate(page, adminLogin.editCode);
  await expect(page.getByRole('heading', { name: 'Admin', exact: true })).toBeFocused();

  await page.getByRole('searchbox').fill(domain);
  await expect(page.getByText('2 profiles')).toBeVisible();
  await expect(rowOf(page, twin.companyName)).toContainText('Domains differ');
  await expect(page.getByRole('row').nth(1)).toContainText(twin.companyName);
  await press(page, 'Maturity');
  await expect(page.getByRole('row').nth(1)).toContainText(company.companyName);
  await expect(page).toHaveURL(/sort=score/);
  await expectAccessible(page);
  await page.getByRole('link', { name: `Review ${company.companyName}` }).click();

  await expect(page.getByRole('region', { name: 'Identity' })).toContainText('Domains match');
  await expect(page.getByRole('region', { name: 'Likely duplicates' })).toContainText(
    twin.companyName,
  );
  await expect(page.getByRole('img', { name: 'Score 83%, grade A' })).toBeVisible();
  expect(String(await downloadedBy(page, 'Download Pen test'))).toMatch(/^%PDF/);
  await press(page, 'Lift Limit');
  await expect(page.getByRole('button', { name: 'Restore Limit' })).toBeVisible();
  await expectAccessible(page);

  await change(company, { description: 'Written after the admin read it.' });
  await press(page, 'Approve');
  await expect(page.getByText('Failed to approve vendor', { exact: true })).toBeVisible();
  await expect(page.getByText('Written after the admin read it.')).toBeVisible();
  expect((await publicProfile(site, company)).status).toBe(404);
  await press(page, 'Approve');
  await expect(page.getByText('Profile Approved', { exact: true })).toBeVisible();
  expect((await publicProfile(site, company)).status).toBe(200);

  await page.getByRole('link', { name: 'Back to Admin' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue(domain);
  await press(page, `Delist ${company.companyName}`);
  await press(page.getByRole('dialog'), 'Delist');
  await expect(page.getByText('Reason is required')).toBeVisible();
  await expectAccessible(page);
  await giveReason(page, 'Delist', 'The certificate is not yours.');
  await expect(rowOf(page, company.companyName)).toContainText('Pending');
  expect((await publicProfile(site, company)).status).toBe(404);
  await site.mailbox.next(company.email, /The certificate is not yours/);

  const stats = await (await site.admin()).call('GET /api/admin/stats');
  await expect(page.getByRole('region', { name: 'Figures' }).getByRole('definition')).toHaveText(
    ['pendingApprovals', 'listedVendors', 'pendingEditRequests', 'openFeedback', 'totalViews'].map(
      (figure) => stats[figure].toLocaleString('en-US'),
    ),
  );
});

test('a profile is sent back, and a change of name is refused or approved', async ({
  page,
  site,
}) => {
  const pending = await site.newCompany();
  await openAsAdmin(page, site, `/admin/vendors/${pending.id}`);
  await press(page, 'Send Back');
  await giveReason(page, 'Send Back', 'Please describe your service.');
  await expect(page.getByText('This is a draft.')).toBeVisible();
  await site.mailbox.next(pending.email, /Please describe your service/);

  const listed = await site.listedCompany();
  const publicName = async () => (await (await publicProfile(site, listed)).json()).companyName;
  await change(listed, { companyName: 'A Famous Bank', website: 'famous-bank.test' });
  await page.goto(`/admin/vendors/${listed.id}`);
  await expect(rowOf(page, 'Company name').getByRole('cell')).toHaveText([
    'Company name',
    listed.companyName,
    'A Famous Bank',
  ]);
  await expectAccessible(page);
  await press(page, 'Refuse Change');
  await giveReason(page, 'Refuse Change', 'That name belongs to another company.');
  expect(await publicName()).toBe(listed.companyName);

  await change(listed, { companyName: 'An Honest Name' });
  await page.reload();
  await press(page, 'Approve Change');
  await expect(page.getByRole('heading', { name: 'An Honest Name' })).toBeVisible();
  expect(await publicName()).toBe('An Honest Name');
});

test('an edit request is rejected, reset, approved and handed over', async ({ page, site }) => {
  const domain = `${unique('co')}.test`;
  const company = await site.listedCompany({ email: `gone@${domain}` });
  const requester = await site.newCompany({ email: `kim@${domain}` });
  await site.visitor().call('POST /api/vendors/:uniqueId/edit-request', {
    params: { uniqueId: company.uniqueId },
    body: {
      requesterName: 'Kim Roe',
      requesterCompany: `${longName}Group`,
      requesterEmail: requester.email,
      reason: 'The person who made this profile has left, and I now look after security. '.repeat(
        4,
      ),
    },
  });
  const path = `/admin?tab=edit-requests&search=${domain}`;
  const row = rowOf(page, 'Kim Roe');

  await openAsAdmin(page, site, path);
  await expect(row).toContainText('Pending');
  await expectAccessible(page);
  await press(row, 'Reject request from Kim Roe');
  await expect(row).toContainText('Rejected');
  await press(row, 'Reset request from Kim Roe');
  await press(row, 'Approve request from Kim Roe');
  await expect(row).toContainText('Owner asked on');
  await expect(row).toContainText('No handover: the owner has 14 days to answer');
  await expect(row.getByRole('button', { name: 'Hand over' })).toBeHidden();

  site.clock.advance(days(14));
  await openAsAdmin(page, site, path);
  await press(row, 'Hand over to Kim Roe');
  await expectAccessible(page);
  await press(page.getByRole('alertdialog'), 'Hand Over');
  await expect(row).toContainText('Handed over');
  const { items } = await (await site.signIn(requester)).call('GET /api/auth/companies');
  expect(items).toContainEqual(expect.objectContaining({ id: company.id, role: 'owner' }));
});

test('feedback is read with its attachment, and moved to closed', async ({ page, site }) => {
  const visitor = site.visitor();
  const title = unique('<b>Search</b> is slow ');
  const bytes = pdfWith(['A screenshot']);
  const attachment = await visitor.call('POST /api/feedback-attachments', {
    body: {},
    file: { name: 'search.pdf', bytes },
  });
  await visitor.call('POST /api/feedback', {
    body: {
      type: 'bug-report',
      title,
      description: 'It takes seconds to answer.',
      email: 'kim@buyer.test',
      bugUrl: '/search?search=cold',
      attachmentId: attachment.id,
      attachmentFilename: attachment.fileName,
    },
  });
  await site.catchUp();
  const row = rowOf(page, title);

  await openAsAdmin(page, site, '/admin');
  await page.getByRole('tab', { name: 'Feedback Management' }).click();
  await page.getByRole('searchbox').fill(title);
  await expect(page).toHaveURL(/tab=feedback&search=/);
  expect(await downloadedBy(page, 'Download search.pdf')).toEqual(Buffer.from(bytes));
  await expectAccessible(page);

  for (const move of ['Start Work', 'Resolve', 'Close']) await press(row, `${move}: ${title}`);
  await expect(row).toContainText('Closed');
  await page.getByLabel('Status').selectOption('Open');
  await expect(page.getByText('No matching items')).toBeVisible();
  await expectAccessible(page);
});
