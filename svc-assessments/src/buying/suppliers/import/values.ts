import {
  agreementForm,
  dataKinds,
  scoreField,
  serviceForm,
  supplierForm,
  type Lifecycle,
  type DecisionOutcome,
  type DateOrder,
  type ImportField,
} from '@attestry/contracts/assessments';
import { searchTextOf } from '../../../base/search-text';
import { distinctNames, tidyLine, tidyParagraph } from '../text';
import { isAmbiguous, readDate } from './dates';
import type { TierReader } from './tiers';

/** No `value` for an empty cell. */
export type Outcome<Value = string> =
  { value?: Value; problem?: undefined } | { value?: undefined; problem: string };

export interface Conventions {
  dateOrder?: DateOrder;
  readTier: TierReader;
  /** It may give the unit, as "Notice (days)" does. */
  header: string;
}

export const spreadsheetError = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NULL!|NUM!|SPILL!)$/;
const freeText: ImportField[] = [
  'name',
  'contactName',
  'service',
  'owner',
  'notes',
  'serviceOwner',
  'agreement',
];

export const saysNothing = (text: string) =>
  /^(?:[-–—?]+|n\/?a|tb[cd]|unknown|not applicable)$/i.test(text);

export const quoted = (text: string) =>
  `"${text.length > 60 ? `${[...text].slice(0, 60).join('')}…` : text}"`;

function tierOf(text: string, readTier: TierReader): Outcome {
  const value = readTier(text);
  if (value === 'none') return {};
  return value
    ? { value }
    : {
        problem: `${quoted(text)} is not a tier. Use critical, high, medium or low, or say which it means.`,
      };
}

export function dateOf(text: string, order: DateOrder | undefined): Outcome {
  const reading = readDate(text);
  if (!order && isAmbiguous(reading)) {
    return {
      problem: `${quoted(text)} is ambiguous: it could be ${reading.day_first} or ${reading.month_first}. Say whether the day or the month comes first (dateOrder).`,
    };
  }
  // A date that can be read only one way is read that way, whatever the others are.
  const value = (order && reading[order]) ?? reading.day_first ?? reading.month_first;
  return value && value >= '1900'
    ? { value }
    : { problem: `${quoted(text)} is not a date. Write it as YYYY-MM-DD.` };
}

const decisionWords: [DecisionOutcome, RegExp][] = [
  [
    'approved_with_conditions',
    /^(?:(?:approved|accepted|pass(?:ed)?) with conditions?|conditional(?:ly)?(?: (?:approved|approval|pass))?)$/,
  ],
  ['approved', /^(?:approved?|accepted|pass(?:ed)?|freigegeben|approuvé)$/],
  ['rejected', /^(?:reject(?:ed)?|not approved|fail(?:ed)?|abgelehnt|refusé)$/],
];

function decisionOf(text: string): Outcome {
  const words = text
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
  if (/^(?:n ?a|none|pending|in progress|not (?:yet )?(?:reviewed|assessed))$/.test(words))
    return {};
  const value = decisionWords.find(([, pattern]) => pattern.test(words))?.[0];
  return value
    ? { value }
    : {
        problem: `${quoted(text)} is not a decision. Use approved, approved with conditions or rejected.`,
      };
}

function scoreOf(text: string): Outcome {
  const digits = /^(\d{1,3}(?:[.,]\d+)?) ?%?$/.exec(text)?.[1]?.replace(',', '.');
  const { data } = scoreField.safeParse(Math.round(Number(digits)));
  return data === undefined
    ? { problem: `${quoted(text)} is not a score from 0 to 100.` }
    : { value: String(data) };
}

const stageWords: [Lifecycle, RegExp][] = [
  ['proposed', /^(?:proposed|prospect(?:ive)?|candidate|onboarding|planned|evaluating|geplant)$/],
  ['active', /^(?:active|live|current|in use|onboarded|aktiv|actif|activo)$/],
  [
    'offboarded',
    /^(?:off-?boarded|terminated|inactive|retired|exited|former|ended|inaktiv|beendet)$/,
  ],
];

function stageOf(text: string): Outcome {
  const word = searchTextOf(text).replace(/\.$/, '');
  const value = stageWords.find(([, pattern]) => pattern.test(word))?.[0];
  return value
    ? { value }
    : { problem: `${quoted(text)} is not a stage. Use proposed, active or offboarded.` };
}

export function yesOrNo(text: string) {
  const word = searchTextOf(text);
  if (/^(?:y|yes|true|ja|wahr|oui|vrai|si|✓|✔)$/.test(word)) return true;
  return /^(?:n|no|false|nein|falsch|non|faux)$/.test(word) ? false : undefined;
}

function signedOf(text: string): Outcome {
  const word = text.replace(/^(?:signed|in place)$/i, 'yes').replace(/^(?:not |un)signed$/i, 'no');
  const value = yesOrNo(word);
  return value === undefined
    ? { problem: `${quoted(text)} is neither yes nor no.` }
    : { value: String(value) };
}

