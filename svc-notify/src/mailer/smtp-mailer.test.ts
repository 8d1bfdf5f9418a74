import { startFakeSmtp } from '../testing/fake-smtp';
import { from, newMail } from '../testing/mailer-behaviour';
import { MailRefused } from './mailer';
import { createSmtpMailer } from './smtp-mailer';

it.each([
  ['RCPT', '550 no such user', true],
  ['RCPT', '451 try later', false],
  ['RCPT', '530 log in first', false],
  ['MAIL', '553 sender not allowed', false],
])('when %s is answered "%s", final is %s', async (command, reply, isFinal) => {
  const smtp = await startFakeSmtp();
  smtp.replies[command] = reply;
  const error = await createSmtpMailer(smtp.url, from)
    .send(newMail())
    .catch((error) => error);
  await smtp.stop();

  expect(error.message).toContain(reply);
  expect(error instanceof MailRefused).toBe(isFinal);
});
