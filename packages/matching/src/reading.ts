import { linesOf, phraseFinder } from './phrases';
import { everyday, fillers, subjects } from './thesaurus';
import { stemsIn } from './words';

/** A line of the thesaurus. Only terms of the field have a subject. */
interface Concept {
  term: string;
  subject: string | null;
}

/** A word or a phrase of a text, with the terms under which it is found. */
export interface Notion {
  /** None where its words stand apart. */
  stems: string[];
  concepts: string[];
  subjects: string[];
}

const lines = [
  ...subjects
    .trim()
    .split(/\n{2,}/)
    .flatMap((paragraph, at) => linesOf(paragraph).map((line) => ({ line, subject: `#${at}` }))),
  ...linesOf(everyday).map((line) => ({ line, subject: null })),
].map(({ line, subject }, at): [string, Concept] => [line, { term: `=${at}`, subject }]);

export const findConcepts = phraseFinder(lines);

const fillerStems = new Set(stemsIn(fillers));
const isTelling = (stem: string) => !fillerStems.has(stem);

/** The field's phrases of two words, under each word and then the other. */
const pairs = new Map<string, Map<string, Concept[]>>();
function pair(one: string, other: string, concept: Concept) {
  const partners = pairs.get(one) ?? new Map<string, Concept[]>();
  pairs.set(one, partners.set(other, [...(partners.get(other) ?? []), concept]));
}
for (const [line, concept] of lines.filter(([, { subject }]) => subject)) {
  for (const phrase of line.split(',')) {
    const [one = '', other, third] = stemsIn(phrase).filter((stem) => stem !== 'of');
    if (!other || third || !isTelling(one) || !isTelling(other)) continue;
    pair(one, other, concept);
    pair(other, one, concept);
  }
}
const pairedWithin = 3;

/** Finds "access review" in "a review of privileged access". */
function scatteredIn(telling: string[]) {
  const found = new Set<Concept>();
  telling.forEach((one, at) => {
    const partners = pairs.get(one);
    for (let step = 1; partners && step <= pairedWithin; step++) {
      partners.get(telling[at + step] ?? '')?.forEach((concept) => found.add(concept));
    }
  });
  return found;
}

/** The thesaurus's terms in a text, both as phrases and in pieces. */
const scan = (stems: string[]) => ({
  phrases: findConcepts(stems),
  scattered: scatteredIn(stems.filter(isTelling)),
});

/** What a text says, with each phrase taken as one thing. */
export function notionsIn(stems: string[], { phrases, scattered } = scan(stems)): Notion[] {
  const notions: Notion[] = [];
  // No flatMap here: it is several times slower, and this runs for every candidate.
  const named = new Set<string>();
  let read = 0;
  function readWordsUpTo(end: number) {
    for (const stem of stems.slice(read, end)) {
      if (isTelling(stem)) notions.push({ stems: [stem], concepts: [], subjects: [] });
    }
  }

  for (const { from, to, meanings } of phrases) {
    const own = stems.slice(from, to).filter(isTelling);
    if (to <= read || (own.length === 0 && to - from === 1)) continue;
    readWordsUpTo(from);
    const concepts = meanings.map(({ term }) => term);
    notions.push({
      stems: own.length > 0 ? own : stems.slice(from, to),
      concepts,
      subjects: meanings.map(({ subject }) => subject).filter((it) => it !== null),
    });
    for (const term of concepts) named.add(term);
    read = to;
  }
  readWordsUpTo(stems.length);

  for (const { term, subject } of scattered) {
    if (subject && !named.has(term))
      notions.push({ stems: [], concepts: [term], subjects: [subject] });
  }
  return notions;
}

/** Every term under which a text is found, and how many telling words it has. */
export function termsIn(stems: string[], { phrases, scattered } = scan(stems)) {
  const terms = stems.filter(isTelling);
  const { length } = terms;
  const found = new Set(scattered);
  for (const { meanings } of phrases) meanings.forEach((it) => found.add(it));
  for (const { term, subject } of found) {
    terms.push(term);
    if (subject) terms.push(subject);
  }
  return { terms, length };
}

/** A text, as it is compared with another. */
export function read(text: string) {
  const stems = stemsIn(text);
  const found = scan(stems);
  const terms = new Set(termsIn(stems, found).terms);
  return { text, stems, notions: notionsIn(stems, found), terms };
}

export type Reading = ReturnType<typeof read>;
