import { kindOf, type GivenAnswer } from '@attestry/contracts/assessments';
import { mayBeOpposite } from '@attestry/matching';
import type { Trx } from '@attestry/service-kit';
import { reusableAmong } from '../../base/document-copies';
import { groupBy } from '../../base/group-by';
import { citedIds } from '../../questionnaires/answers/sheet';
import { blankEntry } from './editing';
import { isStillFor, merged, type Given } from './merging';
import { sameWordingKey } from './same-wording';
import {
  entriesById,
  entriesLike,
  formOfEntry,
  isOwnWording,
  isSame,
  lockLibrary,
  saveEntries,
  withoutWording,
  withWording,
  type Entry,
} from './store';

/** An answer that was given outside any assessment. With both, `value` is the answer. */
export interface Lesson {
  question: string;
  value: GivenAnswer | null;
  text: string | null;
  comment: string | null;
  documentIds: string[];
  statedAt: Date;
  /** The entry that a person chose for it. */
  takenFromId: string | null;
  /** What its file let a person choose among, if it had a list. */
  choices?: (GivenAnswer | null)[];
}

/** Whether an entry of that kind can hold this answer. */
function holds(entry: Entry, { value, text }: Lesson) {
  if (value === 'N/A') return true;
  const kind = kindOf(entry);
  if (value) return kind.carrier === 'value';
  return kind.carrier === 'text' && 'words' in kind.read(formOfEntry(entry), text ?? '');
}

/** A Yes that was chosen because the list had no Mostly must not round the library's answer. */
const wasNotOffered = ({ value }: Entry, { choices }: Lesson) =>
  value !== null && choices !== undefined && !choices.includes(value);

function givenOf(lesson: Lesson, vendorId: string, customerName: string | null, now: Date): Given {
  const { question, value, text, comment, documentIds, statedAt } = lesson;
  return {
    ...blankEntry(vendorId, question, { value: value ?? undefined }, now),
    value,
    text,
    textForAnyone: text !== null && customerName === null,
    textCustomerName: text && customerName,
    comment,
    commentForAnyone: !comment || customerName === null,
    commentCustomerName: comment && customerName,
    documentIds,
    source: 'file',
    customerName,
    statedAt,
    commentedAt: statedAt,
    removed: { comment: null, documentIds: [] },
  };
}

/** The entry keeps its own words and its kind. */
function taught(known: Entry, given: Given): Entry {
  const { id, question, wordingHash, kind, settings } = known;
  const isProse = kindOf(known).isProse ?? false;
  const asKnown = {
    ...given,
    ...{ id, question, wordingHash, kind, settings },
    textForAnyone: given.textForAnyone || (given.text !== null && !isProse),
  };
  return merged(known, asKnown, true) ?? known;
}

/** Words that get two answers in one file, such as "Please explain", take their meaning from their place. */
export function ambiguousKeys(lessons: Pick<Lesson, 'question' | 'value' | 'text'>[]) {
  const byKey = groupBy(lessons, ({ question }) => sameWordingKey(question));
  return new Set(
    [...byKey].flatMap(([key, [first, ...others]]) =>
      first && others.some((other) => !isSame(first, other)) ? key : [],
    ),
  );
}

/** Resolves to each answer's entry, or null where it taught nothing. Without a customer, it is for anyone. */
export async function teachLibrary(
  trx: Trx,
  vendorId: string,
  customerName: string | null,
  answers: Lesson[],
  now: Date,
): Promise<(string | null)[]> {
  const lessons = answers.map((it) => ({ ...it, text: it.value ? null : it.text || null }));
  const answered = lessons.filter(({ value, text }) => value ?? text);
  const ambiguous = ambiguousKeys(answered);

  await lockLibrary(trx, vendorId);
  const alike = await entriesLike(
    trx,
    vendorId,
    answered.map(({ question }) => question),
  );
  const taken = await entriesById(
    trx,
    vendorId,
    answered.flatMap(({ takenFromId }) => takenFromId ?? []),
  );
  const reusable = await reusableAmong(trx, vendorId, citedIds(answered));

  const changed = new Map<string, Entry>();
  const latest = (entry: Entry) => changed.get(entry.id) ?? entry;
  function keep(entry: Entry) {
    changed.set(entry.id, entry);
    return entry.id;
  }

  function teach(lesson: Lesson) {
    const { question } = lesson;
    const documentIds = lesson.documentIds.filter((id) => reusable.has(id));
    const given = givenOf({ ...lesson, documentIds }, vendorId, customerName, now);
    const worded = alike(question).map(latest);
    const [drafted] = worded;
    if (drafted && lesson.value && wasNotOffered(drafted, lesson)) return drafted.id;

    const own = worded.find((it) => isOwnWording(it, question) && holds(it, lesson));
    if (own) return keep(taught(own, given));

    const others = worded.filter((it) => !isOwnWording(it, question));
    const took = taken.get(lesson.takenFromId ?? '');
    // The same Yes or No to what may be the opposite question is a coincidence.
    const chosen =
      took && !(took.value && mayBeOpposite(question, took.question)) ? took : undefined;
    const source = [chosen ? latest(chosen) : [], others].flat().find((it) => isSame(it, lesson));
    // It was drafted from an entry that has been corrected since.
    const newer = others.find((it) => isStillFor(it, question, lesson));
    if (!source && newer) return newer.id;

    for (const other of others) if (other.id !== source?.id) keep(withoutWording(other, question));
    if (source) return keep(withWording(taught(source, given), question));
    const { removed, ...entry } = given;
    return keep(entry);
  }

  const idsByKey = new Map<string, string>();
  const ids = lessons.map((lesson) => {
    const key = sameWordingKey(lesson.question);
    if (!(lesson.value ?? lesson.text) || ambiguous.has(key)) return null;
    const id = idsByKey.get(key) ?? teach(lesson);
    idsByKey.set(key, id);
    return id;
  });
  await saveEntries(trx, [...changed.values()]);
  return ids;
}
