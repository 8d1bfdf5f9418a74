import type { Trx } from '@attestry/service-kit';
import { applyChanges, type AnswerChange } from '../answers/changes';
import { requireAllAnswered, sheetOf } from '../answers/sheet';
import type { Assessment } from '../exchange/store';
import { scoreAssessment } from '../scoring/assessment-score';
import { documentsOf, keepDocuments } from './documents';
import { answersOf, questionnaireOf, updateRevision, upsertAnswers } from './store';

/** `assessment` must be locked, as for `submitRevision`: two saves then merge one after the other. */
export async function saveAnswers(
  trx: Trx,
  assessment: Assessment,
  changes: AnswerChange[],
  accountId: string,
  now: Date,
) {
  const saved = await answersOf(trx, [assessment]);
  const changed = applyChanges(saved, changes);
  await upsertAnswers(trx, assessment, changed, { updatedAt: now, updatedBy: accountId });
  await updateRevision(trx, assessment, {
    completedQuestions: sheetOf([...saved, ...changed]).size,
  });
}

export async function submitRevision(
  trx: Trx,
  assessment: Assessment,
  accountId: string,
  now: Date,
) {
  const questionnaire = questionnaireOf(assessment);
  const answers = await answersOf(trx, [assessment]);
  const sheet = sheetOf(answers);
  requireAllAnswered(questionnaire.domains, sheet);

  const score = scoreAssessment(questionnaire, sheet);
  await keepDocuments(trx, assessment, await documentsOf(trx, assessment, answers));
  await updateRevision(trx, assessment, { ...score, submittedAt: now, submittedBy: accountId });
  return score;
}
