import { expect, expectAccessible, test } from './support';
import { button, link, openAs, region, rowsOf } from './support/exchange';

const fileOf = (name, ...lines) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(lines.join('\n')),
});

const inDays = ({ clock }, count) =>
  new Date(clock.now().getTime() + count * 86_400_000).toISOString().slice(0, 10);

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download;
}

test('a company alone goes from its spreadsheet, through each kind of review, to the programme report', async ({
  site,
  page,
}) => {
  test.setTimeout(180_000);
  const buyer = await site.newCompany();
  const portfolio = `/dashboard/${buyer.uniqueId}/portfolio`;
  await openAs(page, buyer, `${portfolio}/import`);
  await page
    .locator('input[type=file]')
    .setInputFiles(
      fileOf(
        'Suppliers.csv',
        'Vendor,Service,Tier,Data location,Contract end,Notice period,Annual spend,Last reviewed,Outcome',
        `Alder Cloud,Training,low,,${inDays(site, 100)},90 days,120000,2021-03-31,Approved`,
        'Alder Cloud,Hosting,critical,Ireland,,,,,',
        'Birch Mail,Mail,high,,,,900,,',
        'Birch Mail Ltd,Archive,low,,,,,,',
        ...Array.from(
          { length: 20 },
          (_, n) => `Small ${n} ${'Trading '.repeat(n % 10)},Post,low,,,,${n},,`,
        ),
      ),
    );
  await button(page, 'Keep All as Custom Fields').click();
  await expect(page.getByRole('group', { name: 'Ignored columns' })).toBeHidden();
  await button(page, 'Import 23 Suppliers').click();
  await link(page, 'See Your Suppliers').click();
  const [companies, dialog] = [rowsOf(page, 'Companies'), page.getByRole('dialog')];

  await test.step('the register holds the sheet, twenty rows to a screen', async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect(companies.first()).toContainText(/Alder Cloud.*Training\+1Critical/);
    await expect(companies.nth(19)).toBeInViewport({ ratio: 1 });

    await button(page, 'Columns').click();
    await page.getByRole('checkbox', { name: 'Annual spend' }).check();
    await page.keyboard.press('Escape');
    await button(page, 'Annual spend').click();
    await button(page, 'Annual spend').click();
    await expect(companies.first()).toContainText('120,000');
    await expectAccessible(page);

    await page.getByLabel('Select Alder Cloud').check();
    await button(page, 'Start a Campaign').click();
    await expect(page.getByRole('group', { name: 'Suppliers to ask' })).toContainText(
      'Alder Cloud',
    );
    await page.goBack();
  });

  await test.step('a duplicate is merged, and a notice date leads to its agreement', async () => {
    await link(page, 'Birch Mail').click();
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name: 'Merge a duplicate' }).click();
    await dialog.getByRole('radio', { name: 'Birch Mail Ltd' }).check();
    await button(dialog, 'Merge').click();
    await expect(rowsOf(page, 'Services')).toContainText(['Mail', 'Archive']);

    await page.goto(`${portfolio}?tab=today`);
    await link(page, 'Decide Alder Cloud').click();
    const agreements = region(page, 'Agreements');
    await expect(button(agreements, 'We Gave Notice')).toBeInViewport();
    await agreements.locator('input[type=file]').setInputFiles(fileOf('Terms.pdf', '%PDF-1.4'));
    const terms = await downloaded(page, button(agreements, 'Download Terms.pdf'));
    expect(terms.suggestedFilename()).toBe('Terms.pdf');
    await expectAccessible(page);
    await button(agreements, 'We Gave Notice').click();
    await expect(agreements).toContainText('Notice is given');
  });

  async function begin(supplier, source) {
    await page.goto(portfolio);
    await link(page, supplier).click();
    await link(page, 'Record a Review').click();
    await page.getByRole('tab', { name: source }).click();
  }

  await begin('Birch Mail', 'From the past');
  await page.getByLabel('Review date').fill('2021-06-30');
  await page.getByLabel('Decision').selectOption('rejected');
  await page.getByLabel('Score').fill('40');
  await button(page, 'Record Review').click();
  await expect(page.getByText(`Entered by ${buyer.email} from an earlier review`)).toBeVisible();

  await begin('Alder Cloud', 'From documents');
  await button(page, 'Add a Document').click();
  await dialog.locator('input[type=file]').setInputFiles(fileOf('SOC 2.pdf', '%PDF-1.4'));
  await dialog.getByLabel('Type').selectOption('soc2_type2_report');
  await dialog.getByLabel('Exceptions').fill('Two leavers kept their access.');
  await button(dialog, 'Add Document').click();
  await expect(dialog).toBeHidden();
  await page.getByLabel('Questionnaire').selectOption('security_assessment');
  await page.locator('#question-1').getByText('Yes', { exact: true }).click();
  await page.locator('#question-1').getByLabel('SOC 2').check();
  await region(page, 'Conclusion').getByLabel('Decision').selectOption('approved');
  await button(page, 'Record Review').click();
  const file = region(page, 'Supporting documents').getByRole('button', { name: /Download/ });
  expect((await downloaded(page, file)).suggestedFilename()).toBe('SOC 2.pdf');

  await begin('Birch Mail', 'From a workbook');
  await page
    .getByLabel('Filled-in file')
    .setInputFiles(
      fileOf(
        'Birch.csv',
        'Question,Answer',
        'Is the office locked?,Yes',
        'Are backups tested?,No',
        'Are visitors escorted?,',
        'Are laptops encrypted?,We hope so',
      ),
    );
  await expect(region(page, 'Answers found')).toContainText('2 of 4 questions answered');
  await expectAccessible(page);
  await button(page, 'Record Review').click();
  await expect(page.getByText('left out of the score: 2 of 4 questions')).toBeVisible();

  await buyer.client.call('POST /api/risk-assessments/:assessmentId/findings', {
    params: { assessmentId: page.url().split('/').at(-1) },
    body: { title: 'Backups are untested', severity: 'high', owner: 'IT', dueDate: '2099-12-31' },
  });
  await page.goto(`${portfolio}?tab=findings`);
  await expect(rowsOf(page, 'Findings')).toContainText('Birch Mail');
  await page.getByRole('tab', { name: 'Answers' }).click();
  await expect(rowsOf(page, 'Answers')).toContainText('Cites 1 document');
  await button(page, 'Programme Report').click();
  const report = await downloaded(page, button(page, 'Download PDF'));
  expect(report.suggestedFilename()).toMatch(/^Programme report .*\.pdf$/);
});
