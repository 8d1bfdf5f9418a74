import { writeTime } from '@attestry/contracts';
import { createHash } from 'node:crypto';
import { html, Html } from '../layout/html';
import type { SavedMail } from './folder';
import { styles } from './styles';

export interface InboxView {
  key: string;
  page: number;
  pageCount: number;
  mails: SavedMail[];
  open?: SavedMail;
}

/** Nothing loads and nothing runs. Mails are styled by attribute, so those are allowed. */
export const inboxPolicy = [
  "default-src 'none'",
  `style-src 'sha256-${createHash('sha256').update(styles).digest('base64')}'`,
  "style-src-attr 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  'img-src data:',
].join('; ');

const time = (date: string) =>
  !Number.isNaN(Date.parse(date)) && html`<time datetime="${date}">${writeTime(date)}</time>`;

const linkTo = (query: Record<string, string>) => `/inbox?${new URLSearchParams(query).toString()}`;

function list({ key, page, pageCount, mails, open }: InboxView) {
  const pageLink = (to: number, label: string) =>
    to >= 1 && to <= pageCount && html`<a href="${linkTo({ key, page: String(to) })}">${label}</a>`;

  const row = ({ name, subject, to, date }: SavedMail) =>
    html`<li>
      <a
        href="${linkTo({ key, page: String(page), mail: name })}"
        ${name === open?.name && html`aria-current="true"`}
      >
        <strong>${subject}</strong> <span>${to}</span> ${time(date)}
      </a>
    </li>`;

  return html`<nav aria-label="Mails">
    <ul>
      ${mails.map(row)}
    </ul>
    <p class="pages">
      Page ${page} of ${pageCount} ${pageLink(page - 1, 'Newer')} ${pageLink(page + 1, 'Older')}
    </p>
  </nav>`;
}

function reader(mail: SavedMail) {
  // This service wrote the markup, and escaped all text as it did.
  const body = /<body[^>]*>(.*)<\/body>/s.exec(mail.html ?? '')?.[1];
  return html`<main>
    <p class="envelope">To <strong>${mail.to}</strong> · ${time(mail.date)}</p>
    ${body && new Html(body)}
    <details ${!body && 'open'}>
      <summary>Text version</summary>
      <pre>${mail.text}</pre>
    </details>
  </main>`;
}

export const renderInbox = (view: InboxView): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>Local inbox · Attestry</title>
        ${new Html(`<style>${styles}</style>`)}
      </head>
      <body>
        <header>
          <h1>Local inbox</h1>
          <p>Attestry keeps its mail here until SMTP_URL is set. Keep this link private.</p>
          <a href="${linkTo({ key: view.key })}">Check for new mail</a>
          <a href="/">Open Attestry</a>
        </header>
        ${
          view.open
            ? html`<div class="panes">${reader(view.open)} ${list(view)}</div>`
            : html`<main class="empty">No mail yet. Codes and invitations will appear here.</main>`
        }
      </body>
    </html>`.markup;
