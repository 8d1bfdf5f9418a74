import { dropdowns, workbookOf } from '@attestry/office/testing';
import { expect } from '@playwright/test';
import { expectAccessible, test } from './support';
import {
  button,
  describeNewCompany,
  expectSaved,
  link,
  openAs,
  option,
  region,
  sentBy,
} from './support/exchange';

const listOf = ({ uniqueId }) => `/dashboard/${uniqueId}/questionnaires`;
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const expectDraftSaved = (page) => expect(page.getByText('All changes saved')).toBeVisible();

async function addQuestion(page, text) {
  await button(page, 'Add Question').click();
  await expect(box(page, 'Question')).toBeFocused();
  await box(page, 'Question').fill(text);
}

async function publish(page, version) {
  await button(page, `Publish Version ${version}`).click();
  await expect(button(region(page, 'Versions'), `Version ${version}`)).toBeVisible();
  await expect(link(page, 'Send')).toBeFocused();
}

test('a buyer writes and sends a questionnaire, and a supplier answers that version', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.newCompany()]);
  let editor;

  await test.step('the buyer writes it', async () => {
    await openAs(page, buyer, listOf(buyer));
    await button(page, 'New Questionnaire').click();
    await box(page, 'Name').fill('Hosting');
    await option(page, 'An empty page').check();
    await button(page, 'Create').click();

    await button(page, 'Add Section').click();
    await addQuestion(page, 'Is a second factor enforced?');
    await page.getByLabel('Must pass').check();
    await addQuestion(page, 'Do you use subprocessors?');
    await page.getByLabel('Weight').fill('3');
    await addQuestion(page, 'Name each subprocessor.');
    await page.getByLabel('Answered with').selectOption('text');
    await page
      .getByLabel('When to ask it')
      .selectOption('Depending on 2. Do you use subprocessors?');
    await addQuestion(page, 'Where is your office?');
    await page.getByLabel('Answered with').selectOption('text');
    await page.getByLabel('Allow N/A').check();

    await button(page, 'Publish Version 1').click();
    await page.getByRole('button', { name: /^3\. Name each/ }).click();
    await expectAccessible(page);
    await button(page, 'Section 1: Name the section').click();
    await page.keyboard.type('Basics');
    await expectDraftSaved(page);
    await page.reload();
    await expect(page.getByLabel('Section name')).toHaveValue('Basics');
    editor = page.url();
  });

  await test.step('tries it, publishes it and sends it', async () => {
    await button(page, 'Preview').click();
    const preview = page.getByRole('dialog');
    await expect(preview.getByText('Is a second factor')).toBeVisible();
    await expect(preview.getByText('Name each subprocessor.')).toBeHidden();
    await option(preview, 'Yes').nth(1).check();
    await expect(preview.getByText('Name each subprocessor.')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await publish(page, 1);
    await link(page, 'Send').click();
    await describeNewCompany(page, 'Acme', supplier.email);
    await expect(page.getByLabel('Questionnaire type').locator(':checked')).toHaveText(
      'Hosting (version 1)',
    );
    await button(page, 'Review').click();
    await button(page, 'Send Assessment').click();
    await expect(page).toHaveURL(/risk-assessment$/);
  });

  await test.step('and then changes it', async () => {
    await page.goto(editor);
    await page.getByRole('button', { name: /^1\. Is a second/ }).click();
    await box(page, 'Question').fill('Are passkeys enforced?');
    await publish(page, 2);
    await link(page.getByRole('main'), 'Questionnaires').click();
    await expect(region(page, 'Your own questionnaires')).toContainText('Version 2');
    await expectAccessible(page);
  });

  const path = `/risk-assessment/${(await sentBy(buyer))[0].id}`;
  await test.step('the supplier answers what was sent', async () => {
    const theirs = await openAs(await openPage(), supplier, path);
    await button(theirs, 'Start Assessment').click();
    await expect(
      theirs.getByRole('heading', { name: 'Is a second factor enforced?' }),
    ).toBeFocused();
    await theirs.getByLabel('Move on automatically').uncheck();
    await expect(
      theirs.getByRole('heading', { name: 'Is a second factor enforced?' }),
    ).toBeVisible();
    await option(theirs, 'No').check();
    await button(theirs, 'Next').click();
    await expect(region(theirs, 'Your progress')).toContainText('1 of 3 answered');
    await option(theirs, 'Yes').check();
    await expect(region(theirs, 'Your progress')).toContainText('2 of 4 answered');
    await button(theirs, 'Next').click();

    await expect(button(theirs, 'Next')).toBeDisabled();
    await theirs.getByLabel('Your answer', { exact: true }).pressSequentially('Mail 4 U ');
    await expectSaved(theirs);
    await theirs.keyboard.type('Ltd');
    await expectAccessible(theirs);
    await button(theirs, 'Next').click();

    await theirs.getByLabel('Your answer', { exact: true }).fill('Nowhere');
    await expectSaved(theirs);
    await theirs.getByLabel('Not applicable').check();
    await theirs.getByLabel('Why does this not apply?').fill('We all work from home.');
    await expectSaved(theirs);
    await theirs.getByLabel('Not applicable').uncheck();
    await expect(theirs.getByLabel('Your answer', { exact: true })).toHaveValue('Nowhere');
    await expectSaved(theirs);
    await theirs.getByLabel('Not applicable').check();
    await expectSaved(theirs);

    await button(region(theirs, 'Your progress'), 'Review').click();
    await expect(theirs.getByText('1 must-pass question without the good answer')).toBeVisible();
    await button(theirs, 'Submit Assessment').click();
    await expect(theirs.getByText('Your answers are submitted')).toBeVisible();
  });

  await test.step('and the buyer reads it, with the failure flagged', async () => {
    await page.goto('/risk-assessment');
    await expect(page.getByText('Must-pass failed')).toBeVisible();
    await page.goto(`/dashboard/${buyer.uniqueId}/portfolio`);
    await expect(page.getByText('Must-pass failed')).toBeVisible();
    await page.goto(path);
    await expect(page.getByText('1 must-pass question failed')).toBeVisible();
    await expect(region(page, 'Result')).toContainText(/75%.*Risk by score alone/);
    await expect(region(page, 'Answers')).toContainText('Mail 4 U Ltd');
    await expect(region(page, 'Answers')).toContainText('We all work from home.');
    await expect(region(page, 'Answers')).not.toContainText('Nowhere');
    await expectAccessible(page);
  });
});

