import type { PageQuery } from '@attestry/contracts';
import type { EditableQuestionnaire } from '@attestry/contracts/assessments';
import { containing, mapPage, notFound, paginate, type Db } from '@attestry/service-kit';
import { isSentSql } from '../../assessment/lifecycle/sql';
import { ownedBy, type OwnRow } from '../../questionnaires/definitions/store';

type Counted = OwnRow & { timesSent: number };

interface Published {
  version: number;
  questionCount: number;
  publishedAt: Date;
  publishedBy: string;
}

const timesSent = (db: Db) =>
  db.raw(`(
    select count(*) from revisions join assessments on assessments.id = assessment_id
    where revisions.questionnaire_id = questionnaires.id and revisions.revision = 1
      and ${isSentSql}
  ) as times_sent`);

const present = (own: Counted) => ({ ...own, updatedAt: own.updatedAt.toISOString() });

export async function listOwn(
  db: Db,
  vendorId: string,
  {
    show,
    search,
    ...page
  }: PageQuery & { show: 'active' | 'sendable' | 'archived'; search?: string },
) {
  const query = ownedBy(db, vendorId)
    .where({ archived: show === 'archived' })
    .orderByRaw('lower(name), id')
    .select('id', 'name', 'version', 'questionCount', 'unpublishedChanges', 'archived')
    .select('countsTowardsGrade', 'updatedAt', timesSent(db));
  if (search) query.whereILike('name', containing(search));
  if (show === 'sendable') query.where('version', '>', 0);
  return mapPage(await paginate<Counted>(query, page), present);
}

export async function viewOwn(
  db: Db,
  vendorId: string,
  id: string,
): Promise<EditableQuestionnaire> {
  const [own] = await ownedBy(db, vendorId).where({ id }).select<Counted[]>('*', timesSent(db));
  if (!own) throw notFound('Questionnaire');

  const versions = await db('questionnaireVersions')
    .where({ questionnaireId: id })
    .orderBy('version', 'desc')
    .select<Published[]>('version', 'questionCount', 'publishedAt', 'publishedBy');
  return {
    ...present(own),
    versions: versions.map((one) => ({ ...one, publishedAt: one.publishedAt.toISOString() })),
  };
}
