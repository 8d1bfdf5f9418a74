import {
  inWords,
  kindOf,
  libraryLimits,
  plainForm,
  type AnswerForm,
  type GivenAnswer,
  type LibrarySource,
  type Question,
} from '@attestry/contracts/assessments';
import { hashSecret, lockNamed, type Db, type Trx } from '@attestry/service-kit';
import { groupBy } from '../../base/group-by';
import { searchTextOf } from '../../base/search-text';
import { wordingKey } from '../../questionnaires/definitions/wording';
import { gistOf } from './gist';
import { sameWordingKey } from './same-wording';

export interface Stated {
  value: GivenAnswer | null;
  text: string | null;
}

/** How a company looks after an answer. Giving the answer again leaves these alone. */
export interface Keeping {
  /** Other ways to ask it, each confirmed by a person. */
  wordings: string[];
  tags: string[];
  ownerId: string | null;
  reviewOn: string | null;
}

export const unkept: Keeping = { wordings: [], tags: [], ownerId: null, reviewOn: null };

export const keepingOf = ({ wordings, tags, ownerId, reviewOn }: Keeping): Keeping => ({
  wordings,
  tags,
  ownerId,
  reviewOn,
});

export interface Entry extends Stated, Keeping {
  id: string;
  vendorId: string;
  wordingHash: string;
  question: string;
  kind: Question['kind'];
  settings: Partial<AnswerForm>;
  textForAnyone: boolean;
  textAssessmentId: string | null;
  textCustomerName: string | null;
  comment: string | null;
  commentForAnyone: boolean;
  commentAssessmentId: string | null;
  commentCustomerName: string | null;
  documentIds: string[];
  source: LibrarySource;
  assessmentId: string | null;
  /** The names stand in for the assessments where a customer sent a file. */
  customerName: string | null;
  /** When it was last given. */
  answeredAt: Date;
  /** When the answer, and its comment, last really changed. Null means at `answeredAt`. */
  statedAt: Date | null;
  commentedAt: Date | null;
}

export const statedAtOf = (entry: Entry) => entry.statedAt ?? entry.answeredAt;

export const isSame = (one: Stated, other: Stated) =>
  one.value === other.value && one.text === other.text;

export const formOfEntry = ({ kind, settings }: Entry): AnswerForm => ({
  ...plainForm,
  ...settings,
  kind,
});

/** The documents that are the answer itself, and not only its evidence. */
export const filesOf = (entry: Entry) =>
  kindOf(entry).carrier === 'evidence' && !entry.value ? entry.documentIds : [];

/** Whether another record of the answer says all that the library does. */
export const agrees = (other: Stated & { documentIds: string[] }, entry: Entry) =>
  isSame(other, entry) && filesOf(entry).every((id) => other.documentIds.includes(id));

/** Whether the question can take this answer. */
export function suits(question: Question | undefined, entry: Entry) {
  if (question?.kind !== entry.kind) return false;
  if (entry.value === 'N/A') return question.notApplicableWhen !== null;
  return filesOf(entry).length > 0 || 'words' in kindOf(question).read(question, inWords(entry));
}

export const wordingHashOf = ({ kind, question }: Pick<Question, 'kind' | 'question'>) =>
  hashSecret(`${kind} ${wordingKey(question)}`);

/**
 * The questions by their wording's hash. Words that one questionnaire uses twice, such as "Please
 * explain", take their meaning from their place, so those are left out.
 */
export function byWording(questions: Question[]): Map<string, Question> {
  const found = new Map<string, Question>();
  const repeated = new Set<string>();
  for (const question of questions) {
    const hash = wordingHashOf(question);
    if (found.has(hash)) repeated.add(hash);
    found.set(hash, question);
  }
  return new Map([...found].filter(([hash]) => !repeated.has(hash)));
}

export const libraryOf = (db: Db, vendorId: string) => db('libraryAnswers').where({ vendorId });

export const findEntry = (db: Db, vendorId: string, id: string): Promise<Entry | undefined> =>
  libraryOf(db, vendorId).where({ id }).first();

