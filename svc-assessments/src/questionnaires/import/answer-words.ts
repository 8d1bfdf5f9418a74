import type { GivenAnswer } from '@attestry/contracts/assessments';
import { plain } from './text';

const states =
  'met|implemented|compliant|in place|conforms?|conforme|erfullt|umgesetzt|supported|satisfied';

const spellings: [GivenAnswer, RegExp][] = [
  [
    'N/A',
    /^(n ?a|not applicable|does not apply|nicht (zutreffend|anwendbar|relevant)|non applicable|sans objet|no aplica(ble)?|nie dotyczy|n ?v ?t|non applicabile|nao se aplica)$/,
  ],
  ['Yes', new RegExp(`^(yes|y|true|ja|oui|si|sim|tak|ano|kylla|да|はい|是|(fully )?(${states}))$`)],
  [
    'No',
    new RegExp(
      `^(no|n|false|nein|non|nao|nie|nee|nej|nei|ne|ei|нет|いいえ|否|(not|non|nicht|no) ?(${states}))$`,
    ),
  ],
  ['Mostly', new RegExp(`^(mostly|largely|substantially|weitgehend)( (${states}))?$`)],
  [
    'Partially',
    new RegExp(
      `^(partial(ly)?|partly|in part|teilweise|partiel(lement)?|parcial(mente)?|parziale|czesciowo|gedeeltelijk)( (${states}))?$`,
    ),
  ],
];

/** Which of our answers a file's word is, such as "1) Yes", "Met" or "NA". */
export function meaningOf(word: string): GivenAnswer | undefined {
  if (word.length > 60) return undefined;
  const bare = plain(word.replace(/^\s*(\d|[a-z](?=[.)]\s))\s*[.):=–-]\s*/i, ''));
  return spellings.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** What a form shows in a cell that is still to be filled in. */
export const isPlaceholder = (text: string) =>
  /^\W*((please )?(select|choose)( (one|an? \w+|from (the )?(list|drop ?down)|here))?|click (or tap )?here to enter .*|(bitte )?(aus)?wahlen|not answered|unanswered)?\W*$/.test(
    text.normalize('NFD').toLowerCase().replace(/\p{M}/gu, ''),
  ) && !/\p{L}/u.test(text.replace(/[\p{Script=Latin}]/gu, ''));

/** The answers that a cell prints to choose among, as "Yes / No" and "☐ Yes ☒ No" do, and those marked. */
export function promptIn(text: string) {
  if (text.length > 80) return undefined;
  const hasBoxes = /[☐☑☒□■]/.test(text);
  const parts = hasBoxes
    ? text.split(/^\s*[☐☑☒□■]/.test(text) ? /(?=[☐☑☒□■])/ : /(?<=[☐☑☒□■])/)
    : text.replace(/\bn\s?\/\s?a\b/gi, 'NA').split(/[/,;|\n]| or /);
  const options = parts.map((part) => part.replace(/[☐☑☒□■]/g, '').trim()).filter(Boolean);
  const meanings = options.map(meaningOf);
  if (!meanings.includes('Yes') || !meanings.includes('No')) return undefined;
  const marked = parts.filter((part) => /[☑☒■]/.test(part));
  return { options, marked: marked.map((part) => part.replace(/[☑☒■]/g, '').trim()) };
}

/** Such as "No" or "Yes / No", and nothing else. */
export const isBareAnswer = (text: string) =>
  (promptIn(text)?.options ?? [text]).every((word) => meaningOf(word));

/** Anything in a tick column but an empty box or a denial. */
export const isTick = (text: string) => text !== '' && !/^([☐□○0-]|false)$/i.test(text);
