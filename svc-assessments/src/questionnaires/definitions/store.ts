import type { QuestionnaireDraft } from '@attestry/contracts/assessments';
import { conflict, countOf, lockNamed, newId, type Db, type Trx } from '@attestry/service-kit';
import { isDeepStrictEqual } from 'node:util';
import { domainsOf, withLaterSettings } from './definition';

export interface OwnRow {
  id: string;
  vendorId: string;
  name: string;
  version: number;
  questionCount: number;
  draft: QuestionnaireDraft;
  unpublishedChanges: boolean;
  saveCount: number;
  nextQuestionId: number;
  archived: boolean;
  /** The file that it was imported from. */
  originalId: string | null;
  countsTowardsGrade: boolean;
  updatedAt: Date;
}

const maxPerCompany = 200;

export const ownedBy = (db: Db, vendorId: string) => db('questionnaires').where({ vendorId });

const upToDate = (own: OwnRow | undefined): OwnRow | undefined =>
  own && { ...own, draft: { ...own.draft, domains: withLaterSettings(own.draft.domains) } };

export const findOwn = async (db: Db, vendorId: string, id: string) =>
  upToDate(await ownedBy(db, vendorId).where({ id }).first<OwnRow | undefined>());

export const lockOwn = async (trx: Trx, vendorId: string, id: string) =>
  upToDate(await ownedBy(trx, vendorId).where({ id }).forUpdate().first<OwnRow | undefined>());

const idsIn = ({ domains }: QuestionnaireDraft) =>
  domains.flatMap(({ questions }) => questions.map(({ id }) => id));

const described = (draft: QuestionnaireDraft) => ({
  name: draft.name,
  questionCount: idsIn(draft).length,
});

async function requireRoom(trx: Trx, vendorId: string) {
  await lockNamed(trx, `questionnaires ${vendorId}`);
  if ((await countOf(ownedBy(trx, vendorId).where({ archived: false }))) >= maxPerCompany) {
    throw conflict(`You have ${maxPerCompany} questionnaires. Archive or delete one first.`);
  }
}

/** An expression about a row that has a `questionnaire_id`. The standard assessment always counts. */
export const countsTowardsGradeSql = `not exists (
  select from questionnaires uncounted
  where uncounted.id = questionnaire_id and not uncounted.counts_towards_grade)`;

export const countsTowardsGrade = async (db: Db, id: string) =>
  (await countOf(db('questionnaires').where({ id, countsTowardsGrade: false }))) === 0;

/** Those among these questionnaires that do not count towards a grade. */
export const uncountedAmong = async (db: Db, ids: string[]) =>
  ids.length === 0
    ? []
    : ((await db('questionnaires')
        .whereIn('id', ids)
        .where({ countsTowardsGrade: false })
        .pluck('id')) as string[]);

export async function setArchived(trx: Trx, own: OwnRow, archived: boolean) {
  if (own.archived && !archived) await requireRoom(trx, own.vendorId);
  await trx('questionnaires').where({ id: own.id }).update({ archived });
}

export async function insertOwn(trx: Trx, vendorId: string, draft: QuestionnaireDraft, now: Date) {
  await requireRoom(trx, vendorId);
  const id = newId();
  await trx('questionnaires').insert({
    id,
    vendorId,
    ...described(draft),
    draft: JSON.stringify(draft),
    nextQuestionId: Math.max(0, ...idsIn(draft)) + 1,
    updatedAt: now,
  });
  return id;
}

export async function saveDraft(trx: Trx, own: OwnRow, draft: QuestionnaireDraft, now: Date) {
  const published = await trx('questionnaireVersions')
    .where({ questionnaireId: own.id, version: own.version })
    .first<QuestionnaireDraft | undefined>('name', 'domains');
  const newest = published && { ...published, domains: withLaterSettings(published.domains) };

  await trx('questionnaires')
    .where({ id: own.id })
    .update({
      ...(own.version === 0 && described(draft)),
      draft: JSON.stringify(draft),
      unpublishedChanges: !isDeepStrictEqual(newest, {
        name: draft.name,
        domains: domainsOf(draft),
      }),
      saveCount: own.saveCount + 1,
      nextQuestionId: Math.max(own.nextQuestionId - 1, ...idsIn(draft)) + 1,
      updatedAt: now,
    });
}

export async function publishDraft(trx: Trx, own: OwnRow, publishedBy: string, now: Date) {
  const next = { ...described(own.draft), version: own.version + 1 };
  await trx('questionnaireVersions').insert({
    ...next,
    questionnaireId: own.id,
    domains: JSON.stringify(domainsOf(own.draft)),
    publishedAt: now,
    publishedBy,
  });
  await trx('questionnaires')
    .where({ id: own.id })
    .update({ ...next, unpublishedChanges: false, updatedAt: now });
}
