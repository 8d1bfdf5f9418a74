import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { pngOf } from '../../packages/cli/src/robot/png';
import { unique } from '../support/site';
import { expect, expectAccessible, test } from './support';
import { button, link, openAs, region, rowsOf } from './support/exchange';
import { toast } from './support/public';
import { field } from './support/security';

const phone = { viewport: { width: 390, height: 844 } };
const tab = (page, name) => page.getByRole('tab', { name }).click();

test('a supplier builds its trust page on a desktop, and a prospect gets all of it on a phone', async ({
  site,
  page: owner,
  openPage,
}) => {
  test.slow();
  const supplier = await site.listedCompany();
  const { client, id: vendorId } = supplier;
  const [slug, domain] = [unique('acme-'), `${unique('bank')}.test`];
  const email = `sam@${domain}`;
  for (const title of ['Audit', 'Pen test'])
    await site.upload(supplier, { category: 'penetration_test', title });
  await client.call('PUT /api/nda', { body: { text: 'Tell no one.' } });
  await client.call('POST /api/vendor-partners', {
    body: {
      vendorId,
      partnerName: 'Fjord Hosting',
      isSubprocessor: true,
      location: 'Norway',
      description: 'Runs our servers',
    },
  });
  for (const [question, text] of [
    ['Which zebra holds our data?', 'One in <b>Oslo</b>.'],
    ['What did the okapi test find?', 'Two medium findings.'],
  ]) {
    await client.call('POST /api/answer-library', { body: { question, text } });
  }

  await test.step('the owner publishes answers, a logo and an address, and approves a domain', async () => {
    await openAs(owner, supplier, `/dashboard/${supplier.uniqueId}/trust-page`);
    for (const [word, audience] of [
      ['zebra', 'Anyone'],
      ['okapi', 'Approved readers'],
    ]) {
      await button(owner, 'Publish Answers').click();
      await owner.getByRole('checkbox', { name: word }).check();
      await button(owner, 'Continue with 1').click();
      await owner.getByRole('radio', { name: audience }).check();
      if (word === 'okapi') await expectAccessible(owner);
      await button(owner, 'Publish').click();
      await expect(rowsOf(owner, 'Published answers').filter({ hasText: word })).toBeVisible();
    }

    await tab(owner, 'Logo and Address');
    await owner.getByLabel('Logo file').setInputFiles({
      name: 'logo.png',
      mimeType: 'image/png',
      buffer: pngOf(300, () => [0, 90, 160]),
    });
    await expect(owner.getByText('Waiting for an admin', { exact: true })).toBeVisible();
    await owner.getByLabel('Name in the address').fill(slug);
    await button(owner, 'Save Address').click();
    await expect(toast(owner, 'Address Saved')).toBeVisible();
    await expectAccessible(owner);
    await site.approve(supplier);

    await owner.goto(`/dashboard/${supplier.uniqueId}/documents?tab=domains`);
    await button(owner, 'Add Domain').click();
    await owner.getByLabel('Mail domain', { exact: true }).fill(domain);
    await button(owner, 'Approve Domain').click();
    await expect(rowsOf(owner, 'Approved domains')).toContainText([domain]);
    await site.catchUp();
  });

  const reader = await openPage(phone);
  const answers = region(reader, 'Questions and Answers');
  await test.step('a visitor reads what is public, which is in the HTML, and subscribes', async () => {
    await expect
      .poll(async () => (await reader.request.get(`${site.origin}/profile/${slug}`)).text())
      .toContain('One in &lt;b&gt;Oslo');
    expect(await (await reader.goto(`${site.origin}/profile/${slug}`)).text()).not.toContain(
      'Two medium',
    );
    await expect(reader.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 256);
    await expect(region(reader, 'Subprocessors')).toContainText(
      /Fjord Hosting.*Runs our servers.*Norway/,
    );
    await expectAccessible(reader);
    await answers.getByRole('searchbox').fill('oslo');
    await expect(answers.getByRole('listitem')).toHaveText([/One in <b>Oslo<\/b>/]);

    await button(reader, 'Subscribe').click();
    await reader.getByLabel('Email address').fill(email);
    await button(reader.getByRole('dialog'), 'Subscribe').click();
    await reader.goto((await site.mailbox.next(email, /(http\S+confirm=[\w-]+)/)).found);
    await button(reader, 'Confirm').click();
    await link(reader, 'See the Profile').click();
  });

  await test.step('one request, by a mailed code and under one NDA, opens the rest', async () => {
    await link(reader, 'Request All').click();
    await field(reader, 'Work email').fill(email);
    await button(reader, 'Email Me a Code').click();
    await field(reader, 'Six-digit code').fill(await site.mailbox.nextCode(email));
    await field(reader, 'Your name').fill('Sam Doe');
    await field(reader, 'Company name').fill('Example Bank');
    await button(reader, 'Continue').click();
    await reader.getByLabel('I accept this agreement').check();
    await button(reader, 'Send Request').click();
    await expect(answers).toContainText('Two medium findings.');

    const downloading = reader.waitForEvent('download');
    await button(reader, 'Download All').click();
    const archive = unzipSync(await readFile(await (await downloading).path()));
    expect(Object.keys(archive).sort()).toEqual(['audit.pdf', 'pen-test.pdf']);
  });

  await test.step('an update reaches the subscriber, who leaves with one click', async () => {
    await owner.goto(`/dashboard/${supplier.uniqueId}/trust-page?tab=updates`);
    await button(owner, 'Announce').click();
    await button(owner, 'Post Update').click();
    await reader.goto(
      (await site.mailbox.next(email, /Added Fjord Hosting[^]*?(http\S+leave=[\w-]+)/)).found,
    );
    await expect(reader.getByRole('heading', { name: 'You have unsubscribed' })).toBeVisible();
    expect((await client.call('GET /api/trust-page/subscribers')).total).toBe(0);
  });

  await test.step('the owner shares a document with someone who has not asked', async () => {
    const customer = await site.newCompany();
    await owner.goto(`/dashboard/${supplier.uniqueId}/documents?tab=shares`);
    await button(owner, 'Share Documents').click();
    await owner.getByLabel('Email address').fill(customer.email);
    await owner.getByRole('checkbox', { name: 'Audit' }).check();
    await button(owner, 'Share').click();

    await openAs(
      owner,
      customer,
      (await site.mailbox.next(customer.email, /(http\S+shared=1)/)).found,
    );
    await button(owner, 'Open').click();
    await owner.getByLabel('I accept this agreement').check();
    await button(owner.getByRole('dialog'), 'Open').click();
    await expect(button(owner, 'Download Audit')).toBeVisible();
    await expect(button(owner, 'Request access to Pen test')).toBeVisible();
  });
});
