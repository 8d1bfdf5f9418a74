import type { MailKind } from '@attestry/contracts/notify';
import { followHost } from '@attestry/service-kit';
import { createHash } from 'node:crypto';
import { renderHtml } from '../layout/html-mail';
import { renderText } from '../layout/text-mail';
import { MailRefused, type Mailer } from '../mailer/mailer';
import { addressesOf } from '../messages/audiences';
import { noticeOf, type Message } from '../messages/message';
import { preferencesAt } from '../preferences/store';
import type { Notify } from '../service';

/** `held` is kept for a digest, or was not wanted. */
type Outcome = 'sent' | 'refused' | 'held';

interface Cause {
  eventId: string;
  isAwaited: boolean;
  /** Set if its readers may hold it back. */
  kind?: MailKind | null;
  aboutVendorIds?: string[];
}

export interface Sending {
  anySent: boolean;
  /** Failures that are worth another try. */
  errors: unknown[];
}

export function createMailSender({ db, clock, log, call, settings }: Notify, mailer: Mailer) {
  const currentHost = followHost(call);
  const isSenderNamed = /\S\s*</.test(settings.MAIL_FROM ?? '');

  async function send(
    id: string,
    to: string,
    message: Message,
    isAwaited: boolean,
  ): Promise<Outcome> {
    const host = await currentHost();
    const wording = {
      ...message,
      subject: (host && message.hostedSubject?.(host.name)) ?? message.subject,
    };
    const text = renderText(wording, settings.PUBLIC_URL, host);
    const html = renderHtml(wording, settings.PUBLIC_URL, host);
    const unsubscribeUrl =
      message.unsubscribe && settings.PUBLIC_URL + message.unsubscribe.oneClick;
    try {
      await mailer.send({
        id,
        to,
        senderName: isSenderNamed ? undefined : host?.name,
        subject: wording.subject,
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

  async function isHeld(id: string, to: string, message: Message, { kind, aboutVendorIds }: Cause) {
    const reader = kind && (await preferencesAt(db, to));
    const choice = (kind && reader && reader.kinds[kind]) ?? 'at_once';
    if (reader && choice === 'daily') {
      const entry = { id, accountId: reader.accountId, aboutVendorIds, createdAt: clock.now() };
      await db('digestEntries')
        .insert({ ...entry, ...noticeOf(message) })
        .onConflict('id')
        .ignore();
    }
    return choice !== 'at_once';
  }

  async function sendOnce(cause: Cause, to: string, message: Message): Promise<Outcome> {
    const id = createHash('sha256').update(`${cause.eventId} ${to}`).digest('hex').slice(0, 32);
    const earlier = await db('mails').where({ id }).first<{ outcome: Outcome } | undefined>();
    if (earlier) return earlier.outcome;

    const outcome = (await isHeld(id, to, message, cause))
      ? 'held'
      : await send(id, to, message, cause.isAwaited);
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

export type SendMails = ReturnType<typeof createMailSender>;
