import { Webhook } from 'standardwebhooks';
import { startReceiver } from '../../svc-notify/src/testing/receiver';
import { expect, expectAccessible, signInAs, test } from './support';
import { button, link } from './support/exchange';
import { field } from './support/security';

test('an owner adds a webhook, tests it, resends what failed, and chooses their mail', async ({
  site,
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 400/);
  const [owner, receiver] = [await site.newCompany(), await startReceiver()];
  await signInAs(page, owner);
  await page.goto(`/dashboard/${owner.uniqueId}/settings`);

  await field(page, 'Mail about findings').selectOption('Daily digest');
  await expect(page.getByText('Saved')).toBeVisible();
  const { kinds } = await owner.client.call('GET /api/notifications/preferences');
  expect(kinds).toMatchObject({ findings: 'daily', messages: 'at_once' });

  await link(page, 'Webhooks').click();
  await button(page, 'New Webhook').click();
  await page.getByRole('radio', { name: 'Signed JSON' }).check();
  await page.getByRole('checkbox', { name: 'An assessment has been completed' }).check();
  await field(page, 'Address').fill('ftp://localhost/hook');
  await button(page, 'Add Webhook').click();
  await expect(field(page, 'Address')).toHaveAccessibleDescription(/https/);
  await expect(field(page, 'Address')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await field(page, 'Address').fill(receiver.url);
  await button(page, 'Add Webhook').click();
  const secret = await page.getByText(/^whsec_/).innerText();
  await button(page, 'Done').click();

  await page.getByRole('link', { name: /127.0.0.1/ }).click();
  receiver.answer = () => 500;
  await button(page, 'Send a Test').click();
  const delivery = page.getByRole('row', { name: 'webhook.test' });
  await expect(delivery).toContainText('The receiver answered 500.');
  await expectAccessible(page);
  receiver.answer = () => 204;
  await button(page, 'Resend webhook.test').click();
  await expect(delivery).toContainText('Delivered');

  const [first, { body, headers }] = receiver.calls;
  expect(headers['webhook-id']).toBe(first.headers['webhook-id']);
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });
  receiver.stop();
});
