import { addDays } from '@attestry/contracts';
import { expect, expectAccessible, test } from './support';
import { button, link, openAs, option, region } from './support/exchange';

const inDays = (count) => addDays(new Date().toISOString().slice(0, 10), count);
const scores = (page) => page.getByRole('list', { name: 'Claim and proof' }).getByRole('listitem');

async function save(page) {
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a score falls as the clock passes an expiry, and card, profile and dashboard agree', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const [supplier, buyer] = [await site.listedCompany(), await site.newCompany()];
  await buyer.client.call('POST /api/suppliers', { body: { targetVendorId: supplier.id } });
  await site.upload(supplier, {
    category: 'soc2_type2_report',
    title: 'Audit',
    expiryDate: inDays(8),
  });
  await site.upload(supplier, { category: 'access_control_policy', title: 'Policy' });
  const [visitor, home] = [await openPage(), `/dashboard/${supplier.uniqueId}`];

  async function expectEverywhere(score) {
    await site.catchUp();
    await visitor.goto(`/search?search=${encodeURIComponent(supplier.companyName)}`);
    await expect(visitor.getByRole('main')).toContainText(`A+ 100%${score}% evidence-backed`);
    await link(visitor, `View ${supplier.companyName}`).click();
    await expect(scores(visitor)).toHaveText(['Claimed 100%', `Evidence-backed ${score}%`]);
    await page.goto(`${home}/risk`);
    await expect(
      region(page, 'Current score').getByText(`${score}% evidence-backed`, { exact: true }),
    ).toBeVisible();
  }

  await test.step('the supplier cites two documents', async () => {
    await openAs(page, supplier, `${home}/evidence`);
    await expect(scores(page)).toHaveText(['Claimed 100%', 'Evidence-backed 0%']);
    for (const title of ['Policy', 'Audit']) {
      await button(page, `Choose answers for ${title}`).click();
      await button(page, 'Select all').click();
      if (title === 'Policy') await expectAccessible(page);
      await save(page);
    }
    await expect(page.getByText(/it falls to 17%/)).toBeVisible();
    await expectAccessible(page);
    await expectEverywhere(100);
  });

  await test.step('the report runs out, and both sides hear', async () => {
    site.clock.advance(86_400_000);
    await site.catchUp();
    const warning = await site.mailbox.next(supplier.email, /“Audit” expires in 7 days/);
    expect(warning.text).toContain('is 17% instead of 100%');

    site.clock.advance(9 * 86_400_000);
    await site.signIn(supplier, supplier.client);
    await openAs(page, supplier, home);
    await expectEverywhere(17);
    await site.mailbox.next(buyer.email, /evidence-backed score has fallen from 100% to 17%/);
    await expect(region(page, 'Fix first').getByRole('listitem').first()).toContainText(
      '+4.2 evidence-backed',
    );
  });

  await test.step('Fix first leads to the one answer, which a new report backs', async () => {
    await site.upload(supplier, { category: 'soc2_type2_report', title: 'New audit' });
    await region(page, 'Fix first')
      .getByRole('link', { name: /^Add evidence/ })
      .first()
      .click();
    await page.getByRole('dialog').getByLabel('New audit').check();
    await save(page);
    await expect(scores(page)).toHaveText(['Claimed 100%', 'Evidence-backed 21%']);
  });
});

test('the supplier sees a conflict before submitting, and the buyer sees it and reviews the evidence', async ({
  site,
  page,
  openPage,
}) => {
  test.slow();
  const supplier = await site.listedCompany({}, (at) => (at === 0 ? 'No' : 'Yes'));
  const buyer = await site.newCompany();
  await site.upload(supplier, {
    category: 'penetration_test',
    title: 'Test',
    issueDate: inDays(-800),
  });
  const audit = await site.upload(supplier, { category: 'soc2_type2_report', title: 'Audit' });
  const { id: assessmentId } = await site.invite(buyer, supplier.email);
  const params = { assessmentId };
  await supplier.client.call('PATCH /api/risk-assessments/:assessmentId/start', { params });
  await supplier.client.call('PATCH /api/risk-assessments/:assessmentId/progress', {
    params,
    body: {
      responses: await site.answers('security_assessment', () => 'Yes'),
      evidence: Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((id) => [id, [audit.id]])),
    },
  });
  const checks = (party) =>
    party.getByRole('list', { name: 'Consistency checks' }).getByRole('listitem');
  const shared = ['is 26 months old', 'but 75% on the public profile'];

  const theirs = await openAs(
    await openPage(),
    supplier,
    `/risk-assessment/${assessmentId}?at=review`,
  );
  await expect(checks(theirs)).toContainText([...shared, 'No on your profile']);
  await button(theirs, 'Submit Assessment').click();
  await expect(scores(theirs)).toHaveText(['Claimed 100%', 'Evidence-backed 20%']);

  await openAs(page, buyer, `/risk-assessment/${assessmentId}?tab=evidence`);
  await expect(checks(page)).toHaveText(shared.map((text) => new RegExp(text)));
  await button(page, 'Show Scores').click();
  await expect(scores(page).last()).toHaveText('Accepted by you 0%');
  await button(page, 'Review Audit').click();
  await option(page, 'Accept').check();
  await save(page);
  await expect(scores(page).last()).toHaveText('Accepted by you 20%');
  await expectAccessible(page);

  await button(page, 'Question 31').click();
  await expect(page.locator('#answer-31')).toBeFocused();
});
