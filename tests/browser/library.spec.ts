import { expect } from '@playwright/test';
import { expectAccessible, test } from './support';
import { button, expectSaved, link, openAs, option, readAs, region } from './support/exchange';
import { signInWithForm } from './support/wizard';

/** A supplier who has answered Otter Bank, with a comment for them and a private file. */
async function answeredOnce(site) {
  const [otter, heron, supplier] = await Promise.all([
    site.newCompany({ companyName: 'Otter Bank' }),
    site.newCompany({ companyName: 'Heron Clinics' }),
    site.newCompany(),
  ]);
  const policy = await site.upload(supplier, {
    category: 'security_policy',
    title: 'Access policy',
    visibility: 'private',
  });
  const first = await site.invite(otter, supplier.email);
  await site.answerAssessment(supplier, first.id, () => 'Yes', {
    comments: { 1: 'As agreed with Otter Bank.' },
    evidence: { 1: [policy.id] },
  });
  return { otter, heron, supplier, first };
}

test('a second request takes five clicks from the mail to submitted, signing in included', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const { heron, supplier } = await answeredOnce(site);
  const second = await site.invite(heron, supplier.email);

  // The first is on the mail's link. The page counts the rest itself.
  let clicks = 1;
  await page.exposeFunction('countClick', () => clicks++);
  await page.addInitScript(() => addEventListener('pointerdown', () => window.countClick(), true));
  await page.goto(`/assessment/${second.token}`);
  await link(page, 'Sign In').click();
  await signInWithForm(page, supplier);

  const earlier = region(page, 'Earlier answers');
  await expect(earlier.getByText(/^Given to Otter Bank, \w+ \d+, \d{4}$/)).toHaveCount(35);
  await expect(earlier.getByLabel('Access policy')).not.toBeChecked();
  await expect(earlier.getByLabel('Include the comment written for Otter Bank')).not.toBeChecked();
  await expectAccessible(page);
  await button(page, 'Confirm 35 Answers').click();
  await expect(region(page, 'Your answers').getByText(/^Given to Otter Bank/)).toHaveCount(35);
  await expectAccessible(page);
  await button(page, 'Submit Assessment').click();
  await expect(page.getByRole('img', { name: 'Score 100%, grade A' })).toBeVisible();
  expect(clicks).toBe(5);

  const theirs = await openAs(
    await openPage(),
    heron,
    `${site.origin}/risk-assessment/${second.id}`,
  );
  await expect(region(theirs, 'Answers').getByRole('listitem')).toHaveCount(35);
  await expect(theirs.getByRole('main')).not.toContainText(/Otter|Access policy/);
});

test('what is ticked carries over, and other wording is only suggested', async ({ site, page }) => {
  test.slow();
  const { heron, supplier } = await answeredOnce(site);
  const { domains } = await heron.client.call('GET /api/questionnaires/:questionnaireId', {
    params: { questionnaireId: 'security_assessment' },
  });
  const [same, other] = domains[0].questions.map(({ question }) => question);
  const questions = [same, `In production: ${other}`].map((question, at) => ({
    id: at + 1,
    question,
  }));
  const { id: questionnaireId } = await heron.client.call('POST /api/questionnaires', {
    body: { name: 'Access', domains: [{ id: 'main', name: 'Main', questions }] },
  });
  await heron.client.call('POST /api/questionnaires/:questionnaireId/publish', {
    params: { questionnaireId },
    body: {},
  });
  const own = await site.invite(heron, supplier.email, { questionnaireId });

  await openAs(page, supplier, `/risk-assessment/${own.id}`);
  await page.getByLabel('Access policy').check();
  await page.getByLabel('Include the comment written for Otter Bank').check();
  await button(page, 'Confirm 1 Answer').click();

  await expect(page.getByText('You answered a similar question')).toBeVisible();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Use This Answer').click();
  await expect(region(page, 'Your progress')).toContainText('2 of 2 answered');
  await expectSaved(page);
  expect((await readAs(supplier, own)).answers).toMatchObject([
    { value: 'Yes', comment: 'As agreed with Otter Bank.', evidence: [{ title: 'Access policy' }] },
    { value: 'Yes', comment: null },
  ]);
});

