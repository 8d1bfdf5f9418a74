import type { AssessmentSide, Comparison } from '@attestry/contracts/assessments';
import { describeDocument } from '@attestry/contracts/catalog';
import { countOf, type Db } from '@attestry/service-kit';
import { questionnaireOf } from '../../questionnaires/definitions/versions';
import { presentAnswers } from '../../questionnaires/scoring/answer-presenter';
import { documentsOf } from '../answering/documents';
import { answersOf } from '../revisions/store';
import { areComparable, differences, type Answered } from './differences';
import type { Submission } from './submission';

const submissions = (db: Db) =>
  db('assessments')
    .join('revisions', 'revisions.assessmentId', 'assessments.id')
    .whereNotNull('submittedAt')
    .where({ findingsOnly: false })
    .select('assessments.*', 'revisions.*');

const previousRevision = (db: Db, { id, revision }: Submission): Promise<Submission | undefined> =>
  submissions(db)
    .where({ id, 'revisions.revision': revision - 1 })
    .first();

/** The last earlier submission of each questionnaire, newest first. */
async function earlierSubmissions(
  db: Db,
  { id, supplierId, targetVendorId, submittedAt }: Submission,
  side: AssessmentSide,
) {
  // With no company to match on, the buyer's private records would pass for the supplier's own.
  if (side === 'target' && !targetVendorId) return [];
  const all: Submission[] = await submissions(db)
    // One row of a buyer's list may have been answered by two companies. Neither sees the other.
    .where({ supplierId, ...(side === 'target' && { targetVendorId }) })
    .whereNot({ id })
    .whereRaw('(submitted_at, position) < (?, (select position from assessments where id = ?))', [
      submittedAt,
      id,
    ])
    .orderByRaw('submitted_at desc, position desc, revisions.revision desc');
  return all.filter(
    (one) => one === all.find(({ questionnaireId }) => questionnaireId === one.questionnaireId),
  );
}

async function answered(db: Db, submission: Submission, now: Date): Promise<Answered> {
  const questionnaire = await questionnaireOf(db, submission);
  const rows = await answersOf(db, [submission]);
  const documents = (await documentsOf(db, submission, rows)).map((one) =>
    describeDocument(one, now),
  );
  return { questionnaire, answers: presentAnswers(questionnaire, rows, documents) };
}

export async function comparisonsFor(
  db: Db,
  submission: Submission,
  side: AssessmentSide,
  now: Date,
): Promise<Comparison[]> {
  const later = await answered(db, submission, now);

  async function compare(since: Comparison['since'], baseline: Submission | undefined) {
    if (!baseline) return [];
    const { id: assessmentId, revision, submittedAt, finalScore, overallGrade } = baseline;
    const earlier = await answered(db, baseline, now);
    const unresolved = db('findings').where({ assessmentId }).whereNot({ status: 'resolved' });
    return [
      {
        since,
        baseline: {
          assessmentId,
          revision,
          finalScore,
          overallGrade,
          submittedAt: submittedAt.toISOString(),
          questionnaireName: earlier.questionnaire.name,
          unresolvedFindings: since === 'assessment' ? await countOf(unresolved) : 0,
        },
        ...differences(earlier, later),
      },
    ];
  }

  /** On the same questionnaire or, failing that, on one that asks much the same. */
  async function previousAssessment() {
    const earlier = await earlierSubmissions(db, submission, side);
    const same = earlier.find((one) => one.questionnaireId === submission.questionnaireId);
    if (same) return same;
    for (const other of earlier) {
      if (areComparable(await answered(db, other, now), later)) return other;
    }
    return undefined;
  }

  return [
    ...(await compare('revision', await previousRevision(db, submission))),
    ...(await compare('assessment', await previousAssessment())),
  ];
}
