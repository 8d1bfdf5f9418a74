// Mail readers drop style sheets and block images, so this is one table with inline styles.
import { logoPath } from '@attestry/contracts/catalog';
import type { HostCompany } from '@attestry/contracts/shell';
import type { Wording } from '../messages/message';
import { html } from './html';
import { linesOf } from './text-mail';

export const fontStack = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

const styles = {
  page: `padding:32px 16px;background:#f9f9fb;font:15px/1.55 ${fontStack};color:#17162b`,
  column: 'max-width:560px;margin:0 auto;text-align:left;overflow-wrap:anywhere',
  brand: 'margin:0 0 16px;font-size:17px;font-weight:700;letter-spacing:-.01em;color:#3a2f9f',
  logo: 'margin-right:8px;vertical-align:middle',
  card: 'padding:28px 28px 12px;background:#ffffff;border:1px solid #e5e5ec;border-radius:10px',
  heading: 'margin:0 0 12px;font-size:20px;line-height:1.3;font-weight:600;color:#17162b',
  paragraph: 'margin:0 0 16px;color:#48475c',
  label: 'margin:0 0 4px;font-size:13px;font-weight:600;color:#626176',
  quote: 'margin:0 0 16px;padding:10px 14px;background:#f4f4f7;border-left:3px solid #cdc9f3',
  code: 'margin:0 0 16px;padding:16px;background:#f1f0fc;border-radius:8px;text-align:center;font:600 30px/1.2 ui-monospace,Menlo,Consolas,monospace;letter-spacing:6px',
  button:
    'display:inline-block;padding:11px 20px;background:#3a2f9f;border-radius:8px;color:#ffffff;font-weight:600;text-decoration:none',
  note: 'margin:0 0 16px;padding-top:16px;border-top:1px solid #e5e5ec;font-size:13px;color:#48475c',
  entry: 'font-size:15px;font-weight:600;color:#3a2f9f;text-decoration:none',
  footer: 'margin:16px 0 0;font-size:12px;color:#626176',
};

const paragraph = (text: string) => html`<p style="${styles.paragraph}">${text}</p>`;

const quoted = (label: string, text: string) =>
  html`<p style="${styles.label}">${label}</p>
    <blockquote dir="auto" style="${styles.quote}">
      ${linesOf(text).map((line, index) => [index > 0 && html`<br />`, line])}
    </blockquote>`;

export function renderHtml(wording: Wording, origin: string, host?: HostCompany): string {
  const { subject, summary, quote, code, details = [], entries = [], action, footnote } = wording;
  const url = action && origin + action.path;

  const siteName = host?.name ?? 'Attestry';
  const logo =
    host?.logoId &&
    html`<img src="${origin + logoPath(host.logoId)}" alt="" height="32" style="${styles.logo}" />`;

  const content = [
    html`<h1 style="${styles.heading}">${subject}</h1>`,
    paragraph(summary),
    quote?.text && quoted(quote.label, quote.text),
    code && html`<p style="${styles.code}">${code}</p>`,
    entries.map(
      ({ title, text, link }) =>
        html`<p style="${styles.note}">
          <a href="${origin + link}" style="${styles.entry}">${title}</a><br />${text}
        </p>`,
    ),
    details.map(paragraph),
    action &&
      html`<p style="margin:20px 0">
        <a href="${url}" style="${styles.button}">${action.label}</a>
      </p>`,
    footnote && html`<p style="${styles.note}">${footnote}</p>`,
    wording.unsubscribe &&
      html`<p style="${styles.note}">
        You asked for these updates. <a href="${origin + wording.unsubscribe.page}">Unsubscribe</a>
      </p>`,
  ];

  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;background:#f9f9fb">
        <table role="presentation" width="100%" cellpadding="0" cellspacing="0">
          <tr>
            <td align="center" style="${styles.page}">
              <div style="${styles.column}">
                <p style="${styles.brand}">${logo}${siteName}</p>
                <div style="${styles.card}">${content}</div>
                <p style="${styles.footer}">
                  ${url ? `If the button does not work, open ${url}` : `Sent by ${siteName} at ${origin}`}
                </p>
              </div>
            </td>
          </tr>
        </table>
      </body>
    </html>`;
  return page.markup.replace(/\n\s+/g, '\n');
}
