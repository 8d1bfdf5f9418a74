import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { expect, expectAccessible, test } from './support';
import { button, openAs, rowsOf } from './support/exchange';
import { toast } from './support/public';

test('a buyer accepts the NDA, gets a stamped copy, and loses access when it is revoked', async ({
  site,
  page: owner,
  openPage,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(/status of 40[39]/);
  const [supplier, buyer] = [await site.listedCompany(), await site.newCompany()];
  await site.upload(supplier, { category: 'penetration_test', title: 'Report' });
  await site.catchUp();
  const documents = `/dashboard/${supplier.uniqueId}/documents`;
  const wording = 'Show this to <nobody> outside your company.';

  const desktop = owner.viewportSize();
  await owner.setViewportSize({ width: 360, height: 780 });
  await openAs(owner, supplier, `${documents}?tab=nda`);
  await expect(owner.getByRole('tab', { name: 'NDA' })).toBeInViewport({ ratio: 0.95 });
  await owner.setViewportSize(desktop);
  await owner.getByLabel('Wording').fill(wording);
  await button(owner, 'Save NDA').click();
  await expect(toast(owner, 'NDA saved as version 1')).toBeVisible();

  const reader = await openAs(await openPage(), buyer, `/profile/${supplier.uniqueId}`);
  await button(reader, 'Request access to Report').click();
  await expect(reader.getByRole('dialog')).toContainText(wording);
  await button(reader, 'Send Request').click();
  await expect(
    reader.getByRole('alert').filter({ hasText: 'Accept the non-disclosure' }),
  ).toBeVisible();
  await reader.getByLabel('I accept this agreement').check();
  await expectAccessible(reader);
  await button(reader, 'Send Request').click();
  await expect(reader.getByText('Requested', { exact: true })).toBeVisible();

  await owner.reload();
  await expect(rowsOf(owner, 'Acceptances')).toContainText([buyer.email]);
  await expectAccessible(owner);
  await owner.getByRole('tab', { name: 'Access Requests' }).click();
  await owner.getByRole('button', { name: /^Grant:/ }).click();
  await owner.getByLabel('Stamp each copy').check();
  await button(owner.getByRole('alertdialog'), 'Grant').click();
  await expect(rowsOf(owner, 'Access requests')).toContainText([', stamped']);

  await reader.reload();
  await button(reader, 'Read your NDA').click();
  await expect(reader.getByText(wording)).toBeVisible();
  await reader.keyboard.press('Escape');
  const downloading = reader.waitForEvent('download');
  await button(reader, 'Download Report').click();
  const copy = new Uint8Array(await readFile(await (await downloading).path()));
  expect((await extractText(copy)).text[0]).toContain(`Shared in confidence with ${buyer.email}`);

  await owner.getByRole('button', { name: /^Revoke:/ }).click();
  await button(owner.getByRole('alertdialog'), 'Revoke').click();
  await expect(toast(owner, 'Access Revoked')).toBeVisible();
  await button(reader, 'Download Report').click();
  await expect(reader.getByText('The company has withdrawn your access.')).toBeVisible();

  await owner.getByRole('tab', { name: 'Downloads' }).click();
  await expect(rowsOf(owner, 'Downloads')).toHaveText([new RegExp(`${buyer.email}.*Stamped`)]);
  await expectAccessible(owner);
});
