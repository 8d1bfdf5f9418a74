import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, newAddress, pdfWith, test, unique } from './support';
import {
  button,
  expectSaved,
  link,
  openAs,
  option,
  region,
  rowsOf,
  startedExchange,
} from './support/exchange';
import { toast } from './support/public';
import { signInWithForm } from './support/wizard';

const mixed = Array.from({ length: 35 }, (_, at) => ['Yes', 'Mostly', 'Partially', 'No'][at % 4]);

const pdfFile = (title) => ({
  name: `${title}.pdf`,
  mimeType: 'application/pdf',
  buffer: Buffer.from(pdfWith([title])),
});

test('a buyer sends, the supplier answers, and both read the same mixed answers', async ({
  site,
  page,
  openPage,
}) => {
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.listedCompany()]);
  await site.upload(supplier, { category: 'penetration_test', title: 'Pen test' });
  const comment = '<b>Zoë’s</b> team & "100%"';

  await test.step('the buyer creates and sends', async () => {
    await openAs(page, buyer, '/risk-assessment');
    await expect(page.getByText('No assessments yet')).toBeVisible();
    await link(page, 'New Assessment').click();
    await page.getByLabel('Search companies').fill(supplier.companyName);
    await expect(page.getByRole('list', { name: 'Matching' })).toContainText(supplier.email);
    await expectAccessible(page);
    await button(page, `Select ${supplier.companyName}`).click();

    await button(page, 'Review').click();
    await expect(page.getByText('Contact name is required')).toBeVisible();
    await expect(page.getByLabel('Contact name')).toBeFocused();
    await page.getByLabel('Contact name').fill('Sam Doe');
    await page.getByLabel('Notes').fill('Our yearly review.');
    await page.reload();
    await expect(page.getByLabel('Notes')).toHaveValue('Our yearly review.');
    await expectAccessible(page);
    await button(page, 'Review').click();
    await button(page, 'Send Assessment').click();
    await expect(toast(page, 'Assessment sent successfully')).toBeVisible();
    await expect(rowsOf(page)).toContainText(['Invited']);
  });

  const theirs = await openPage();
  await test.step('the supplier follows the mailed link', async () => {
    const { found } = await site.mailbox.next(supplier.email, /\/assessment\/[\w-]+/);
    await theirs.goto(found);
    await expect(theirs.getByRole('main')).toContainText(buyer.companyName);
    await expect(theirs.getByText('This company has not been reviewed')).toBeVisible();
    await expect(link(theirs, 'Create an Account')).toBeHidden();
    await link(theirs, 'Sign In').click();
    await signInWithForm(theirs, supplier);
    await expect(theirs.getByText('Our yearly review.')).toBeVisible();
    await expectAccessible(theirs);
    await button(theirs, 'Start Assessment').click();
  });

  await test.step('answers, with a comment and evidence', async () => {
    await expect(button(theirs, 'Next')).toBeDisabled();
    await expect(theirs.getByRole('list', { name: 'Sections' })).toContainText('Review (locked)');
    await theirs.getByLabel('Move on automatically').uncheck();
    await button(theirs, 'Add comment').click();
    await theirs.getByRole('textbox', { name: 'Comment' }).fill(comment);
    await button(theirs, 'Attach evidence').click();
    await theirs.getByRole('checkbox', { name: 'Pen test' }).check();
    await theirs.getByLabel('Document file').setInputFiles(pdfFile('Rota'));
    await expect(button(theirs, 'Done')).toBeDisabled();
    await theirs.getByLabel('Category').selectOption('other');
    await button(theirs, 'Upload Document').click();
    await expect(theirs.getByRole('checkbox', { name: 'Rota' })).toBeChecked();
    await expectAccessible(theirs);
    await button(theirs, 'Done').click();
    await option(theirs, 'Yes').check();
    await expectAccessible(theirs);
    await button(theirs, 'Next').click();

    for (let at = 1; at < mixed.length; at++) {
      await expect(theirs).toHaveURL(new RegExp(`at=${at + 1}$`));
      await expect(theirs.getByRole('heading', { level: 2 })).toBeFocused();
      await theirs.keyboard.press(String((at % 4) + 1));
      await theirs.keyboard.press('ArrowRight');
      if (at === 3) await expect(toast(theirs, 'Access Controls assessment saved')).toBeVisible();
    }
    await expectSaved(theirs);
  });

  await test.step('adds a document, reviews and submits', async () => {
    await theirs.getByLabel('Document file').setInputFiles(pdfFile('Diagram'));
    await theirs.getByLabel('Category').selectOption('other');
    await button(theirs, 'Upload Document').click();
    await button(theirs, 'Continue').click();
    await expect(theirs.getByText('3 non-public files for good')).toBeVisible();
    await expect(
      theirs.getByRole('list', { name: 'Files to be shared' }).getByRole('listitem'),
    ).toContainText(['Pen test', 'Rota', 'Diagram']);
    await expectAccessible(theirs);
    await button(theirs, 'Submit Assessment').click();
    await expect(toast(theirs, 'Risk Assessment Complete!')).toBeVisible();
  });

  await test.step('the buyer hears of it by the bell', async () => {
    await site.catchUp();
    await page.getByRole('button', { name: /^Notifications/ }).click();
    await page.getByRole('link', { name: /Unread:.*has completed your assessment/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      `Assessment for ${supplier.companyName}`,
    );
  });

  await button(page, 'Show Scores').click();
  // The buyer reads the gaps first.
  const gapsFirst = mixed.toSorted((a, b) => (a === 'Yes') - (b === 'Yes'));
  for (const party of [page, theirs]) {
    await expect(party.getByRole('img', { name: 'Score 26%, grade F' })).toBeVisible();
    await expect(region(party, 'Result')).toContainText('Maturity: 58%');
    await expect(region(party, 'Answers').getByText(/^(Yes|Mostly|Partially|No)$/)).toHaveText(
      party === page ? gapsFirst : mixed,
    );
    await expect(party.getByText(comment)).toBeVisible();
  }
  await expectAccessible(page);

  for (const title of ['Pen test', 'Rota', 'Diagram']) {
    const downloaded = page.waitForEvent('download');
    await button(page, `Download ${title}`).click();
    expect(await readFile(await (await downloaded).path(), 'latin1')).toContain(title);
  }
});

