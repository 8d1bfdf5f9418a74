import { parseTables } from '@attestry/office';
import { dropdowns, workbookOf } from '@attestry/office/testing';
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, newAddress, test } from './support';
import { button, link, openAs, region } from './support/exchange';

const header = ['ID', 'Question', 'Answer', 'Comment'];
const fileOf = (name, list, rows) => ({
  name,
  mimeType: 'application/zip',
  buffer: workbookOf([
    { name: 'Security', rows: [header, ...rows], after: dropdowns({ 'C2:C5': list }) },
  ]),
});

const lastYear = fileOf('Last year.xlsx', '"Yes,Mostly,No"', [
  ['1', 'Are laptops encrypted?', 'Yes', 'By policy.'],
  ['2', 'Are backups tested every quarter?', 'Yes'],
  ['3', 'Are visitors escorted?', 'Mostly'],
]);
const thisYear = fileOf('This year.xlsx', '"Met,Not met,NA"', [
  ['S-1', '1. Are laptops encrypted? *'],
  ['S-2', 'Do you test your backups each quarter?'],
  ['S-3', 'Are visitors escorted?'],
  ['S-4', 'Do you own a helicopter?'],
]);

const line = (page, reference) => page.getByRole('button', { name: new RegExp(`^${reference}`) });
const expectSaved = (page) => expect(page.getByText('All answers saved')).toBeVisible();

test("a company alone goes from last year's file to this year's download", async ({
  site,
  page,
}) => {
  const supplier = await site.newCompany();
  await openAs(page, supplier, `/dashboard/${supplier.uniqueId}/customer-questionnaires`);

  async function upload(file) {
    await link(page, 'Answer a File').click();
    await page.getByLabel('Customer’s file').setInputFiles(file);
    await expect(page.getByText('in column B; answers in C; comments in D.')).toBeVisible();
    await region(page, 'Customer').getByRole('textbox', { name: 'Customer' }).fill('Alder Bank');
    await button(page, 'Start Answering').click();
  }
  async function finish() {
    await button(page, 'Finish').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Finish and Download').click(),
    ]);
    await expect(page.getByText(/^Finished on/)).toBeVisible();
    return readFile(await download.path());
  }

  await upload(lastYear);
  expect(await finish()).toEqual(lastYear.buffer);
  await link(page.getByRole('main'), 'Customer Files').click();
  await upload(thisYear);

  await button(page, 'Download').click();
  await expect(page.getByText(/^It leaves out 2 drafts/)).toBeVisible();
  await button(page, 'Confirm 1 Draft').click();
  await expect(line(page, 'S-1')).toBeFocused();
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 400 });
  await line(page, 'S-2').click();
  await expect(line(page, 'S-2')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width, height });
  await expect(page.getByRole('group', { name: 'From your library' })).toContainText(
    'Are backups tested every quarter?',
  );
  await expectAccessible(page);
  await line(page, 'S-2').focus();
  await page.keyboard.press('a');
  await page.keyboard.press('Enter');
  await expect(page.getByText('which this file does not offer')).toBeVisible();
  await page.keyboard.press('2');
  await page.keyboard.press('e');
  await page.keyboard.type('=Not on Sundays');
  await expectSaved(page);

  expect(
    parseTables(await finish())[0]
      .rows.slice(1)
      .map(({ cells }) => cells.slice(2)),
  ).toEqual([['Met', 'By policy.'], ['Met'], ['Not met', '=Not on Sundays'], []]);

  await page.goto(`/dashboard/${supplier.uniqueId}/library`);
  await expect(page.getByRole('row', { name: /laptops/ })).toContainText('By policy.');
  await link(page, 'Are backups tested every quarter?').click();
  const holders = region(page, 'Sent in customers’ files');
  await expect(holders).toContainText('Alder Bank');
  await button(page, 'Change Answer').click();
  await page.getByRole('radio', { name: /^No\b/ }).click();
  await button(page, 'Save').click();
  await expect(holders).toContainText('Our answer now: No');
});

