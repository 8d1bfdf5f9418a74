import { setImmediate as breathe } from 'node:timers/promises';
import type { Ranked } from '@attestry/matching';
import type { Db } from '@attestry/service-kit';
import type { Assessments } from '../../../service';
import { entriesById, entriesLike, type Entry } from '../store';
import { rankByEmbeddings } from './embeddings';
import { indexedLibrary } from './indexes';

export { scheduleEmbedding } from './embeddings';

/** A `reversed` one may ask the opposite, so its Yes or No must not be carried over. */
export interface Candidate extends Omit<Ranked, 'id'> {
  entry: Entry;
}

export interface Match {
  /** In the same wording, or in one that a person has confirmed. */
  same: Entry | null;
  /** Up to three others, best first. */
  candidates: Candidate[];
}

export interface Sought {
  question: string;
  except: (id: string) => boolean;
}

/** For each, up to `count` entries in other words, best first. Never in a transaction. */
export async function candidatesFor(
  service: Assessments,
  vendorId: string,
  sought: Sought[],
  count: number,
): Promise<Candidate[][]> {
  if (sought.length === 0) return [];
  const library = await indexedLibrary(service.db, vendorId);
  const questions = sought.map(({ question }) => question);
  const byEmbeddings = await rankByEmbeddings(service, vendorId, library, questions);

  const rankings: Ranked[][] = [];
  for (const [at, { question, except }] of sought.entries()) {
    rankings.push(library.index.rank(question, { count, except, fuseWith: byEmbeddings[at] }));
    if (at % 10 === 9) await breathe();
  }
  const ids = rankings.flat().map(({ id }) => id);
  const entries = await entriesById(service.db, vendorId, ids);
  return rankings.map((ranking) =>
    ranking.flatMap(({ id, ...marks }) => {
      const entry = entries.get(id);
      return entry ? { entry, ...marks } : [];
    }),
  );
}

/** Never in a transaction. */
export async function matchQuestions(
  service: Assessments,
  vendorId: string,
  questions: string[],
): Promise<Match[]> {
  const alike = await entriesLike(service.db, vendorId, questions);
  const sought = questions.map((question) => {
    const same = alike(question)[0] ?? null;
    return { question, same, except: (id: string) => id === same?.id };
  });
  const found = await candidatesFor(service, vendorId, sought, 3);
  return sought.map(({ same }, at) => ({
    same,
    candidates: (found[at] ?? []).map((it) => ({ ...it, likely: it.likely && !same })),
  }));
}

/** What a person is offered for a question: the entry in the same words first, and three at most. */
export const offersIn = ({ same, candidates }: Match) =>
  [
    ...(same ? [{ entry: same, same: true, likely: true, reversed: false }] : []),
    ...candidates.map((candidate) => ({ ...candidate, same: false })),
  ].slice(0, 3);

/** The entries that have each word of a search in some form: "backups" finds "backed up". */
export const idsFoundBy = async (db: Db, vendorId: string, search: string) =>
  (await indexedLibrary(db, vendorId)).index.search(search);
