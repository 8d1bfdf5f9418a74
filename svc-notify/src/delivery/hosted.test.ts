import { serviceUnderTest } from '@attestry/service-kit/testing';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { start } from '../start';

const name = '"Acme", <b> & Sons';
let isVendorsDown = false;

const service = serviceUnderTest('notify', start, {
  neighbours: {
    'GET /internal/host-company'() {
      if (isVendorsDown) throw new Error('down');
      return { host: { id: 'h', uniqueId: 'acme', name, logoId: 'logo', isPublished: false } };
    },
  },
});

async function codeMailTo(email) {
  await service.deliver('verification-code.issued', { email, purpose: 'sign_in', code: '123456' });
  const folder = join(service.dataDir, 'mail');
  const mails = await Promise.all(
    readdirSync(folder).map((file) => PostalMime.parse(readFileSync(join(folder, file)))),
  );
  return mails.find(({ to }) => to[0].address === email);
}

test("a closed installation's mail carries its host's name, as text, and its logo", async () => {
  const { from, subject, text, html } = await codeMailTo('sam@example.test');

  expect(from).toEqual({ name, address: 'no-reply@attestry.test' });
  expect(subject).toBe(`Your sign-in code for ${name}`);
  expect(html).toContain('<img src="http://attestry.test/api/logos/logo"');
  expect(html).not.toContain('<b>');
  expect(text + html).not.toContain('Attestry');
});

test('a code goes out under the last known name while svc-vendors is down', async () => {
  await codeMailTo('kim@example.test');
  isVendorsDown = true;
  expect((await codeMailTo('lee@example.test')).from.name).toBe(name);
  isVendorsDown = false;
});

test("a sender's name that the operator has chosen stays", async () => {
  await service.restart({ MAIL_FROM: 'Risk team <risk@acme.test>' });
  expect((await codeMailTo('max@example.test')).from.name).toBe('Risk team');
});
