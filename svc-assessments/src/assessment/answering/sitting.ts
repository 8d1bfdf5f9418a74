import type { Questionnaire } from '@attestry/contracts/assessments';
import { applyChanges, type AnswerChange } from '../../questionnaires/answers/changes';
import {
  askedAnswers,
  progressOf,
  requireAllAnswered,
  wordsOf,
} from '../../questionnaires/answers/sheet';
import { askedOf } from '../../questionnaires/definitions/catalog';
import { failedMustPass, scoreAssessment } from '../../questionnaires/scoring/assessment-score';
import { assessmentEvidence } from '../../questionnaires/scoring/evidence-score';
import type { Assessment } from '../lifecycle/store';
import {
  answersOf,
  keyOf,
  neverStated,
  savedAnswersOf,
  updateRevision,
  upsertAnswers,
  type SavedAnswer,
} from '../revisions/store';
import { documentsOf, keepDocuments } from './documents';
import { refuseOverwrites, type Save } from './overwrites';

export interface Sitting extends Save {
  /** Locked, so that two saves merge one after the other. */
  assessment: Assessment;
  questionnaire: Questionnaire;
  /** Its answers, if they were read under the lock already. */
  saved?: SavedAnswer[];
  /** The answers come from the library or an amendment, and so say nothing new. */
  isBorrowed?: boolean;
  now: Date;
}

export async function saveAnswers(sitting: Sitting, changes: AnswerChange[]) {
  const { trx, assessment, questionnaire, accountId, now } = sitting;
  const saved = sitting.saved ?? (await savedAnswersOf(trx, assessment));
  await refuseOverwrites(sitting, saved, changes);
  const changed = applyChanges(saved, changes);
  const merged = new Map([...saved, ...changed].map((answer) => [answer.questionId, answer]));
  const answers = [...merged.values()];
  const progress = progressOf(questionnaire, answers);

  const statedAt = sitting.isBorrowed ? neverStated : now;
  const stamp = { updatedAt: now, updatedBy: accountId, statedAt };
  await upsertAnswers(trx, assessment, changed, stamp, progress);
  return { answers, progress };
}

export async function submitRevision({ trx, assessment, questionnaire, accountId, now }: Sitting) {
  const answers = askedAnswers(questionnaire, await answersOf(trx, [assessment]));
  const sheet = wordsOf(answers);
  requireAllAnswered(askedOf(questionnaire, sheet).domains, answers);

  // A draft keeps answers to questions that are no longer asked. The buyer never gets them.
  await trx('answers')
    .where(keyOf(assessment))
    .whereNotIn(
      'questionId',
      answers.map(({ questionId }) => questionId),
    )
    .delete();

  const documents = await documentsOf(trx, assessment, answers);
  const result = {
    ...scoreAssessment(questionnaire, sheet),
    failedMustPass: failedMustPass(questionnaire, sheet),
    evidenceSteps: assessmentEvidence(questionnaire, answers, documents),
  };
  await keepDocuments(trx, assessment, documents);
  await updateRevision(trx, assessment, { ...result, submittedAt: now, submittedBy: accountId });
  return result;
}
