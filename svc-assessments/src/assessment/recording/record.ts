// A result that the buyer enters. It teaches no answer library, and tells nobody by itself.
import { isStillToCome, utcDate } from '@attestry/contracts';
import type { DecisionOutcome, Questionnaire, Recording } from '@attestry/contracts/assessments';
import { invalidField, type Member, type Trx } from '@attestry/service-kit';
import {
  askedAnswers,
  progressOf,
  wordsOf,
  type AnswerRow,
} from '../../questionnaires/answers/sheet';
import { askedOf, questionsOf } from '../../questionnaires/definitions/catalog';
import { bandOf, controlsGrades, controlsRisk } from '../../questionnaires/scales/scales';
import { failedMustPass, scoreAssessment } from '../../questionnaires/scoring/assessment-score';
import { assessmentEvidence } from '../../questionnaires/scoring/evidence-score';
import { keepDocuments, type RevisionDocument } from '../answering/documents';
import { insertAssessment, lockAssessment, type Assessment } from '../lifecycle/store';
import { applyTransition } from '../lifecycle/transitions';
import { insertDecision } from '../review/store';
import { keyOf, neverStated, updateRevision, upsertAnswers } from '../revisions/store';

export interface Entry extends Pick<Recording, 'source'> {
  caller: Member;
  now: Date;
  reviewedAt: Date;
  questionnaire: Questionnaire;
  fileName?: string;
  fileId?: string;
  answers?: AnswerRow[];
  documents?: RevisionDocument[];
  /** In place of answers. */
  score?: number | null;
  decision?: { outcome: DecisionOutcome; reason: string; conditions: string | null };
}

/** Noon in UTC, which is the same day almost everywhere. */
export function instantOf(reviewedOn: string | null | undefined, now: Date) {
  if (reviewedOn && isStillToCome(reviewedOn, now)) {
    throw invalidField('reviewedOn', 'Review date cannot be in the future');
  }
  return reviewedOn && reviewedOn < utcDate(now) ? new Date(`${reviewedOn}T12:00:00Z`) : now;
}

function resultOf({ questionnaire, score, documents = [] }: Entry, answers: AnswerRow[]) {
  const sheet = wordsOf(answers);
  // A blank earns nothing and costs nothing, but cannot be a way past a must-pass question.
  const blank = questionsOf(askedOf(questionnaire, sheet))
    .filter(({ id, mustPass }) => mustPass && !sheet.has(id))
    .map(({ id }) => id);
  return {
    ...scoreAssessment(questionnaire, sheet),
    ...progressOf(questionnaire, answers),
    ...(typeof score === 'number' && {
      finalScore: score,
      overallGrade: bandOf(controlsGrades, score),
      riskLevel: bandOf(controlsRisk, score),
    }),
    failedMustPass: [...failedMustPass(questionnaire, sheet), ...blank],
    evidenceSteps: assessmentEvidence(questionnaire, answers, documents),
  };
}

/** Completes a locked assessment. Any draft was the supplier's alone, and is dropped unread. */
export async function completeWith(trx: Trx, assessment: Assessment, entry: Entry) {
  const { caller, now, reviewedAt, source, fileName = null, fileId = null, decision } = entry;
  const { id: accountId, email } = caller.account;
  await applyTransition({ trx, assessment, now }, 'record', {
    decision: decision?.outcome ?? null,
  });

  const answers = askedAnswers(entry.questionnaire, entry.answers ?? []);
  if (assessment.startedAt) {
    for (const table of ['answers', 'libraryUses']) {
      await trx(table).where(keyOf(assessment)).delete();
    }
  }
  const stamp = { updatedAt: now, updatedBy: accountId, statedAt: neverStated };
  await upsertAnswers(trx, assessment, answers, stamp);
  await keepDocuments(trx, assessment, entry.documents ?? []);

  const result = resultOf(entry, answers);
  await updateRevision(trx, assessment, {
    ...result,
    submittedAt: reviewedAt,
    submittedBy: accountId,
    recorded: { source, by: email, at: now.toISOString(), fileName, fileId },
  });
  if (decision) {
    const signed = { shared: false, decidedBy: email, decidedAt: reviewedAt };
    await insertDecision(trx, { ...keyOf(assessment), ...decision, ...signed });
  }
  return result;
}

/** A completed assessment that is addressed to nobody, and so is the buyer's alone. */
export async function insertRecorded(
  trx: Trx,
  supplier: { id: string; name: string },
  entry: Entry,
) {
  const row = {
    supplierId: supplier.id,
    requestorVendorId: entry.caller.company.id,
    targetVendorId: null,
    targetCompanyName: supplier.name,
    targetContactName: '',
    targetContactEmail: null,
    notes: null,
    dueDate: null,
    createdBy: entry.caller.account.id,
    createdAt: entry.reviewedAt,
  };
  const id = await insertAssessment(trx, row, entry.questionnaire);
  const assessment = await lockAssessment(trx, id);
  if (assessment) await completeWith(trx, assessment, entry);
  return id;
}
