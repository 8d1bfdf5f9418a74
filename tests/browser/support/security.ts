import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expectAccessible } from './accessibility';

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const field = (scope, label) => scope.getByLabel(label, { exact: true });

/** Plays an authenticator app. Each call waits, on the site's clock, for an unused code. */
const authenticator = (site, secret) => () => {
  site.clock.advance(30_000);
  return new TOTP({ secret }).generate({ timestamp: site.clock.now().getTime() });
};

export async function enrol(site, { client, editCode }) {
  const { secret } = await client.call('POST /api/auth/second-factor/setup', {
    body: { editCode },
  });
  const nextCode = authenticator(site, secret);
  await client.call('POST /api/auth/second-factor/confirm', {
    body: { secondFactorCode: nextCode() },
  });
  return nextCode;
}

/** The three steps of the setup, from its password field on. */
export async function setUpOnScreen(page, site, password) {
  await field(page, 'Password').fill(password);
  await press(page, 'Continue');
  const qrCode = page.getByRole('img', { name: /QR code/ });
  await expect.poll(() => qrCode.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expectAccessible(page);

  const nextCode = authenticator(
    site,
    (await page.locator('code').innerText()).replaceAll(' ', ''),
  );
  await field(page, 'Authenticator code').fill(nextCode());
  await press(page, 'Turn On');
  await expect(page.getByText('Save these recovery codes now')).toBeVisible();
  const recoveryCodes = (await page.locator('code').innerText()).split('\n');
  await expectAccessible(page);
  await press(page, 'I Have Saved Them');
  return { nextCode, recoveryCodes };
}

export async function answerPrompt(page, code) {
  const prompt = page.getByRole('dialog', { name: 'Second factor', exact: true });
  await field(prompt, 'Authenticator code').fill(code);
  await press(prompt, 'Verify');
}
