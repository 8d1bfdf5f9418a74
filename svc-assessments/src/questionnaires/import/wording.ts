// What the text of a cell says about its purpose.
import type { ColumnRole } from '@attestry/contracts/assessments';

/** A header without its case, accents, punctuation and remarks in brackets. */
const plain = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|\(.*?\)/gu, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();

export type HeaderKind = ColumnRole | 'answer' | 'other';

/** In the order they are tried, which is also which of two columns is preferred for a role. */
const headerKinds: [HeaderKind, RegExp][] = [
  ['reference', /^(q|ques|question|frage) ?(id|#|no|nr|num|number|ref|reference|code)$/],
  [
    'reference',
    /^(id|#|nr|num|number|ref|reference|ref no|ref #|s no|sl no|sr no|item no|item #)$/,
  ],
  ['reference', /^(\w+ )?(control|requirement|req) (id|#|no|number|ref)$/],
  ['kind', /^((question|answer|response) (type|format)|type|kind)$/],
  ['weight', /^((question|risk) )?(weight|weighting|gewicht|gewichtung|poids)$/],
  ['mustPass', /^(must pass|knock ?out|critical|deal ?breaker|ko)( question)?$/],
  [
    'description',
    /^((question|answer|response) )?(guidance|help|help text|hint|instructions?|hinweis)$/,
  ],
  [
    'question',
    /^((?!all |the )\w+ ){0,2}(questions?|fragen?|preguntas?|vraag|domanda)( text| request| wording| description)?$/,
  ],
  [
    'question',
    /^(security |control )?(requirements?|statement|criteria|criterion|anforderung|exigence)$/,
  ],
  [
    'section',
    /^(\w+ )?(domain|section|category|kategorie|abschnitt|bereich|domaine|categorie)( title| name)?$/,
  ],
  ['section', /^(topic|area|theme|control (area|family|group))$/],
  ['description', /^(ccm )?(control )?(description|specification|details?|beschreibung)$/],
  [
    'answer',
    // Only after these words, since "Incident Response" is a section.
    /^((your|vendor|supplier|provider|service|third|party|company|csp|caiq|consensus|assessment|s) )*(answers?|responses?|antwort|reponse|respuesta)( yes no( n ?a)?)?$|^y(es)? no?( n ?a)?$/,
  ],
  [
    'other',
    /^(yes|no|n ?a|not applicable|ja|nein|text|item|control|evidence|additional information|(\w+ )?(notes?|comments?|remarks?))$/,
  ],
];

/** `rank` is lower for a surer match. */
export function headerOf(text: string): { kind: HeaderKind; rank: number } | undefined {
  if (text.length > 80) return undefined;
  const words = plain(text);
  const rank = headerKinds.findIndex(([, pattern]) => pattern.test(words));
  const kind = headerKinds[rank]?.[0];
  return kind && { kind, rank };
}

/** A row that heads the answers, in words or with a column each for Yes and No. */
export const headsAnswers = (cells: string[]) =>
  cells.some((cell) => headerOf(cell)?.kind === 'answer') ||
  (['yes', 'no'].every((tick) => cells.some((cell) => plain(cell) === tick)) &&
    cells.every((cell) => cell.length <= 80) &&
    cells.some((cell) =>
      /^(item|control|description|details?|text|topic|area|id|ref|#)$/.test(plain(cell)),
    ));

/** Alone in its row, "Question" is a header and "General Questions" a heading. */
export const headsQuestions = (cells: string[]) => {
  const filled = cells.filter(Boolean);
  const header = filled.find((cell) => headerOf(cell)?.kind === 'question');
  return header !== undefined && (filled.length > 1 || /^\w+( text)?$/.test(plain(header)));
};

/** Such as 7, 1.2.3, A.1, Q4b, IAM-04 or A&A-01.1. */
export const isId = (text: string) =>
  text.length <= 24 &&
  /^([\p{L}&]{1,8}[-._ ]?){0,2}\d[\p{L}\d]*([-._][\p{L}\d]+)*[.)]?$/u.test(text) &&
  !/^\d{4}-\d\d-\d\d$/.test(text);

/** An id such as IAM-04 names one question anywhere. A bare 4 or Q4 may restart on each sheet. */
export const isNamingId = (text: string) => /^(?!q(uestion)?[-._ ]?\d)\p{L}/iu.test(text);

export const wordCount = (text: string) => text.split(/\s+/).filter(Boolean).length;

const openQuestion =
  /^(if [^,]{1,40}, )?(please |briefly )*(describe|explain|list|provide|specify|name|state|detail|outline|summari[sz]e|identify|what|which|who|where|how)\b/i;
const detailLabel =
  /\b(name|e-?mail|phone|number|address|title|url|website|description|location)s?[:*]*$/i;

export const asksSomething = (text: string) =>
  /[?？]/.test(text) || (openQuestion.test(text) && wordCount(text) > 2);

/** Yes and No are no answer to "Describe…", to "Which…" or to "Contact name". */
export const wantsFreeText = (text: string) =>
  openQuestion.test(text) || (wordCount(text) <= 5 && detailLabel.test(text));

export const couldBeHeading = (text: string) =>
  text !== '' && text.length <= 120 && !asksSomething(text) && !/[.!\n]$/.test(text);

/** "Access Control", "NETWORK" and "Section 2: people", but not "Backups are tested". */
export const readsAsHeading = (text: string) =>
  couldBeHeading(text) &&
  !wantsFreeText(text) &&
  (/^(section|part|domain) \w{1,3}\b/i.test(text) ||
    (wordCount(text) <= 6 &&
      /\p{Lu}/u.test(text) &&
      !/(^|\s)(?!(and|of|the|for|in|to)\b)\p{Ll}/u.test(text)));

export const isFooter = (text: string) =>
  !asksSomething(text) &&
  /^(©|\(c\)|copyright\b|end of (the )?(standard|questionnaire|document|survey|assessment|section|sheet)\b|page \d|thank you|(total|total score|signature|signed|date|confidential)\s*(:|$))|all rights reserved/i.test(
    text,
  );

export const isFrontMatter = (sheetName: string) =>
  /^\W*(intro|instruction|read ?me|cover|glossary|change ?log|(version|revision) history|acknowledg|copyright|terms|faq)/i.test(
    sheetName,
  );