test('a workbook is previewed, corrected and kept as a draft', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 415/);
  const buyer = await site.newCompany();
  const pick = (name, buffer) =>
    page
      .getByLabel('Questionnaire file')
      .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
  await openAs(page, buyer, listOf(buyer));
  await link(page, 'Import a Workbook').click();

  await pick('old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await expect(page.getByText('Save it as .xlsx, .docx or CSV')).toBeVisible();

  const rows = [
    ['Supplier review'],
    ['ID', 'Question', 'Auf Deutsch', 'Answer'],
    ['IAM-1', 'Is access reviewed?', 'Wird der Zugang geprüft?'],
    ['IAM-2', 'Describe your password rules', 'Beschreiben Sie die Regeln'],
    ['© Example. All rights reserved.'],
  ];
  const retired = {
    name: 'Retired',
    state: 'hidden',
    rows: [['Question'], ['Do you have a fax?']],
  };
  await button(page, 'Choose Another File').click();
  await pick(
    'Yearly_review.xlsx',
    workbookOf([{ name: 'Read me', rows: [['Fill it in.']] }, { name: 'Access', rows }, retired]),
  );
  const found = region(page, 'Questions found');
  await expect(found).toContainText('2 questions in 1 section');
  await expect(region(page, 'Rows to check')).toContainText('Access, row 5');
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Column C' }).selectOption('Question');
  await page.getByRole('combobox', { name: 'Row 4' }).selectOption('Left out');
  await expect(found).toContainText('1 question in 1 section');
  await button(page, 'Retired, not read').click();
  await page.getByRole('checkbox', { name: 'Read this sheet' }).check();
  await expect(found).toContainText('2 questions in 2 sections');
  await button(page, 'Create Draft').click();

  await expect(page.getByRole('heading', { name: 'Yearly review' })).toBeVisible();
  await expect(region(page, 'Section 1')).toContainText('IAM-1. Wird der Zugang geprüft?');
  await publish(page, 1);
});

