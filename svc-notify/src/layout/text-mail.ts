import type { HostCompany } from '@attestry/contracts/shell';
import type { Wording } from '../messages/message';

export const linesOf = (text: string) => text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);

const oneLine = (text: string) => linesOf(text).join(' ');

export function renderText(wording: Wording, origin: string, host?: HostCompany): string {
  const { summary, quote, code, details = [], entries = [], action, footnote } = wording;
  const paragraphs = [
    oneLine(summary),
    // Marked on each line, so that nobody's words can pass for ours, or for a code.
    quote?.text && [`${quote.label}:`, ...linesOf(quote.text).map((it) => `> ${it}`)].join('\n'),
    code,
    ...entries.map((it) => `* ${oneLine(it.title)}\n  ${oneLine(it.text)}\n  ${origin}${it.link}`),
    ...details,
    action && `${action.label}:\n${origin}${action.path}`,
    footnote,
    wording.unsubscribe && `Unsubscribe:\n${origin}${wording.unsubscribe.page}`,
    `-- \n${host?.name ?? 'Attestry'}\n${origin}`,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
