import { expect, test } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { companyForm } from '../../support/site';
import { button, link, option, region, rowsOf } from './exchange';
import { passAdminGate, signInWithForm, wizardOn } from './wizard';

/** A vendor is listed, found and assessed, through all four slices. */
export async function walkMainJob({ site, openPage, adminCode }) {
  const company = companyForm({ companyName: 'Heron Clinics' });
  const [vendor, admin, visitor, buyer] = await Promise.all([1, 2, 3, 4].map(() => openPage()));
  const buyerAddress = 'risk@otter.test';
  let pdf, editCode;

  await test.step('a vendor creates a profile', async () => {
    const reply = await vendor.goto('/create');
    expect(reply.headers()['content-security-policy']).toMatch(
      /^default-src 'self'; script-src 'self'; style-src 'self' 'nonce-/,
    );

    const wizard = wizardOn(vendor, site);
    await wizard.fillCompany(company);
    await wizard.verifyEmail(company.email);
    await wizard.addPartners(['Example Hosting']);
    await wizard.chooseFrameworks(['ISO 27001']);
    await wizard.answerQuestions((place) => (place < 20 ? 'Yes' : 'Partially'));
    await wizard.press('Continue');
    pdf = await wizard.uploadDocument();
    await wizard.press('Continue');

    editCode = await wizard.readEditCode();
    expect(editCode).toHaveLength(12);
    await expect(vendor.getByText('Pending approval')).toBeVisible();
  });

  await test.step('an admin approves it', async () => {
    await admin.goto('/admin');
    await passAdminGate(admin, adminCode);
    await button(admin, 'Approve Heron Clinics').click();
    await expect(admin.getByText('Profile Approved', { exact: true })).toBeVisible();
  });

  await test.step('a visitor finds it and downloads the PDF', async () => {
    await visitor.goto('/');
    await visitor.getByRole('searchbox').fill('heron');
    await button(visitor, 'Search').click();
    await link(region(visitor, 'Look up a vendor'), 'View Heron Clinics').click();

    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Heron Clinics');
    await expect(visitor.getByRole('img', { name: 'Score 92%, grade A+' })).toBeVisible();
    await expect(region(visitor, 'Achievement Badges')).toContainText('Security Excellence');
    await expect(visitor.getByRole('main')).toContainText('Example Hosting');

    const downloading = visitor.waitForEvent('download');
    await button(visitor, 'Download Information Security Policy').click();
    expect((await readFile(await (await downloading).path())).equals(pdf)).toBe(true);
  });

  await test.step('a second company signs in and sends it an assessment', async () => {
    await buyer.goto('/signin');
    await signInWithForm(
      buyer,
      await site.newCompany({ companyName: 'Otter Bank', email: buyerAddress }),
    );
    await link(buyer, 'New Assessment').click();
    await buyer.getByLabel('Search companies').fill('Heron');
    await button(buyer, 'Select Heron Clinics').click();
    await buyer.getByLabel('Contact name').fill('Sam Doe');
    await button(buyer, 'Review').click();
    await button(buyer, 'Send Assessment').click();
    await expect(rowsOf(buyer)).toContainText(['Invited']);
  });

  await test.step('the vendor follows the mail, signs in with the edit code, and answers', async () => {
    const invitation = await site.mailbox.next(company.email, /http\S+\/assessment\/[\w-]+/);
    expect(invitation.subject).toContain('Otter Bank');

    await vendor.context().clearCookies();
    await vendor.goto(invitation.found);
    await link(vendor, 'Sign In').click();
    await signInWithForm(vendor, { email: company.email, editCode });
    await button(vendor, 'Start Assessment').click();
    await vendor.getByLabel('Move on automatically').uncheck();

    for (let question = 1; question <= 35; question++) {
      await expect(vendor).toHaveURL(new RegExp(`at=${question}$`));
      await expect(vendor.getByRole('radio', { checked: true })).toHaveCount(0);
      await option(vendor, question <= 28 ? 'Yes' : 'No').check();
      await button(vendor, 'Next').click();
    }
    await button(vendor, 'Skip for Now').click();
    await button(vendor, 'Submit Assessment').click();
  });

  await test.step('both see the score and the grade', async () => {
    const result = { name: 'Score 80%, grade B' };
    await expect(vendor.getByRole('img', result)).toBeVisible();

    await buyer.goto(
      (await site.mailbox.next(buyerAddress, /http\S+\/risk-assessment\/\w+/)).found,
    );
    await button(buyer, 'Show Scores').click();
    await expect(buyer.getByRole('img', result)).toBeVisible();
  });
}