export const entriesWorded = (db: Db, vendorId: string, hashes: string[]): Promise<Entry[]> =>
  libraryOf(db, vendorId).whereIn('wordingHash', hashes);

export async function entriesById(db: Db, vendorId: string, ids: string[]) {
  const entries: Entry[] = await libraryOf(db, vendorId).whereRaw('id = any(?)', [
    [...new Set(ids)],
  ]);
  return new Map(entries.map((entry) => [entry.id, entry]));
}

const keyHashOf = (question: string) => hashSecret(sameWordingKey(question));
const keyHashesOf = ({ question, wordings }: Entry) => [question, ...wordings].map(keyHashOf);

export const isOwnWording = (entry: Entry, question: string) =>
  sameWordingKey(entry.question) === sameWordingKey(question);

export function withoutWording(entry: Entry, question: string): Entry {
  const key = sameWordingKey(question);
  return { ...entry, wordings: entry.wordings.filter((it) => sameWordingKey(it) !== key) };
}

/** Past the limit, the one that was confirmed longest ago goes. */
export function withWording(entry: Entry, question: string): Entry {
  if (isOwnWording(entry, question)) return entry;
  const wordings = [...withoutWording(entry, question).wordings, question];
  return { ...entry, wordings: wordings.slice(-libraryLimits.wordings) };
}

const fewQuestions = 10;

/**
 * Looks up, for any of these questions, the entries of any kind in the same wording and then those for
 * which it is a confirmed one, each newest first.
 */
export async function entriesLike(db: Db, vendorId: string, questions: string[]) {
  // For many keys PostgreSQL gives up the index, and `&&` would then try each on every row.
  const hasKey =
    questions.length <= fewQuestions
      ? 'wording_keys && ?'
      : 'exists (select from unnest(wording_keys) as key where key = any(?))';
  const entries: Entry[] = await libraryOf(db, vendorId)
    .whereRaw(`(${hasKey} or wording_keys is null)`, [questions.map(keyHashOf)])
    .orderByRaw('coalesce(stated_at, answered_at) desc, id');
  const uses = entries.flatMap((entry) =>
    keyHashesOf(entry).map((key, at) => ({ entry, key, at })),
  );
  const byKey = groupBy(
    uses.toSorted((a, b) => Math.sign(a.at) - Math.sign(b.at)),
    ({ key }) => key,
  );
  return (question: string) => byKey.get(keyHashOf(question))?.map(({ entry }) => entry) ?? [];
}

/**
 * By each wording's hash, the entry of its kind in exactly its words, or else those in a like or confirmed
 * wording. These count only where the questionnaire has no second question like it, such as "2. Please explain".
 */
export async function entriesAnswering(db: Db, vendorId: string, questions: Question[]) {
  const alike = await entriesLike(
    db,
    vendorId,
    questions.map(({ question }) => question),
  );
  const byKey = groupBy(questions, ({ question }) => sameWordingKey(question));
  return new Map(
    [...byWording(questions)].map(([hash, { question, kind }]) => {
      const ofKind = alike(question).filter((entry) => entry.kind === kind);
      const exact = ofKind.filter(({ wordingHash }) => wordingHash === hash);
      const isAlone = byKey.get(sameWordingKey(question))?.length === 1;
      return [hash, exact.length > 0 || !isAlone ? exact : ofKind];
    }),
  );
}

/** Every write takes this first, since it merges with what it has read. */
export async function lockLibrary(trx: Trx, vendorId: string) {
  await lockNamed(trx, `library ${vendorId}`);
}

// A statement takes 65,535 parameters at most.
const savedAtOnce = 500;

export async function saveEntries(trx: Trx, entries: Entry[]) {
  for (let from = 0; from < entries.length; from += savedAtOnce) {
    const rows = entries.slice(from, from + savedAtOnce).map((entry) => ({
      ...entry,
      gist: gistOf(entry.question),
      wordingKeys: keyHashesOf(entry),
      searchText: searchTextOf(
        entry.question,
        entry.text,
        entry.comment,
        ...entry.wordings,
        ...entry.tags,
      ),
    }));
    await trx('libraryAnswers').insert(rows).onConflict('id').merge();
  }
}
