import type { Role } from '@attestry/contracts';
import type { EventPayload, EventTypesFor } from '@attestry/contracts/events';
import type { CompanyFacts } from '@attestry/contracts/vendors';

/** A message in short, as the bell and a digest show it. `link` is a path, and has no token. */
export interface Notice {
  title: string;
  text: string;
  link: string;
}

/** What a mail says, all of it plain text. A notification shows the subject and the summary. */
export interface Wording {
  subject: string;
  summary: string;
  /** Someone's own words, set apart from ours. */
  quote?: { label: string; text: string | null };
  code?: string;
  details?: string[];
  /** What a digest sums up, each with its own link. */
  entries?: Notice[];
  /** The one button. `path` is a path in the app. */
  action?: { label: string; path: string };
  footnote?: string;
  /** For a mailing list: the path that a person opens, and the one that a mail reader posts to. */
  unsubscribe?: { page: string; oneClick: string };
}

export type Audience =
  | { address: string }
  /** The account that has verified this address, if there is one. */
  | { accountAt: string }
  | { membersOf: string; atLeast?: Role; accountId?: string; email?: string }
  | 'admins';

/** Someone in more than one audience of an event gets only the first mail and the first bell. */
export interface Message extends Wording {
  /** On a closed installation, for someone who knows the site only by its host's name. */
  hostedSubject?: (hostName: string) => string;
  mail?: Audience;
  bell?: Audience;
  /** Where the notification leads, if not where the button does. Never a link with a token. */
  bellPath?: string;
}

export const noticeOf = ({ subject, summary, bellPath, action }: Message): Notice => ({
  title: subject,
  text: summary,
  link: bellPath ?? action?.path ?? '/dashboard',
});

export const mailAndBell = (audience: Audience) => ({ mail: audience, bell: audience });

/** The mail goes out whether or not the address has an account. */
export const person = (address: string) => ({ mail: { address }, bell: { accountAt: address } });

export type NotifyEvent = EventTypesFor<'notify'>;

export type FindCompany = (vendorId: string) => Promise<CompanyFacts | undefined>;

/** Who is told what, for each of these events. */
export type Messages<Type extends NotifyEvent> = {
  [T in Type]: (event: EventPayload<T>, findCompany: FindCompany) => Message[] | Promise<Message[]>;
};

export type EventsAbout<Subject extends string> = Extract<NotifyEvent, `${Subject}.${string}`>;
