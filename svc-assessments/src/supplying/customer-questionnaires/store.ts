import type { AnswerSource, QuestionKind, QuestionPlace } from '@attestry/contracts/assessments';
import { notFound, type Db, type Member, type Trx } from '@attestry/service-kit';

export interface QuestionnaireRow {
  id: string;
  vendorId: string;
  originalId: string;
  name: string;
  customerName: string;
  fileName: string;
  dueDate: string | null;
  version: number;
  finishedAt: Date | null;
  createdAt: Date;
}

export interface QuestionRow {
  questionnaireId: string;
  id: number;
  section: string;
  reference: string;
  question: string;
  description: string;
  kind: QuestionKind;
  place: QuestionPlace;
  fileAnswer: string | null;
  fileComment: string | null;
  answer: string | null;
  comment: string | null;
  documentIds: string[];
  isDraft: boolean;
  source: AnswerSource | null;
  statedAt: Date | null;
  assigneeId: string | null;
  version: number;
  /** The version at which its answer last changed, and by whom. */
  answeredVersion: number;
  answeredBy: string | null;
}

export interface OwnRequest {
  params: { customerQuestionnaireId: string };
  caller: Member;
}

export const questionnairesOf = (db: Db, vendorId: string) =>
  db('customerQuestionnaires').where({ vendorId });

export async function ownQuestionnaire(
  db: Db,
  { params, caller }: OwnRequest,
  { lock = false } = {},
) {
  const query = questionnairesOf(db, caller.company.id).where({
    id: params.customerQuestionnaireId,
  });
  const found = await (lock ? query.forUpdate() : query).first<QuestionnaireRow | undefined>();
  if (!found) throw notFound('Questionnaire');
  return found;
}

export const questionsOf = (db: Db, questionnaireId: string) =>
  db<QuestionRow>('customerQuestions').where({ questionnaireId }).orderBy('id');

/** How many questions still wait for this person, by questionnaire. */
export async function countAssigned(db: Db, questionnaireIds: string[], assigneeId: string) {
  if (questionnaireIds.length === 0) return new Map<string, number>();
  const rows = await db('customerQuestions')
    .whereIn('questionnaireId', questionnaireIds)
    .where({ assigneeId })
    .whereRaw('(is_draft or answer is null)')
    .groupBy('questionnaireId')
    .select<{ questionnaireId: string; count: number }[]>('questionnaireId', db.raw('count(*)'));
  return new Map(rows.map(({ questionnaireId, count }) => [questionnaireId, count]));
}

/** The caller holds its lock. Returns it as it is now, with its next version. */
export async function changeQuestionnaire(
  trx: Trx,
  questionnaire: QuestionnaireRow,
  changes: Partial<QuestionnaireRow> & { searchText?: string } = {},
): Promise<QuestionnaireRow> {
  const changed = { ...changes, version: questionnaire.version + 1 };
  await trx('customerQuestionnaires').where({ id: questionnaire.id }).update(changed);
  return { ...questionnaire, ...changed };
}

export async function saveQuestions(trx: Trx, questions: QuestionRow[]) {
  if (questions.length === 0) return;
  const rows = questions.map((row) => ({
    ...row,
    place: JSON.stringify(row.place),
    source: row.source && JSON.stringify(row.source),
  }));
  await trx('customerQuestions').insert(rows).onConflict(['questionnaireId', 'id']).merge();
}
