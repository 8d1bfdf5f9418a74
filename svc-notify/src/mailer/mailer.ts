import type { SendMailOptions } from 'nodemailer';
import { domainOf } from './sender';

export interface Mail {
  /** The same at every try, so that a mailbox can tell a second copy from a new mail. */
  id: string;
  to: string;
  /** In place of the name in the sender's address. */
  senderName?: string;
  subject: string;
  text: string;
  html: string;
  /** Someone is waiting for it, so it queues behind no other kind of mail. */
  isAwaited?: boolean;
  /** Where a mail reader's own Unsubscribe button posts (RFC 8058). */
  unsubscribeUrl?: string;
}

export interface Mailer {
  /** Throws `MailRefused` if trying again is pointless. */
  send: (mail: Mail) => Promise<void>;
}

export class MailRefused extends Error {}

// A mail reader would decode `=?…?=` in a company's name into some other text (RFC 2047).
const asHeader = (text: string) => text.replace(/[\p{Cc}\s]+/gu, ' ').replaceAll('=?', '= ?');

export function toMessage(
  { id, to, senderName, subject, text, html, unsubscribeUrl }: Mail,
  from: string,
): SendMailOptions {
  return {
    from: senderName ? { name: asHeader(senderName), address: from.replace(/^.*<|>$/g, '') } : from,
    // As an object it is one address; as a string it would be parsed as a list.
    to: { name: '', address: to },
    subject: asHeader(subject),
    text,
    html,
    messageId: `<${id}@${domainOf(from)}>`,
    textEncoding: 'quoted-printable',
    // Keeps out-of-office replies away (RFC 3834).
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribeUrl && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
