import type { PageQuery } from '@attestry/contracts';
import { inWords, picksIn, toneOf, type AnswersAcross } from '@attestry/contracts/assessments';
import { notFound, rowsOf, type Db } from '@attestry/service-kit';
import { countEach } from '../../base/group-by';
import { questionsOf, securityAssessment } from '../../questionnaires/definitions/catalog';
import { findOwn } from '../../questionnaires/definitions/store';
import { questionnairesOf, type VersionKey } from '../../questionnaires/definitions/versions';
import { inTier, isCurrent, tierRank } from '../suppliers/sql';
import { newestResultFirst } from '../suppliers/standing';

type Shown = AnswersAcross['rows'][number];
type Row = Omit<Shown, 'answeredAt' | 'tone' | 'askedAs'> & VersionKey & { submittedAt: Date };

// Not `results`: the answers to a questionnaire that counts towards no grade are still answers.
const answersSql = `
  select latest.*, name as supplier_name, tier, value, text, comment,
    coalesce(cardinality(document_ids), 0) as documents
  from (
    select distinct on (supplier_id) supplier_id, assessment_id, revision, submitted_at,
      questionnaire_id, questionnaire_version, recorded ->> 'source' as source
    from (select id, supplier_id, position from assessments
      where requestor_vendor_id = :buyerVendorId) sent
    join revisions on assessment_id = sent.id
    where submitted_at is not null and questionnaire_id = :questionnaireId
    order by supplier_id, ${newestResultFirst}
  ) latest
  join suppliers on suppliers.id = supplier_id
  left join answers on answers.assessment_id = latest.assessment_id
    and answers.revision = latest.revision and question_id = :questionId
  where ${isCurrent} and ${inTier}
  order by ${tierRank}, search_text, suppliers.id`;

const mostAnsweredSql = `
  select questionnaire_id as id from assessments
  join suppliers on suppliers.id = supplier_id
  join revisions on assessment_id = assessments.id
  where requestor_vendor_id = :buyerVendorId and submitted_at is not null and ${isCurrent}
    and (questionnaire_id = :standardId or questionnaire_id in (select id from questionnaires))
  group by questionnaire_id
  order by count(distinct supplier_id) desc, questionnaire_id <> :standardId, questionnaire_id
  limit 1`;

async function mostAnswered(db: Db, buyerVendorId: string) {
  const standardId = securityAssessment.id;
  const [most] = await rowsOf<{ id: string }>(db, mostAnsweredSql, { buyerVendorId, standardId });
  return most?.id ?? standardId;
}

const worstFirst = ['negative', 'neutral', null, 'positive'];

function countsOf(answers: (string | null)[]) {
  return [...countEach(answers)]
    .map(([answer, count]) => ({ answer, count }))
    .sort((a, b) => b.count - a.count);
}

/** Each answer is judged by the version of the question that it was given to. */
export async function answersAcross(
  db: Db,
  buyerVendorId: string,
  query: PageQuery & { questionnaireId?: string | null; questionId?: number; tier?: string | null },
): Promise<AnswersAcross> {
  const { page, pageSize, questionId = 1, tier = null } = query;
  const questionnaireId = query.questionnaireId ?? securityAssessment.id;
  const newest =
    questionnaireId === securityAssessment.id
      ? securityAssessment
      : await findOwn(db, buyerVendorId, questionnaireId);
  if (!newest?.version) throw notFound('Questionnaire');

  const bindings = { buyerVendorId, questionnaireId, questionId, tier };
  const found = await rowsOf<Row>(db, answersSql, bindings);
  const versions = new Set([newest.version, ...found.map((row) => row.questionnaireVersion)]);
  const keys = [...versions].map((version) => ({ questionnaireId, questionnaireVersion: version }));
  const questionnaireOf = await questionnairesOf(db, keys);
  const asked = new Map(
    keys.map((key) => [
      key.questionnaireVersion,
      questionsOf(questionnaireOf(key)).find(({ id }) => id === questionId),
    ]),
  );
  const current = asked.get(newest.version);
  if (!current) throw notFound('Question');

  const rows = found
    .map((row): Shown => {
      const question = asked.get(row.questionnaireVersion) ?? current;
      return {
        ...row,
        answeredAt: row.submittedAt.toISOString(),
        tone: toneOf(question, inWords(row)),
        askedAs: question.question === current.question ? null : question.question,
      };
    })
    .sort((a, b) => worstFirst.indexOf(a.tone) - worstFirst.indexOf(b.tone));

  const counted = (row: Shown) => {
    if (row.value) return [row.value];
    if (current.options.length > 0 && row.text) return picksIn(row.text);
    return [row.text || (current.kind === 'file' && row.documents > 0) ? 'Answered' : null];
  };
  return {
    total: rows.length,
    mostAnsweredId: await mostAnswered(db, buyerVendorId),
    counts: countsOf(rows.flatMap(counted)),
    rows: rows.slice((page - 1) * pageSize, page * pageSize),
  };
}
