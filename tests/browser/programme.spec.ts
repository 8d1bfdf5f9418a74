import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect, expectAccessible, test, unique } from './support';
import { violationsOn } from './support/accessibility';
import { button, link, openAs, option, region, rowsOf } from './support/exchange';
import { toast } from './support/public';

// The reader is a test dependency of the service that writes the reports.
const { extractText } = createRequire(new URL('../../svc-assessments/', import.meta.url))('unpdf');

const tab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
const select = (scope, name) => scope.getByRole('combobox', { name, exact: true });

async function submitDialog(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** On a phone, scrolls so that the bar's button covers half of a row's. */
async function expectRowsToPassUnderBar(page) {
  const original = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 780 });
  const covering = await button(page, 'Start a Campaign').boundingBox();
  await link(page, 'Assess No Contact').evaluate(
    (it, y) => scrollBy(0, it.getBoundingClientRect().top - y - 15),
    covering.y,
  );
  expect(await violationsOn(page)).toEqual([]);
  await page.setViewportSize(original);
}

async function exported(page, format) {
  await button(page, 'Export').click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: format }).click();
  const file = await saved;
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

const choose = (page, file) =>
  page.getByLabel('Supplier list').setInputFiles({ mimeType: 'text/csv', ...file });

test('an analyst goes from a spreadsheet, through bulk sending and review, to the report', async ({
  site,
  page,
}) => {
  test.setTimeout(300_000);
  const [hosting, payroll] = ['hosting', 'payroll'].map((name) => `${unique(name)}.test`);
  const [buyer, host, bureau] = await Promise.all(
    [{}, { website: hosting }, { website: payroll }].map((fields) => site.newCompany(fields)),
  );
  for (const company of [host, bureau]) {
    await site.approve(company);
    const body = { vendorId: company.id, partnerName: 'Shared Cloud' };
    await company.client.call('POST /api/vendor-partners', { body });
  }
  const list = [
    'Supplier list;;;;;',
    '',
    'WHO;E-mail;Website;Tier;Next review;Spend',
    `Société Hébergée;${host.email};${hosting};Critical;03/04/2099;1`,
    `Müller Lohn;${bureau.email};www.${payroll};critical;;2`,
    'MÜLLER LOHN;;;;;3',
    'No Contact;;;critical;;4',
    'Broken;not an address;;low;;5',
    ...Array.from({ length: 57 }, (_, i) => `Small ${i};sam@small${i}.test;;;;6`),
  ];
  const companies = rowsOf(page, 'Companies');

  await test.step('the import asks what it cannot tell, and names the bad row', async () => {
    await openAs(page, buyer, `/dashboard/${buyer.uniqueId}/portfolio`);
    await link(page, 'Import a Spreadsheet').click();
    await choose(page, { name: 'liste.csv', buffer: Buffer.from(list.join('\r\n'), 'latin1') });
    await expect(page.getByText("Choose the column that holds each company's name")).toBeVisible();
    await select(page, 'Name').selectOption('WHO');
    await expect(page.getByRole('group', { name: 'Ignored columns' })).toHaveText('Ignored:Spend');
    await expect(button(page, 'Answer the Question Above to Import')).toBeDisabled();

    await page.getByRole('radio', { name: /Apr 3, 2099/ }).check();
    await expect(rowsOf(page, 'Rows left out')).toHaveText([/Row 8E-mail"not an address"/]);
    await expectAccessible(page);
    await button(page, 'Import 60 Suppliers').click();
    await expect(page.getByText('60 suppliers added')).toBeVisible();
    await link(page, 'See Your Suppliers').click();
  });

  await test.step('a page opens at its first row, and a supplier leads back to it', async () => {
    await button(page, 'Page 2').click();
    await button(page, 'Page 1').click();
    await expect(link(page, 'Müller Lohn')).toBeInViewport();
    await button(page, 'Page 2').click();
    await link(page, 'Société Hébergée').click();
    await link(page.getByRole('main'), 'My Portfolio').click();
    await expect(companies).toHaveCount(10);
  });

  await test.step('a bulk edit reaches past the first page', async () => {
    await select(page, 'Tier').selectOption('No tier');
    await expect(page.getByText('57 companies')).toBeVisible();
    await page.getByLabel('Select all').check();
    await button(page, 'Select All 57').click();
    await expect(page.getByText('57 selected')).toBeVisible();
    await button(page, 'Edit').click();
    await select(page.getByRole('dialog'), 'Tier').selectOption('Low');
    await submitDialog(page, 'Save');
    await expect(page.getByText('No matching companies')).toBeVisible();
  });

  await test.step('one action sends to the critical tier', async () => {
    await select(page, 'Tier').selectOption('Critical');
    await expect(companies).toContainText(['Müller Lohn', 'No Contact', /Société.*Apr 3, 2099/]);
    await expect(link(page, 'Profile of Müller Lohn')).toHaveAttribute(
      'href',
      `/profile/${bureau.uniqueId}`,
    );
    await page.getByLabel('Select all').check();
    await expectAccessible(page);
    await expectRowsToPassUnderBar(page);
    await button(page, 'Send Assessment').click();
    await expect(page.getByRole('dialog')).toContainText(/1 company will be skipped.*No Contact/);
    await expectAccessible(page);
    await submitDialog(page, 'Send 2 Assessments');
    await expect(companies).toContainText(['Invited', 'None sent', 'Invited']);

    for (const [supplier, gaps] of [
      [host, 2],
      [bureau, 16],
    ]) {
      await site.mailbox.next(supplier.email, /\/assessment\/([\w-]+)/);
      const [{ id }] = (await supplier.client.call('GET /api/risk-assessments')).items;
      await site.answerAssessment(supplier, id, (at) => (at < gaps ? 'No' : 'Yes'));
    }
  });

  await test.step('the overview shows grades, weak domains and the shared partner', async () => {
    await tab(page, 'Overview').click();
    await expect(region(page, 'Grades by tier')).toContainText('A · 1F · 1No grade · 1');
    await expect(rowsOf(page, 'Suppliers by domain')).toContainText([/Müller/, /Société.*50100/]);
    await expect(region(page, 'Concentration')).toContainText(
      'Shared Cloud2 suppliers, 2 critical',
    );
    await expectAccessible(page);

    await tab(page, 'Schedule').click();
    const critical = page.getByRole('group', { name: 'Critical tier' });
    await critical.getByLabel('Review every').selectOption('3 months');
    await critical.getByLabel('Send automatically').check();
    await expectAccessible(page);
    await button(page, 'Save Schedule').click();
    await expect(toast(page, 'Schedule Saved')).toBeVisible();
    await expect(button(page, 'Save Schedule')).toBeDisabled();
    await expect(button(page, 'Save Schedule')).toBeFocused();
  });

  await test.step("the day's list leads to the review, the decision and the report", async () => {
    await tab(page, 'Today').click();
    await expect(rowsOf(page, 'Today')).toContainText(['Answers to review', 'Answers to review']);
    await expectAccessible(page);
    await link(page, 'Review Société Hébergée').click();

    await button(page, 'Raise a finding on question 1').click();
    await page.getByLabel('Title').fill('No second factor');
    await submitDialog(page, 'Raise Finding');
    await button(page, 'Record Decision').click();
    await option(page, 'Approve with conditions').check();
    await page.getByRole('textbox', { name: 'Conditions' }).fill('A second factor by June.');
    await page.getByLabel('Reason').fill('The one gap has a plan.');
    await submitDialog(page, 'Record Decision');

    const { buffer } = await exported(page, 'PDF report');
    const { text } = await extractText(new Uint8Array(buffer), { mergePages: true });
    for (const words of ['Société Hébergée', 'No second factor', 'The one gap has a plan.']) {
      expect(text).toContain(words);
    }
  });

  await test.step('the register records the outcome, and its export imports back', async () => {
    await link(page, 'Today').click();
    await expect(rowsOf(page, 'Today')).toHaveCount(1);
    await expect(tab(page, 'Today')).toHaveText('Today1');
    await tab(page, 'Suppliers').click();
    await select(page, 'Status').selectOption('Approved with conditions');
    await expect(companies).toContainText([/Société.*1 open finding/]);
    await link(page, 'Société Hébergée').click();
    await button(page, 'Edit').click();
    await page.getByLabel('Private notes').fill('=Ask about the exit plan');
    await expectAccessible(page);
    await submitDialog(page, 'Save');
    await expect(region(page, 'Details')).toContainText('=Ask about the exit plan');

    await link(page.getByRole('main'), 'My Portfolio').click();
    await button(page, 'Show All').click();
    const workbook = await exported(page, 'Excel workbook');
    await link(page, 'Import').click();
    await choose(page, workbook);
    await expect(page.getByRole('group', { name: 'Counts' })).toContainText('Unchanged60');
    await expect(button(page, 'Nothing to Import')).toBeDisabled();
  });

  await test.step('three months later the schedule asks again', async () => {
    site.clock.advance(93 * 86_400_000);
    await site.catchUp();
    const client = await site.signIn(buyer);
    const sent = await client.call('GET /api/risk-assessments', { query: { status: 'invited' } });
    expect(sent.items.map(({ targetCompanyName }) => targetCompanyName)).toEqual(['Müller Lohn']);
    // Its earlier answers have still not been reviewed, and the new request does not hide that.
    const { items } = await client.call('GET /api/suppliers', { query: { standing: 'to_review' } });
    expect(items.map(({ name }) => name)).toEqual(['Müller Lohn']);
  });
});