test('all No, on one page, completes with 0 and F', async ({ site, page }) => {
  const { supplier, assessment, path } = await startedExchange(site, 0);
  await site.answerAssessment(supplier, assessment.id, (at) => (at < 32 ? 'No' : undefined));
  await openAs(page, supplier, path);
  await page.getByLabel('All questions on one page').check();
  await expect(page.getByRole('radiogroup')).toHaveCount(35);
  await option(page.locator('#question-33'), 'No').check();
  await option(page.locator('#question-34'), 'No').check();
  await option(page.locator('#question-35'), 'Not applicable').check();
  await expect(region(page, 'Your progress')).toContainText('Add a reason to save');
  await expectAccessible(page);

  await button(page, 'Review').click();
  await expect(page.getByText('1 question left to answer')).toBeVisible();
  await expect(button(page, 'Submit Assessment')).toBeDisabled();
  await button(page, 'Go to the First').click();
  await option(page.locator('#question-35'), 'No').check();
  await button(page, 'Continue to Documents').click();
  await button(page, 'Skip for Now').click();
  await button(page, 'Submit Assessment').click();

  await expect(page.getByRole('img', { name: 'Score 0%, grade F' })).toBeVisible();
  await link(page.getByRole('main'), 'Risk Assessments').click();
  await expect(rowsOf(page)).toContainText([/35\/35.*F 0%High Risk/]);
});

test('a link leads someone without an account through signup to the questions', async ({
  site,
  page,
}) => {
  const [buyer, stranger] = await Promise.all([site.newCompany(), site.newCompany()]);
  const email = newAddress();
  const { token } = await site.invite(buyer, email, { dueDate: '2099-03-05' });

  await openAs(page, stranger, `/assessment/${token}`);
  await expect(page.getByRole('main')).toContainText(
    `You are signed in as ${stranger.email}, but it was sent to ${email}.`,
  );
  await button(page, 'Sign Out and Continue').click();
  await expect(link(page, 'Create an Account')).toBeVisible();
  await expect(page.getByText('Mar 5, 2099')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Create an Account').click();
  await expect(page.getByLabel('Email address')).toHaveValue(email);
  await page.getByLabel('Country').selectOption('Norway');
  await page.getByLabel('How did you hear about us?').selectOption('Podcast');
  await page.getByRole('main').locator('[type=submit]').click();
  await page.goto((await site.mailbox.next(email, /\/confirm-email\?\S+/)).found);
  const password = `${unique('Nine tall herons ')} 6!`;
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('Confirm password').fill(password);
  await page.getByRole('main').locator('[type=submit]').click();

  await button(page, 'Start Assessment').click();
  await expect(page.getByText('Access Controls · Question 1 of 4')).toBeVisible();
});
