import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible, test } from './support';
import { button, expectSaved, link, openAs, option, region } from './support/exchange';

const tab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });

async function submitDialog(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function write(scope, text, send = 'Send') {
  await scope.getByLabel('Message').fill(text);
  await button(scope, send).click();
  await expect(scope.getByLabel('Message')).toBeHidden();
}

test('a buyer discusses, returns and decides an assessment, and the supplier answers', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.newCompany()]);
  const { id } = await site.invite(buyer, supplier.email, { targetCompanyName: 'Société Łódź' });
  await site.answerAssessment(supplier, id, (at) => (at < 2 ? 'No' : 'Yes'));
  const path = `/risk-assessment/${id}`;
  const finding = (party, number) => party.getByRole('article', { name: `Finding ${number}` });

  await test.step('the buyer writes on an answer and raises two findings', async () => {
    await openAs(page, buyer, path);
    await expect(page.getByText('To review', { exact: true })).toBeVisible();
    const toJudge = region(page, 'To judge').getByRole('listitem');
    await expect(toJudge).toHaveCount(2);
    await expect(toJudge.first()).toBeInViewport();
    await button(page, 'Step Through').press('Enter');
    await page.keyboard.press('j');
    await expect(toJudge.last()).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await expect(toJudge.first()).toBeFocused();

    await page.getByLabel('Answers to show').selectOption('Gaps only');
    await button(page, 'Discuss question 1').click();
    await write(page, 'Does this cover contractors?');
    await button(page, 'Reply on question 1').click();
    await page.getByLabel('Keep as a private note').check();
    await expectAccessible(page);
    await write(page, 'They were evasive last year.', 'Save Note');

    await button(page, 'Raise a finding on question 1').click();
    await button(page.getByRole('dialog'), 'Raise Finding').click();
    await expect(page.getByText('Title is required')).toBeVisible();
    await page.getByLabel('Title').fill('No second factor');
    await page.getByLabel('Severity').selectOption('High');
    await expectAccessible(page);
    await submitDialog(page, 'Raise Finding');

    // A tab that is pressed at the foot of a short window shows its panel, and no keyboard ring.
    await page.setViewportSize({ width: 1440, height: 500 });
    await page.getByRole('tablist').evaluate((list) => list.scrollIntoView({ block: 'end' }));
    await tab(page, 'Findings').click();
    await expect(button(page, 'Raise a Finding')).toBeInViewport();
    await expect(page.locator('[role=tab]:focus-visible')).toHaveCount(0);
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press('Shift');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.setViewportSize({ width: 1440, height: 900 });
    await button(page, 'Raise a Finding').click();
    await page.getByLabel('Title').fill('No access reviews');
    await submitDialog(page, 'Raise Finding');

    await page.keyboard.press('Control+k');
    await page.keyboard.type('Société');
    const found = (group) => page.getByRole('group', { name: group }).getByRole('option');
    await expect(found('Assessments')).toContainText('To review');
    await found('Findings').filter({ hasText: 'No access reviews' }).click();
    await expect(finding(page, 2)).toBeInViewport();
  });

  await test.step('and returns it', async () => {
    await button(page, 'Return for Changes').click();
    await page.getByLabel('What should they change?').fill('Please look at the first again.');
    await page.getByRole('checkbox', { name: /^1\. / }).check();
    await expectAccessible(page);
    await submitDialog(page, 'Return to Supplier');
    await expect(page.getByText('You are reading revision 1')).toBeVisible();
    await expect(button(page, 'Record Decision')).toBeHidden();
  });

  const theirs = await openAs(await openPage(), supplier, path);
  await test.step('the supplier answers a finding and the thread, and submits again', async () => {
    await expect(theirs.getByText('Please look at the first again.')).toBeVisible();
    await link(theirs, 'See 2 Findings').click();
    await button(finding(theirs, 1), 'Answer').click();
    await write(theirs, 'Rolled out last week.');
    await expect(finding(theirs, 1)).toContainText('Answered');
    await expect(button(theirs, 'Resolve')).toBeHidden();

    await link(theirs, 'Change Your Answers').click();
    await button(theirs, 'Continue').click();
    await expect(theirs.getByText('You are asked to look at this again')).toBeVisible();
    await expect(theirs.getByText('Does this cover contractors?')).toBeVisible();
    await expect(theirs.getByText('evasive')).toBeHidden();
    await button(theirs, 'Reply on question 1').click();
    await write(theirs, 'It does now.');
    await expectAccessible(theirs);
    await option(theirs, 'Yes').check();
    await expectSaved(theirs);
    await button(region(theirs, 'Your progress'), 'Review').click();
    await button(theirs, 'Submit Assessment').click();
    await expect(theirs.getByText('Your answers are submitted')).toBeVisible();
  });

  await test.step('the buyer sees what changed, and settles the findings', async () => {
    await page.reload();
    await tab(page, 'Changes').click();
    await expect(region(page, 'Since revision 1')).toContainText('1 answer changed, 34 unchanged');
    await expect(region(page, 'Since revision 1')).toContainText(/Better.*Before\s*No\s*Now\s*Yes/);
    await expectAccessible(page);

    await tab(page, 'Findings').click();
    await button(finding(page, 1), 'Resolve').click();
    await submitDialog(page, 'Resolve finding');
    await button(finding(page, 2), 'Accept Risk').click();
    await page.getByLabel('Reason').fill('They hold none of our data.');
    await submitDialog(page, 'Accept Risk');
    await expect(finding(page, 1)).toContainText('Resolved the finding');
    await expect(finding(page, 2)).toContainText('Risk accepted until');
    await expectAccessible(page);
  });

  await test.step('and decides, which leaves the first revision readable', async () => {
    await button(page, 'Record Decision').click();
    await button(page.getByRole('dialog'), 'Record Decision').click();
    await expect(page.getByText('Choose a decision')).toBeVisible();
    await option(page, 'Approve with conditions').check();
    await page.getByRole('textbox', { name: 'Conditions' }).fill('Access reviews by June.');
    await page.getByLabel('Reason').fill('The main gap is closed.');
    await expectAccessible(page);
    await submitDialog(page, 'Record Decision');
    await expect(region(page, 'Decision')).toContainText(buyer.email);

    await tab(page, 'History').click();
    await expectAccessible(page);
    await link(page, 'Read Revision 1').click();
    await expect(region(page, 'Result')).toContainText('33 of 35');
    await expect(page.getByText('Revision 1 of 2')).toBeInViewport();
    await link(page, 'Read Revision 2').click();
    await expect(region(page, 'Result')).toContainText('34 of 35');

    await theirs.reload();
    await expect(region(theirs, 'Decision')).toContainText('Access reviews by June.');
    await expect(theirs.getByText('The main gap is closed.')).toBeHidden();
  });

  await test.step('and takes the report out', async () => {
    await button(page, 'Export').click();
    const saved = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: 'PDF report' }).click();
    const file = await saved;
    expect(file.suggestedFilename()).toMatch(/^Société Łódź assessment [\d-]+\.pdf$/);
    expect((await readFile(await file.path())).toString('latin1', 0, 5)).toBe('%PDF-');
  });
});