test("a colleague's answer is not overwritten, and nothing typed offline is lost", async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409|ERR_INTERNET_DISCONNECTED/);
  const supplier = await site.newCompany();
  const colleague = await site.addColleague(supplier, { email: newAddress(), role: 'editor' });
  await openAs(page, supplier, `/dashboard/${supplier.uniqueId}/customer-questionnaires/new`);
  await link(page, 'Import It First').click();
  await page.getByLabel('Completed questionnaire').setInputFiles(lastYear);
  await button(page, 'Import 3 Answers').click();
  await page
    .getByLabel('Or paste a portal’s questions')
    .fill('Is it locked, day and night?\nIs it alarmed?');
  await button(page, 'Read These Questions').click();
  await region(page, 'Customer').getByRole('textbox', { name: 'Customer' }).fill('Alder Bank');
  await link(page.getByRole('main'), 'Customer Files').click();
  await button(page, 'Stay').click();
  await button(page, 'Start Answering').click();
  const answer = page.getByRole('textbox', { name: 'Answer', exact: true });
  await expect(answer).toBeVisible();

  await page.context().setOffline(true);
  await answer.fill('Yes');
  await expect(page.getByText('1 not saved')).toBeVisible();
  await colleague.client.call(
    'PATCH /api/customer-questionnaires/:customerQuestionnaireId/answers',
    {
      params: { customerQuestionnaireId: page.url().split('/').at(-1) },
      body: { answers: [{ questionId: 1, answer: 'Only at night' }] },
    },
  );
  await page.context().setOffline(false);
  await expect(page.getByText('Only at night')).toBeVisible();
  await button(page, 'Keep Mine').click();
  await expectSaved(page);
  await page.reload();
  await expect(answer).toHaveValue('Yes');

  const { account: assignee } = await supplier.client.call('GET /api/auth/session');
  await supplier.client.call(
    'POST /api/customer-questionnaires/:customerQuestionnaireId/assignments',
    {
      params: { customerQuestionnaireId: page.url().split('/').at(-1) },
      body: { questionIds: [2], assigneeId: assignee.id },
    },
  );
  await page.reload();
  const shown = page.getByRole('listitem').getByText(assignee.email);
  await expect(shown).toHaveAttribute('title', assignee.email);
  expect((await shown.boundingBox()).height, 'an address takes one line').toBeLessThan(24);
});

test("a person's second tab loses nothing that was written in the first", async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const supplier = await site.newCompany();
  await openAs(page, supplier, `/dashboard/${supplier.uniqueId}/customer-questionnaires/new`);
  await link(page, 'Import It First').click();
  await page.getByLabel('Completed questionnaire').setInputFiles(lastYear);
  await button(page, 'Import 3 Answers').click();
  await page.getByLabel('Customer’s file').setInputFiles(thisYear);
  await region(page, 'Customer').getByRole('textbox', { name: 'Customer' }).fill('Alder Bank');
  await button(page, 'Start Answering').click();
  const comment = (tab) => tab.getByRole('textbox', { name: 'Comment' });
  await expect(comment(page)).toHaveValue('By policy.');

  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(comment(second)).toHaveValue('By policy.');
  // It stays behind, as a tab does between two looks for changes.
  const looks = /\?after=/;
  await second.route(looks, () => {});
  async function saving(tab, act) {
    await Promise.all([tab.waitForResponse(/\/answers$/), act()]);
    await expectSaved(tab);
  }

  await saving(page, () => comment(page).fill('Written in the first tab.'));
  await saving(second, () => button(second, 'Not met').click());
  await expect(comment(second)).toHaveValue('Written in the first tab.');

  await saving(page, () => comment(page).fill('Rewritten in the first tab.'));
  await expect(line(page, 'S-1')).toContainText('Not met');
  await second.route(/\/answers$/, async (route) => {
    await second.unroute(looks);
    await route.continue();
  });
  await comment(second).fill('Written in the second tab.');
  await expect(second.getByRole('alert').filter({ hasText: 'in another tab' })).toContainText(
    'The other tab’s commentRewritten in the first tab.',
  );
  await expect(comment(second)).toHaveValue('Written in the second tab.');
  await saving(second, () => button(second, 'Keep This Tab’s').click());
  await page.reload();
  await expect(line(page, 'S-1')).toContainText('Not met Written in the second tab.');
});
