import { createHash } from 'node:crypto';
import { renderHtml } from '../layout/html-mail';
import { renderText } from '../layout/text-mail';
import { MailRefused, type Mailer } from '../mailer/mailer';
import { addressesOf } from '../messages/audiences';
import type { Message } from '../messages/message';
import type { Notify } from '../service';

type Outcome = 'sent' | 'refused';

interface Cause {
  eventId: string;
  isAwaited: boolean;
}

export interface Sending {
  anySent: boolean;
  /** Failures that are worth another try. */
  errors: unknown[];
}

export function createMailSender({ db, clock, log, call, settings }: Notify, mailer: Mailer) {
  async function send(
    id: string,
    to: string,
    message: Message,
    isAwaited: boolean,
  ): Promise<Outcome> {
    const text = renderText(message, settings.PUBLIC_URL);
    const html = renderHtml(message, settings.PUBLIC_URL);
    const unsubscribeUrl =
      message.unsubscribe && settings.PUBLIC_URL + message.unsubscribe.oneClick;
    try {
      await mailer.send({
        id,
        to,
        subject: message.subject,
        text,
        html,
        isAwaited,
        unsubscribeUrl,
      });
      return 'sent';
    } catch (err) {
      if (!(err instanceof MailRefused)) throw err;
      log.warn({ mailId: id, reason: err.message }, 'A mail was refused, and is not retried');
      return 'refused';
    }
  }

  async function sendOnce(
    { eventId, isAwaited }: Cause,
    to: string,
    message: Message,
  ): Promise<Outcome> {
    const id = createHash('sha256').update(`${eventId} ${to}`).digest('hex').slice(0, 32);
    const earlier = await db('mails').where({ id }).first<{ outcome: Outcome } | undefined>();
    if (earlier) return earlier.outcome;

    const outcome = await send(id, to, message, isAwaited);
    await db('mails').insert({ id, outcome, finishedAt: clock.now() }).onConflict('id').ignore();
    return outcome;
  }

  /** One recipient's failure does not keep the mail from the others. */
  return async function sendMails(cause: Cause, messages: Message[]): Promise<Sending> {
    const errors: unknown[] = [];
    const noteFailure = (error: unknown) => void errors.push(error);

    const byAddress = new Map<string, Message>();
    for (const message of messages) {
      const addresses = message.mail && (await addressesOf(call, message.mail).catch(noteFailure));
      for (const to of addresses ?? []) if (!byAddress.has(to)) byAddress.set(to, message);
    }

    // One by one, or a large team's mails would all queue for a connection ahead of other companies'.
    const outcomes = [];
    for (const [to, message] of byAddress)
      outcomes.push(await sendOnce(cause, to, message).catch(noteFailure));
    return { anySent: outcomes.includes('sent'), errors };
  };
}
