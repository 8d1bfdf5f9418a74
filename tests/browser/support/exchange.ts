import { expect } from '@playwright/test';
import { signInAs } from './fixtures';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const option = (scope, name) => scope.getByRole('radio', { name, exact: true });

export const rowsOf = (page, table = 'Assessments') =>
  page.getByRole('table', { name: table }).locator('tbody > tr');

export async function openAs(page, person, path) {
  // The last person's page may still be reading, and would be refused under the new sign-in.
  await page.goto('about:blank');
  await signInAs(page, person);
  await page.goto(path);
  return page;
}

export const readAs = ({ client }, { id }) =>
  client.call('GET /api/risk-assessments/:assessmentId', { params: { assessmentId: id } });

export const sentBy = async ({ client }) =>
  (await client.call('GET /api/risk-assessments', { query: { type: 'sent' } })).items;

export const expectSaved = (page) =>
  expect(region(page, 'Your progress')).toContainText('All answers saved');

/** A buyer and a supplier, whose assessment is started with its first `count` answers given. */
export async function startedExchange(site, count, fields = {}) {
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.newCompany()]);
  const assessment = await site.invite(buyer, supplier.email, fields);
  await site.answerAssessment(supplier, assessment.id, (at) => (at < count ? 'Yes' : undefined));
  return { buyer, supplier, assessment, path: `/risk-assessment/${assessment.id}` };
}

/** From the first step of the create flow to its second, with the main contact filled in. */
export async function describeNewCompany(page, companyName, email) {
  await button(page, 'Create for a New Company').click();
  await page.getByLabel('Company name').fill(companyName);
  await page.getByLabel('Contact name').fill('Sam Doe');
  await page.getByLabel('Contact email').fill(email);
}