test('an imported workbook is sent, answered in every kind, and scored as its author meant', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.newCompany()]);
  const report = await site.upload(supplier, { category: 'soc2_type2_report', title: 'Audit' });
  const rows = [
    ['ID', 'Question', 'Answer', 'Answer type', 'Weight'],
    ['S-1', 'Are laptops encrypted?', '', '', '2'],
    ['S-2', 'Have you had a data breach?', '', '', '5'],
    ['S-3', 'Where are backups kept?', '', '', '3'],
    ['S-4', 'Staff with access', '', 'Number'],
    ['S-5', 'Date of the last restore'],
    ['S-6', 'Describe your hosting.'],
    ['S-7', 'Your latest audit report', '', 'File'],
  ];
  const after = dropdowns({ 'C2:C3': '"Yes,No"', C4: '"Abroad,Nearby,On site"' });
  const buffer = workbookOf([{ name: 'Security', rows, after }]);

  await openAs(page, buyer, listOf(buyer));
  await link(page, 'Import a Workbook').click();
  await page
    .getByLabel('Questionnaire file')
    .setInputFiles({ name: 'Review.xlsx', buffer, mimeType: 'application/zip' });
  await expect(page.getByText('No may be the good answer to 1 question')).toBeVisible();
  await button(page, 'Tick All').click();
  await button(page, 'Create Draft').click();

  await page.getByRole('button', { name: /^S-3\./ }).click();
  await page.getByLabel('Points for option 1').fill('100');
  await page.getByLabel('Points for option 2').fill('40');
  await page.getByLabel('Flag option 2').check();
  await page.getByLabel('Weight').fill('');
  await page.getByLabel('Weight').pressSequentially('150');
  await expect(page.getByText('It is still 1.')).toBeVisible();
  await page.getByLabel('Weight').fill('3');
  await expectAccessible(page);
  await publish(page, 1);
  const { id } = await site.invite(buyer, supplier.email, {
    questionnaireId: page.url().split('/').at(-1),
  });

  const theirs = await openAs(await openPage(), supplier, `/risk-assessment/${id}?view=all`);
  await button(theirs, 'Start Assessment').click();
  const card = (number) => theirs.locator(`#question-${number}`);
  await option(card(1), 'No').check();
  await option(card(2), 'No').check();
  await option(card(3), 'Nearby').check();
  await card(4).getByLabel('Your answer').fill('1,250');
  await expect(card(4)).toContainText('Not an answer yet');
  await card(4).getByLabel('Your answer').fill('1250');
  await card(5).getByLabel('Your answer').fill('2026-03-04');
  await card(6).getByLabel('Your answer').fill('Two racks.');
  await button(card(7), 'Attach a file').click();
  await theirs.getByRole('dialog').getByRole('checkbox', { name: report.title }).check();
  await theirs.keyboard.press('Escape');
  await expect(region(theirs, 'Your progress')).toContainText('7 of 7 answered');
  await expectSaved(theirs);
  await expectAccessible(theirs);
  await button(region(theirs, 'Your progress'), 'Review').click();
  await button(theirs, 'Submit Assessment').click();
  await expect(theirs.getByText('Your answers are submitted')).toBeVisible();

  await page.goto(`/risk-assessment/${id}`);
  await expect(region(page, 'To judge')).toContainText('Flagged (1)');
  await button(page, 'Show Scores').click();
  // (2 × 0 + 5 × 100 + 3 × 40) / 10
  await expect(page.getByRole('img', { name: /^Score 62%/ })).toBeVisible();
  await expect(region(page, 'Result')).toContainText('1 answer flagged');
  for (const answer of ['Nearby', '1250', 'Two racks.', 'Audit']) {
    await expect(region(page, 'Answers')).toContainText(answer);
  }
});

test('an editor who would overwrite another is asked first', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const buyer = await site.newCompany();
  await openAs(page, buyer, listOf(buyer));
  await button(page, 'New Questionnaire').click();
  await box(page, 'Name').fill('From ours');
  await button(page, 'Create').click();
  await expect(page.getByText('35 questions', { exact: true })).toBeVisible();

  const params = { questionnaireId: page.url().split('/').at(-1) };
  const draft = '/api/questionnaires/:questionnaireId/draft';
  await buyer.client.call(`PUT ${draft}`, { params, body: { name: 'Theirs', domains: [] } });
  await button(region(page, 'Section 1'), 'Delete section').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(page.getByText('This draft has been changed elsewhere')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Replace It with Mine').click();
  await expectDraftSaved(page);
  expect(await buyer.client.call(`GET ${draft}`, { params })).toMatchObject({
    name: 'From ours',
    questionCount: 31,
  });
});
