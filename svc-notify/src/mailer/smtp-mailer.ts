import { createTransport, type NodemailerError } from 'nodemailer';
import { MailRefused, toMessage, type Mailer } from './mailer';

/**
 * A 5xx reply to the recipient or the content is final. One to our login or our sender (530 is
 * "log in first") is a setting that an operator can mend, so those mails wait.
 */
const isFinal = ({ responseCode = 0, command }: NodemailerError) =>
  responseCode >= 500 && responseCode !== 530 && (command === 'RCPT TO' || command === 'DATA');

/** `url` is `smtp://` or `smtps://`, with any user and password in it. */
export function createSmtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    dnsTimeout: 10_000,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });

  return {
    async send(mail) {
      await transport.sendMail(toMessage(mail, from)).catch((error: NodemailerError) => {
        throw isFinal(error) ? new MailRefused(error.message) : error;
      });
    },
  };
}
