import { randomUUID } from 'node:crypto';
import PostalMime from 'postal-mime';

export const from = 'Attestry <no-reply@attestry.test>';

export const newMail = (fields = {}) => ({
  id: randomUUID(),
  to: `${randomUUID()}@example.test`,
  subject: 'Hello',
  text: 'Hello',
  html: '<p>Hello</p>',
  ...fields,
});

/** What every mailer must do. `readRaw` returns the one message that arrived for a mail. */
export function itBehavesAsAMailer(getMailer, readRaw) {
  async function deliver(mail) {
    await getMailer().send(mail);
    return PostalMime.parse(await readRaw(mail));
  }

  it('delivers a text and an HTML part, in any script', async () => {
    const text = `Łódź 報告\n\n123456\n.\nhttps://attestry.test/assessment/${'a'.repeat(100)}`;
    const mail = newMail({ subject: 'Bericht Ü 報告', text, html: '<p>شركة</p>' });
    const received = await deliver(mail);

    expect(received).toMatchObject({
      from: { name: 'Attestry', address: 'no-reply@attestry.test' },
      to: [{ address: mail.to }],
      subject: mail.subject,
      messageId: `<${mail.id}@attestry.test>`,
    });
    expect(received.text.replaceAll('\r', '').trim()).toBe(text);
    expect(received.html.trim()).toBe(mail.html);
  });

  it.each([
    ['Acme\r\nBcc: other@example.test', 'Acme Bcc: other@example.test'],
    ['=?utf-8?Q?Another_name?= asks', '= ?utf-8?Q?Another_name?= asks'],
  ])('keeps the subject %j as text', async (subject, shown) => {
    const received = await deliver(newMail({ subject }));
    expect(received.subject).toBe(shown);
    expect(received.bcc).toBeUndefined();
  });
}