const units: [RegExp, number, 'days' | 'months'][] = [
  [/\b(?:d|days?|tagen?|jours?|dias?)\b/, 1, 'days'],
  [/\b(?:w|weeks?|wochen?)\b/, 7, 'days'],
  [/\b(?:m|mo|mths?|months?|monate?|mois|mes(?:es)?)\b/, 1, 'months'],
  [/\b(?:y|yrs?|years?|jahre?|ans?)\b/, 12, 'months'],
];

/** A length of time, whose unit is in the cell or else in the header. */
function periodOf(text: string, header: string) {
  const [, digits, rest = ''] =
    /^(\d{1,3})(?:[.,]0{1,2})? ?([a-z]*)\.?$/.exec(searchTextOf(text)) ?? [];
  const [, factor = 1, unit] =
    units.find(([words]) => words.test(rest || searchTextOf(header))) ?? [];
  return digits && unit ? { count: Number(digits) * factor, unit } : undefined;
}

function noticeOf(text: string, header: string): Outcome {
  if (/^none$/i.test(text)) return {};
  const period = periodOf(text, header);
  return period && agreementForm.shape.noticePeriod.safeParse(period.count).success
    ? { value: `${period.count} ${period.unit}` }
    : { problem: `${quoted(text)} is not a notice period. Write it as 90 days or 3 months.` };
}

const renewalWords: [months: number, RegExp][] = [
  [0, /^(?:none|manual|fixed(?: term)?)$/],
  [1, /^monthly$/],
  [3, /^quarterly$/],
  [12, /^(?:annual(?:ly)?|yearly|auto(?:matic|[ -]?renew(?:s|al)?)?)$/],
];

/** In months, and 0 for none. One that renews and does not say for how long renews for a year. */
function renewalOf(text: string, header: string): Outcome {
  const [renews, period] = [yesOrNo(text), periodOf(text, header)];
  const months =
    renewalWords.find(([, pattern]) => pattern.test(text.toLowerCase()))?.[0] ??
    (period?.unit === 'months' ? period.count : renews === undefined ? -1 : renews ? 12 : 0);
  return months === 0 || agreementForm.shape.renewalMonths.safeParse(months).success
    ? { value: String(months) }
    : { problem: `${quoted(text)} is not a renewal. Write No, or a term such as 12 months.` };
}

function kindsOf(cell: string): Outcome {
  const { data, error } = dataKinds.safeParse(distinctNames(cell.split(/[,;\n]/)));
  return error ? { problem: `${error.issues[0]?.message}.` } : { value: data.join('; ') };
}

const rules = {
  ...supplierForm.shape,
  serviceOwner: serviceForm.shape.owner,
  dataLocation: serviceForm.shape.dataLocation,
  tierReason: serviceForm.shape.tierReason,
  agreement: agreementForm.shape.title,
};

/** As mail programs copy it: `Sam Doe <sam@example.com>`, or a `mailto:` link. */
const bareAddress = (text: string) =>
  (/^[^<>@]*<([^<>]+)>$/.exec(text)?.[1] ?? text).replace(/^mailto:/i, '');

/** Holds a cell to the same rules as the form. */
export function readValue(field: ImportField, cell: string, conventions: Conventions): Outcome {
  const text = field === 'notes' ? tidyParagraph(cell) : tidyLine(cell);
  if (!text) return field === 'name' ? { problem: 'The company name is missing.' } : {};
  if (spreadsheetError.test(text)) return { problem: `The cell holds a formula's error, ${text}.` };
  if (!freeText.includes(field) && /^[-–—]+$/.test(text)) return {};

  if (field === 'tier') return tierOf(text, conventions.readTier);
  if (field === 'nextReviewDate' || field === 'lastReviewDate') {
    return dateOf(text, conventions.dateOrder);
  }
  if (field === 'lastDecision') return decisionOf(text);
  if (field === 'lastScore') return scoreOf(text);

  const isOpenEnded = /^(?:none|evergreen|ongoing|rolling|perpetual|indefinite|open[ -]ended)$/i;
  if (field === 'agreementStart' || field === 'agreementEnd') {
    return saysNothing(text) || isOpenEnded.test(text) ? {} : dateOf(text, conventions.dateOrder);
  }
  if (field === 'lifecycle') return saysNothing(text) ? {} : stageOf(text);
  if (field === 'dpaSigned') return saysNothing(text) ? {} : signedOf(text);
  if (field === 'renewal') return saysNothing(text) ? {} : renewalOf(text, conventions.header);
  if (field === 'noticePeriod') return saysNothing(text) ? {} : noticeOf(text, conventions.header);
  if (field === 'dataKinds') return saysNothing(text) ? {} : kindsOf(cell);
  if (field === 'lei' && saysNothing(text)) return {};

  const { data, error } = rules[field].safeParse(
    field === 'contactEmail' ? bareAddress(text) : text,
  );
  if (!error) return { value: data ?? undefined };
  if (field === 'contactEmail') return { problem: `${quoted(text)} is not one email address.` };
  if (field === 'website') return { problem: `${quoted(text)} is not a web address.` };
  return { problem: `${error.issues[0]?.message}.` };
}
