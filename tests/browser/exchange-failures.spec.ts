import { once } from 'node:events';
import { createServer } from 'node:net';
import { addDays } from '@attestry/contracts';
import { expect, expectAccessible, newAddress, test } from './support';
import {
  button,
  describeNewCompany,
  expectSaved,
  link,
  openAs,
  option,
  readAs,
  region,
  rowsOf,
  sentBy,
  startedExchange,
} from './support/exchange';
import { outage, toast } from './support/public';

const day = 86_400_000;
const dateIn = (days) => new Date(Date.now() + days * day).toISOString().slice(0, 10);
const written = (date) =>
  new Date(date).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

test('with mail down, the buyer sees it and the copied link works', async ({
  site,
  page,
  openPage,
}) => {
  const [buyer, supplier] = await Promise.all([site.newCompany(), site.newCompany()]);
  const brokenMail = createServer((socket) => socket.end('421 Down for maintenance\r\n'));
  await once(brokenMail.listen(0, '127.0.0.1'), 'listening');
  await site.restart({ SMTP_URL: `smtp://127.0.0.1:${brokenMail.address().port}` });

  try {
    await site.sendAssessment(buyer, {
      targetCompanyName: 'Acme',
      targetContactName: 'Sam Doe',
      targetContactEmail: supplier.email,
    });
    await expect.poll(async () => (await sentBy(buyer))[0].delivery.status).toBe('failed');
    await openAs(page, buyer, '/risk-assessment');
    await expect(rowsOf(page)).toContainText(['Not delivered']);
    await link(page, 'View').click();
    await expect(page.getByText('The invitation was not delivered')).toBeVisible();
    await expectAccessible(page);

    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Copy Link').click();
    await expect(toast(page, 'Link Copied')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const theirs = await openAs(await openPage(), supplier, copied);
    await expect(button(theirs, 'Start Assessment')).toBeVisible();
    // It may still be reading, which the restart would cut off.
    await theirs.close();
  } finally {
    await site.restart();
    brokenMail.close();
  }

  await button(page, 'Retry').click();
  await expect(toast(page, 'Invitation Sent')).toBeVisible();
  await site.mailbox.next(supplier.email, /\/assessment\//);
  await site.catchUp();
  await page.reload();
  await expect(region(page, 'Invitations').getByRole('listitem').first()).toContainText(
    'Email sent',
  );
});

test('expired at 20 of 35 and extended, it resumes at 20 with the new date', async ({
  site,
  page,
  openPage,
}) => {
  site.clock.set(new Date(Date.now() - 50 * day));
  const { buyer, supplier, path } = await startedExchange(site, 20, { dueDate: dateIn(-40) });
  site.clock.set(new Date(Date.now() + 120_000));
  await site.catchUp();

  const theirs = await openAs(await openPage(), await site.signIn(supplier), path);
  await expect(theirs.getByText('Your answers are kept')).toBeVisible();
  await expect(theirs.getByText('Not answered')).toHaveCount(15);

  await openAs(page, await site.signIn(buyer), path);
  await button(page, 'Extend').click();
  const dueDate = dateIn(14);
  await page.getByLabel('New due date').fill(dueDate);
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Extend').click();
  await expect(region(page, 'Details')).toContainText(`Due${written(dueDate)}`);
  await expect(region(page, 'Details')).toContainText('20/35');

  await theirs.reload();
  await expect(theirs.getByText(`Due ${written(dueDate)}`)).toBeVisible();
  await expect(region(theirs, 'Your progress')).toContainText('20 of 35 answered');
  await expect(theirs.getByText('Encryption · Question 1 of 4')).toBeVisible();
});

test('today is accepted at 23:30, and reads the same in every zone', async ({ site, openPage }) => {
  const buyer = await site.newCompany();
  const date = dateIn(-2);
  const pages = [];

  for (const timezoneId of ['Pacific/Auckland', 'Europe/London', 'America/Los_Angeles']) {
    const offset = new Date(date)
      .toLocaleString('en', { timeZone: timezoneId, timeZoneName: 'longOffset' })
      .match(/GMT(\S*)/)[1];
    const lateEvening = new Date(`${date}T23:30${offset || 'Z'}`);
    const page = await openPage({ timezoneId });
    site.clock.set(lateEvening);
    await page.clock.setFixedTime(lateEvening);

    await openAs(page, buyer, '/risk-assessment/new');
    await describeNewCompany(page, timezoneId, newAddress());
    await expect(page.getByLabel('Due date')).toHaveAttribute('min', date);
    await expect(page.getByLabel('Due date')).toHaveValue(addDays(date, 30));
    await page.getByLabel('Due date').fill(date);
    await button(page, 'Review').click();
    await button(page, 'Send Assessment').click();
    await expect(rowsOf(page).first()).toContainText(timezoneId);
    pages.push(page);
  }

  for (const page of pages) {
    await page.getByRole('combobox', { name: 'Type' }).selectOption('Sent by Me');
    await expect(rowsOf(page)).toContainText(Array(3).fill(`Due ${written(date)}`));
    await expect(rowsOf(page).getByText('Overdue')).toHaveCount(0);
  }
});

test('the second of three contacts fails, and retrying makes no duplicate', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 503/);
  const buyer = await site.newCompany();
  const addresses = [newAddress(), newAddress(), newAddress()];
  await openAs(page, buyer, '/risk-assessment/new');
  await describeNewCompany(page, 'Acme', addresses[0]);
  for (const number of [2, 3]) {
    await button(page, 'Add Another Contact').click();
    await page.getByLabel(`Contact ${number} name`).fill(`Person ${number}`);
    await page.getByLabel(`Contact ${number} email`).fill(addresses[number - 1]);
  }
  await button(page, 'Review').click();
  await expect(page.getByText('Each contact gets an assessment of their own')).toBeVisible();

  // The worst kind of failure: the server has done it, and the reply is lost.
  let invites = 0;
  await page.route('**/invite', async (route) => {
    if (++invites !== 2) return route.continue();
    await route.fetch();
    await outage(route);
  });
  await button(page, 'Send Assessment').click();
  await expect(toast(page, 'Failed to create and send assessment')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Recipients' }).getByRole('listitem')).toHaveText([
    /Sent$/,
    /Not sent$/,
    /Not sent$/,
  ]);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Send the Rest').click();
  await expect(rowsOf(page)).toContainText(addresses.toReversed());
  await expect(rowsOf(page)).toHaveCount(3);
  await site.catchUp();
  for (const address of addresses) expect(await site.mailbox.allTo(address)).toHaveLength(1);
});

