import type { Questionnaire } from '@attestry/contracts/assessments';
import { kindOf } from '@attestry/contracts/assessments';
import { newId, type Trx } from '@attestry/service-kit';
import {
  datedAnswersOf,
  keyOf,
  neverStated,
  type DatedAnswer,
  type RevisionKey,
} from '../../assessment/revisions/store';
import { reusableAmong } from '../../base/document-copies';
import { citedIds, isAnswerTo, type AnswerRow } from '../../questionnaires/answers/sheet';
import { questionsOf, securityProfile } from '../../questionnaires/definitions/catalog';
import { profileAnswers } from '../profile/store';
import { isStillFor, merged } from './merging';
import {
  byWording,
  entriesAnswering,
  lockLibrary,
  saveEntries,
  unkept,
  withoutWording,
  type Entry,
} from './store';

interface Occasion {
  vendorId: string;
  questionnaire: Questionnaire;
  /** Null for the profile. */
  assessmentId: string | null;
  now: Date;
}

type Heard = DatedAnswer & { uncitedIds?: string[] };

/** Returns the library answer that each question now has. */
async function learn(trx: Trx, occasion: Occasion, answers: Heard[]) {
  const { vendorId, questionnaire, assessmentId, now } = occasion;
  const answersById = new Map(answers.map((answer) => [answer.questionId, answer]));
  const questions = byWording(questionsOf(questionnaire));

  await lockLibrary(trx, vendorId);
  const knownByHash = await entriesAnswering(trx, vendorId, questionsOf(questionnaire));
  const entries = [...knownByHash.values()].flat();
  // An entry stands for one question of a questionnaire, and first for the one in its own words.
  const claimed = new Set(
    entries.filter((it) => questions.has(it.wordingHash)).map(({ id }) => id),
  );
  const reusable = await reusableAmong(trx, vendorId, citedIds([...entries, ...answers]));
  const reusableIn = ({ documentIds }: { documentIds: string[] }) =>
    documentIds.filter((id) => reusable.has(id));

  const changed: Entry[] = [];
  const uses: { libraryAnswerId: string; questionId: number }[] = [];
  for (const [wordingHash, asked] of questions) {
    const { id: questionId, question, kind } = asked;
    const answer = answersById.get(questionId);
    if (!answer || !isAnswerTo(asked, { ...answer, documentIds: reusableIn(answer) })) continue;
    const { value, text = null, comment, statedAt, commentedAt } = answer;
    const worded = knownByHash.get(wordingHash) ?? [];
    const free = worded.filter((it) => it.wordingHash === wordingHash || !claimed.has(it.id));
    const known = free.find((it) => isStillFor(it, question, { value, text, statedAt }));
    const parted = known ? [] : free;
    for (const { id } of known ? [known] : parted) claimed.add(id);
    changed.push(...parted.map((it) => withoutWording(it, question)));
    const isInOtherWords = known && known.wordingHash !== wordingHash;
    const given = {
      ...unkept,
      id: known?.id ?? newId(),
      vendorId,
      wordingHash: known?.wordingHash ?? wordingHash,
      question: isInOtherWords ? known.question : question,
      kind,
      settings: kindOf(asked).settings?.(asked) ?? {},
      value,
      text,
      textForAnyone: text !== null && !kindOf(asked).isProse,
      textAssessmentId: text && assessmentId,
      textCustomerName: null,
      comment,
      commentForAnyone: !assessmentId || !comment,
      commentAssessmentId: comment && assessmentId,
      commentCustomerName: null,
      documentIds: reusableIn(answer),
      source: assessmentId ? 'assessment' : 'profile',
      assessmentId,
      customerName: null,
      answeredAt: now,
      statedAt,
      commentedAt,
    } satisfies Entry;
    uses.push({ libraryAnswerId: given.id, questionId });

    const removed = { comment: answer.firstComment, documentIds: answer.uncitedIds ?? [] };
    const isGivenAnew = assessmentId !== null || statedAt > neverStated;
    const entry = known
      ? merged({ ...known, documentIds: reusableIn(known) }, { ...given, removed }, isGivenAnew)
      : given;
    if (entry) changed.push(entry);
  }
  await saveEntries(trx, changed);
  return uses;
}

/** Call it once the profile is saved, with its answers as they were before. */
export async function learnFromProfile(trx: Trx, vendorId: string, before: AnswerRow[], now: Date) {
  const changed = (await profileAnswers(trx, vendorId)).flatMap((answer): Heard[] => {
    const old = before.find(({ questionId }) => questionId === answer.questionId);
    const isRestated = answer.value !== old?.value;
    const isRecommented = answer.comment !== old?.comment;
    const isRecited = answer.documentIds.join() !== old?.documentIds.join();
    if (!isRestated && !isRecommented && !isRecited) return [];

    return [
      {
        ...answer,
        statedAt: isRestated ? now : neverStated,
        commentedAt: isRecommented ? now : neverStated,
        firstComment: old?.comment ?? null,
        uncitedIds: old?.documentIds.filter((id) => !answer.documentIds.includes(id)),
      },
    ];
  });
  await learn(trx, { vendorId, questionnaire: securityProfile, assessmentId: null, now }, changed);
}

export async function learnFromSubmission(
  trx: Trx,
  submitted: RevisionKey,
  occasion: Omit<Occasion, 'assessmentId'>,
) {
  const key = keyOf(submitted);
  const { assessmentId } = key;
  const uses = await learn(trx, { ...occasion, assessmentId }, await datedAnswersOf(trx, key));

  await trx('libraryUses').where({ assessmentId }).delete();
  if (uses.length > 0) await trx('libraryUses').insert(uses.map((use) => ({ ...use, ...key })));
}
