import type { Questionnaire, Recording } from '@attestry/contracts/assessments';
import type { EvidenceSteps } from '@attestry/contracts/catalog';
import { keepPlan, type Db, type Trx } from '@attestry/service-kit';
import { isAmongPairs } from '../../base/pairs';
import { progressOf, type AnswerRow } from '../../questionnaires/answers/sheet';
import type { AssessmentScore } from '../../questionnaires/scoring/assessment-score';

/** One round of answers. The scores are null until it is submitted; after that nothing changes. */
export interface Revision extends AssessmentScore {
  assessmentId: string;
  revision: number;
  questionnaireId: string;
  questionnaireVersion: number;
  totalQuestions: number;
  completedQuestions: number;
  submittedAt: Date | null;
  submittedBy: string | null;
  /** Set if the buyer entered it. */
  recorded: Recording | null;
  failedMustPass: number[];
  evidenceSteps: EvidenceSteps;
  /** Why the revision before it was sent back. Null and empty on the first. */
  returnedAt: Date | null;
  returnedBy: string | null;
  returnMessage: string | null;
  returnQuestionIds: number[];
}

export type RevisionKey = Pick<Revision, 'assessmentId' | 'revision'>;

export const keyOf = ({ assessmentId, revision }: RevisionKey) => ({ assessmentId, revision });

export async function insertRevision(trx: Trx, key: RevisionKey, questionnaire: Questionnaire) {
  await trx('revisions').insert({
    ...keyOf(key),
    questionnaireId: questionnaire.id,
    questionnaireVersion: questionnaire.version,
    ...progressOf(questionnaire, []),
  });
}

export async function updateRevision(trx: Trx, key: RevisionKey, changes: Partial<Revision>) {
  const domainScores = changes.domainScores && JSON.stringify(changes.domainScores);
  const evidenceSteps = changes.evidenceSteps && JSON.stringify(changes.evidenceSteps);
  const recorded = changes.recorded && JSON.stringify(changes.recorded);
  await trx('revisions')
    .where(keyOf(key))
    .update({ ...changes, domainScores, evidenceSteps, recorded });
}

export const answersOf = async (
  db: Db,
  keys: RevisionKey[],
): Promise<(AnswerRow & RevisionKey)[]> =>
  keys.length === 0
    ? []
    : db('answers')
        .whereRaw(
          ...isAmongPairs(
            'assessment_id, revision',
            keys.map(({ assessmentId, revision }) => [assessmentId, revision]),
          ),
        )
        .select(
          'assessmentId',
          'revision',
          'questionId',
          'value',
          'text',
          'comment',
          'documentIds',
        );

export type SavedAnswer = AnswerRow & { updatedBy: string | null };

/** The answers of the query's `revisions` row, as one value. */
export const savedAnswersSql = `(
  select coalesce(json_agg(json_build_object('questionId', question_id, 'value', value, 'text', text,
    'comment', comment, 'documentIds', document_ids, 'updatedBy', updated_by)), '[]')
  from answers
  where answers.assessment_id = revisions.assessment_id and answers.revision = revisions.revision)`;

export const savedAnswersOf = (db: Db, key: RevisionKey): Promise<SavedAnswer[]> =>
  db('answers')
    .where(keyOf(key))
    .select('questionId', 'value', 'text', 'comment', 'documentIds', 'updatedBy');

/** The time of an answer that was taken from elsewhere. It is older than any statement. */
export const neverStated = new Date(0);

/** An answer, with when its parts were last really changed. */
export interface DatedAnswer extends AnswerRow {
  statedAt: Date;
  commentedAt: Date;
  /** The comment that it began with. */
  firstComment: string | null;
}

export const datedAnswersOf = (db: Db, key: RevisionKey): Promise<DatedAnswer[]> =>
  db('answers')
    .where(keyOf(key))
    .select('*', ...['stated_at', 'commented_at'].map((it) => db.raw(`${timeOf(it)} as ${it}`)));

const timeOf = (column: string) => `coalesce(answers.${column}, answers.updated_at)`;

/** Documents are the answer itself where it has no words. */
const filesAlone = 'case when coalesce(it.value, it.text) is null then it.document_ids end';

/** Saving the same again is no new statement, so the time moves only with the columns named. */
const movedWith = (time: string, ...columns: string[]) => {
  const listOf = (table: string) =>
    columns.map((column) => column.replaceAll('it.', `${table}.`)).join();
  return `case when row(${listOf('answers')}) is distinct from row(${listOf('excluded')})
    then excluded.${time} else ${timeOf(time)} end`;
};

/** `progress` is written in the same statement. */
export async function upsertAnswers(
  trx: Trx,
  key: RevisionKey,
  answers: AnswerRow[],
  { statedAt, ...stamp }: { updatedAt: Date; updatedBy: string; statedAt: Date },
  progress?: ReturnType<typeof progressOf>,
) {
  if (answers.length === 0) return;
  const rows = answers.map((answer) => ({
    ...answer,
    ...keyOf(key),
    ...stamp,
    statedAt,
    commentedAt: statedAt,
    firstComment: answer.comment,
  }));
  const replaced = ['value', 'text', 'comment', 'documentIds', 'updatedAt', 'updatedBy'];
  const upsert = trx('answers')
    .insert(rows)
    .onConflict(['assessmentId', 'revision', 'questionId'])
    .merge({
      ...Object.fromEntries(replaced.map((name) => [name, trx.ref(`excluded.${name}`)])),
      statedAt: trx.raw(movedWith('stated_at', 'it.value', 'it.text', filesAlone)),
      commentedAt: trx.raw(movedWith('commented_at', 'it.comment')),
      firstComment: trx.raw('coalesce(answers.first_comment, answers.comment, excluded.comment)'),
    });
  const write = progress
    ? trx('revisions').with('saved', upsert).where(keyOf(key)).update(progress)
    : upsert;
  // The text grows with the rows, and nearly every save is of one.
  await write.options(rows.length === 1 ? keepPlan : {});
}

export const findRevision = (db: Db, key: RevisionKey): Promise<Revision | undefined> =>
  db('revisions').where(keyOf(key)).first();

export const revisionsOf = (db: Db, assessmentId: string): Promise<Revision[]> =>
  db('revisions').where({ assessmentId }).orderBy('revision');

type Return = Pick<Revision, 'returnedAt' | 'returnedBy' | 'returnMessage' | 'returnQuestionIds'>;

/** A draft that starts from a submitted revision's answers. Returns its number. */
export async function beginNextRevision(trx: Trx, submitted: Revision, why: Return) {
  const revision = submitted.revision + 1;
  await trx('revisions').insert({
    ...why,
    assessmentId: submitted.assessmentId,
    revision,
    questionnaireId: submitted.questionnaireId,
    questionnaireVersion: submitted.questionnaireVersion,
    totalQuestions: submitted.totalQuestions,
    completedQuestions: submitted.completedQuestions,
  });

  const answers = await trx<AnswerRow & RevisionKey>('answers').where(keyOf(submitted));
  await trx('answers').insert(
    answers.map((answer) => ({ ...answer, revision, firstComment: answer.comment })),
  );
  return revision;
}
