// A buyer's own questionnaires. It edits a draft and publishes versions, so what was sent never
// changes.
import { problemsOf, type QuestionnaireDraft } from '@attestry/contracts/assessments';
import {
  conflict,
  invalid,
  notFound,
  succeeded,
  type Member,
  type Trx,
} from '@attestry/service-kit';
import { isDeepStrictEqual } from 'node:util';
import { findQuestionnaire } from '../../questionnaires/definitions/catalog';
import { sectionsToEdit } from '../../questionnaires/definitions/definition';
import {
  findOwn,
  insertOwn,
  lockOwn,
  publishDraft,
  saveDraft,
  setArchived,
  type OwnRow,
} from '../../questionnaires/definitions/store';
import { dropOriginal } from '../../base/originals';
import type { Assessments } from '../../service';
import { reschedule, scheduleOf } from '../suppliers/schedule';
import { lockList } from '../suppliers/store';
import { listOwn, viewOwn } from './views';

interface OwnRequest {
  params: { questionnaireId: string };
  caller: Member;
}

function requireCurrent(own: OwnRow, saveCount: number | undefined) {
  if (saveCount !== undefined && saveCount !== own.saveCount) {
    throw conflict('This questionnaire has been changed elsewhere since you opened it.', 'stale');
  }
}

function requirePublishable({ domains }: QuestionnaireDraft) {
  const fields = problemsOf(domains).map(({ sectionId, questionId, message }) => {
    const place = questionId
      ? `questions.${questionId}`
      : `domains${sectionId ? `.${sectionId}` : ''}`;
    return [place, message] as const;
  });
  if (fields.length > 0) {
    throw invalid('This questionnaire is not ready to be published.', Object.fromEntries(fields));
  }
}

async function setCounting(trx: Trx, { id, vendorId }: OwnRow, countsTowardsGrade: boolean) {
  await lockList(trx, vendorId);
  const scheduled = (await scheduleOf(trx, vendorId)).find((it) => it.questionnaireId === id);
  if (scheduled && !countsTowardsGrade) {
    throw conflict(
      `Your schedule reviews ${scheduled.tier} suppliers with this questionnaire. Choose another there first.`,
    );
  }
  await trx('questionnaires').where({ id }).update({ countsTowardsGrade });
  await reschedule(trx, vendorId);
}

export function questionnaireEditingRoutes(service: Assessments) {
  const { db, clock, route } = service;

  async function sectionsOf(vendorId: string, id: string) {
    const standard = findQuestionnaire(id);
    if (standard) return sectionsToEdit(standard);
    const own = await findOwn(db, vendorId, id);
    if (!own) throw notFound('Questionnaire');
    return own.draft.domains;
  }

  async function locked(trx: Trx, { params, caller }: OwnRequest) {
    const own = await lockOwn(trx, caller.company.id, params.questionnaireId);
    if (!own) throw notFound('Questionnaire');
    return own;
  }

  const edit = (request: OwnRequest, change: (trx: Trx, own: OwnRow) => Promise<unknown>) =>
    db.transaction(async (trx) => {
      const own = await locked(trx, request);
      await change(trx, own);
      return viewOwn(trx, own.vendorId, own.id);
    });

  route('GET /api/questionnaires', ({ caller, query }) => listOwn(db, caller.company.id, query));

  route('POST /api/questionnaires', async ({ body, caller, createOnce }) => {
    const vendorId = caller.company.id;
    const domains = body.domains ?? (body.copyOf ? await sectionsOf(vendorId, body.copyOf) : []);
    return db.transaction(async (trx) => {
      const draft = { name: body.name, domains };
      const { id } = await createOnce(trx, () => insertOwn(trx, vendorId, draft, clock.now()));
      return viewOwn(trx, vendorId, id);
    });
  });

  route('GET /api/questionnaires/:questionnaireId/draft', ({ params, caller }) =>
    viewOwn(db, caller.company.id, params.questionnaireId),
  );

  route('PUT /api/questionnaires/:questionnaireId/draft', (request) =>
    edit(request, async (trx, own) => {
      const { saveCount, ...draft } = request.body;
      // A retry after a lost reply is not someone else's change.
      if (isDeepStrictEqual(draft, own.draft)) return;
      requireCurrent(own, saveCount);
      await saveDraft(trx, own, draft, clock.now());
    }),
  );

  route('POST /api/questionnaires/:questionnaireId/publish', (request) =>
    edit(request, async (trx, own) => {
      requireCurrent(own, request.body.saveCount);
      requirePublishable(own.draft);
      if (own.unpublishedChanges) {
        await publishDraft(trx, own, request.caller.account.email, clock.now());
      }
    }),
  );

  route('PATCH /api/questionnaires/:questionnaireId', (request) =>
    edit(request, async (trx, own) => {
      const { archived = own.archived, countsTowardsGrade = own.countsTowardsGrade } = request.body;
      await setArchived(trx, own, archived);
      if (countsTowardsGrade !== own.countsTowardsGrade)
        await setCounting(trx, own, countsTowardsGrade);
    }),
  );

  route('DELETE /api/questionnaires/:questionnaireId', (request) =>
    db.transaction(async (trx) => {
      const { id, version, vendorId, originalId } = await locked(trx, request);
      if (version > 0) throw conflict('A published questionnaire is kept. Archive it instead.');
      if (originalId) await dropOriginal(service, trx, vendorId, originalId);
      await trx('questionnaires').where({ id }).delete();
      return succeeded;
    }),
  );
}