test('a draft that the library has overtaken says so before it is submitted', async ({
  site,
  page,
}) => {
  const { heron, supplier } = await answeredOnce(site);
  const second = await site.invite(heron, supplier.email);
  await openAs(page, supplier, `/risk-assessment/${second.id}`);
  await button(page, 'Confirm 35 Answers').click();
  await expect(button(page, 'Submit Assessment')).toBeEnabled();

  const query = { search: 'as agreed' };
  const { items } = await supplier.client.call('GET /api/answer-library', { query });
  await supplier.client.call('PATCH /api/answer-library/:libraryAnswerId', {
    params: { libraryAnswerId: items[0].id },
    body: { value: 'No' },
  });

  await button(page, 'Submit Assessment').click();
  await expect(page.getByText('Your library has a newer answer to 1 question')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use the Newer Answer').click();
  await button(page, 'Submit Assessment').click();
  await expect(page.getByRole('img', { name: /^Score 9\d%/ })).toBeVisible();
  expect((await readAs(heron, second)).answers[0].value).toBe('No');
});

test('answers given to a customer fill the profile, once confirmed', async ({ site, page }) => {
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.newCompany()]);
  const audit = await site.upload(supplier, { category: 'soc2_type2_report', title: 'Audit' });
  const { id } = await site.invite(buyer, supplier.email);
  await site.answerAssessment(supplier, id, (at) => (at < 6 ? 'No' : 'Yes'), {
    evidence: { 7: [audit.id] },
  });
  const home = `/dashboard/${supplier.uniqueId}`;

  await openAs(page, supplier, `${home}/complete-profile?section=assessment`);
  await button(page, 'Use Those Answers').click();
  await expectAccessible(page);
  await button(page, 'Confirm 24 Answers').click();
  await expect(page.getByRole('img', { name: 'Score 75%, grade B' })).toBeVisible();
  await expect(button(page, 'Use Those Answers')).toBeHidden();

  await page.goto(home);
  await expect(page.getByText('4% evidence-backed', { exact: true })).toBeVisible();
});

test('a correction reaches the chosen buyer, whose score stays', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const { otter, heron, supplier } = await answeredOnce(site);
  const second = await site.invite(heron, supplier.email);
  await site.answerAssessment(supplier, second.id, () => 'Yes');
  await site.upload(supplier, { category: 'soc2_type2_report', title: 'Audit' });

  await openAs(page, supplier, '/dashboard');
  await link(page.getByRole('navigation', { name: 'Dashboard' }), 'Answer Library').click();
  const answers = page.getByRole('table', { name: 'Answers' }).getByRole('link');
  await expect(answers).toHaveCount(25);
  await expectAccessible(page);
  await page.getByLabel('Search your answers').fill('as agreed');
  await expect(answers).toHaveCount(1);
  await answers.click();

  await button(page, 'Change Answer').click();
  await option(page, 'Partially').check();
  await page.getByRole('dialog').getByLabel('Audit').check();
  await expectAccessible(page);
  await button(page, 'Save').click();

  const dialog = page.getByRole('dialog', { name: 'Send a correction' });
  await expect(dialog.getByRole('checkbox')).toHaveCount(2);
  await button(dialog, 'Send Correction').click();
  await expect(dialog).toContainText('Choose who to tell');
  await dialog.getByLabel('Heron Clinics').check();
  await dialog.getByLabel('Note').fill('Two systems are not covered yet.');
  await expectAccessible(page);
  await button(dialog, 'Send Correction').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row', { name: /Heron Clinics/ })).toContainText('Partially');
  await expect(page.getByRole('row', { name: /Otter Bank/ })).toContainText('Differs');
  await expect(page.getByRole('list', { name: 'Evidence' })).toContainText('Audit');
  await expectAccessible(page);

  const mail = await site.mailbox.next(heron.email, /corrected[^]*?(http\S+\?at=1)/);
  expect(mail.text).toContain('It was Yes and is now Partially');
  expect(mail.text).not.toContain('Otter');
  const theirs = await openAs(await openPage(), heron, mail.found);
  const answer = theirs.locator('#answer-1');
  await expect(answer).toContainText(/Amended .*Was Yes, now\s*Partially\s*Two systems/);
  await expect(theirs.getByText('1 answer amended since it was submitted')).toBeVisible();
  await button(theirs, 'Show Scores').click();
  await expect(theirs.getByRole('img', { name: 'Score 100%, grade A' })).toBeVisible();
  await expect(theirs.getByRole('main')).not.toContainText('Otter');
  await expectAccessible(theirs);

  const bell = async ({ client }) => JSON.stringify(await client.call('GET /api/notifications'));
  await site.catchUp();
  expect(await bell(heron)).toContain('has corrected an answer');
  expect(await bell(otter)).not.toContain('corrected');

  await button(page, 'Delete').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await page.getByLabel('Search your answers').fill('as agreed');
  await expect(page.getByText('No matching answers')).toBeVisible();
});