test('two tabs lose no answer, and submitting in both gives one result and one mail', async ({
  site,
  page,
  context,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const { buyer, supplier, assessment, path } = await startedExchange(site, 33);
  const tabs = [page, await context.newPage()];
  await openAs(tabs[0], supplier, `${path}?at=34`);
  await tabs[1].goto(`${path}?at=35`);
  const inBoth = (act) => Promise.all(tabs.map(act));

  await inBoth((tab) => tab.getByLabel('Move on automatically').uncheck());
  await inBoth((tab, index) => option(tab, ['Mostly', 'No'][index]).check());
  await inBoth(expectSaved);
  await inBoth((tab) => tab.goto(`${path}?at=review`));
  await inBoth((tab) => expect(button(tab, 'Submit Assessment')).toBeEnabled());
  await inBoth((tab) => button(tab, 'Submit Assessment').click());
  await inBoth((tab) => expect(tab.getByRole('img', { name: 'Score 94%, grade A' })).toBeVisible());

  const { answers } = await readAs(buyer, assessment);
  expect(answers.slice(-2).map(({ value }) => value)).toEqual(['Mostly', 'No']);
  await site.catchUp();
  const mails = await site.mailbox.allTo(buyer.email);
  expect(mails.filter(({ subject }) => subject.includes('has completed'))).toHaveLength(1);
});

test('when the network drops the page says so, and saves on its return', async ({
  site,
  page,
  context,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  const { supplier, assessment, path } = await startedExchange(site, 5);
  await openAs(page, supplier, path);
  await page.getByLabel('Move on automatically').uncheck();

  await context.setOffline(true);
  await option(page, 'Partially').check();
  await button(page, 'Next').click();
  await expect(page.getByText('Data Handling · Question 3 of 4')).toBeVisible();
  await option(page, 'No').check();
  await expect(page.getByText('You are offline')).toBeVisible();
  await expect(page.getByText('holding your changes to 2 questions')).toBeVisible();

  await context.setOffline(false);
  await expectSaved(page);
  await expect(page.getByText('You are offline')).toBeHidden();
  const { answers } = await readAs(supplier, assessment);
  expect(answers.slice(5).map(({ value }) => value)).toEqual(['Partially', 'No']);

  await page.reload();
  await expect(option(page, 'No')).toBeChecked();
  await expect(region(page, 'Your progress')).toContainText('7 of 35 answered');
});
