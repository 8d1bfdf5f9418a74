import { isDeepStrictEqual } from 'node:util';
import { conflict, hasRole, invalidField, type Trx } from '@attestry/service-kit';
import { membersOf } from '../../base/companies';
import { reusableAmong } from '../../base/document-copies';
import type { Assessments } from '../../service';
import { presenterFor } from '../answer-library/presenter';
import { libraryOf, type Entry } from '../answer-library/store';
import { withAnswers } from './answering';
import { candidatesFor, drafted } from './drafting';
import {
  changeQuestionnaire,
  ownQuestionnaire,
  questionsOf,
  saveQuestions,
  type OwnRequest,
} from './store';
import { viewQuestionnaire } from './views';

/** Locks it and gives it its next version. */
async function beginChange(trx: Trx, request: OwnRequest) {
  const questionnaire = await ownQuestionnaire(trx, request, { lock: true });
  if (questionnaire.finishedAt)
    throw conflict('This questionnaire is finished. Reopen it to change it.');
  return changeQuestionnaire(trx, questionnaire);
}

export function answerRoutes(service: Assessments) {
  const { db, call, clock, emit, route } = service;

  route('GET /api/customer-questionnaires/:customerQuestionnaireId/candidates', async (request) => {
    const { id, vendorId } = await ownQuestionnaire(db, request);
    return candidatesFor(service, vendorId, await questionsOf(db, id));
  });

  route('POST /api/customer-questionnaires/:customerQuestionnaireId/drafts', async (request) => {
    const { id, vendorId, customerName } = await ownQuestionnaire(db, request);
    const before = await questionsOf(db, id);
    const changed = (await drafted(service, vendorId, customerName, before)).filter(
      (question, at) => !isDeepStrictEqual(question, before[at]),
    );

    return db.transaction(async (trx) => {
      const [own, now] = [await ownQuestionnaire(trx, request, { lock: true }), clock.now()];
      if (own.finishedAt || changed.length === 0)
        return viewQuestionnaire(trx, own, now, own.version);

      const questionnaire = await changeQuestionnaire(trx, own);
      // A colleague may have answered one, or assigned it, while the library was read.
      const versions = new Map((await questionsOf(trx, id)).map((one) => [one.id, one.version]));
      await saveQuestions(
        trx,
        changed
          .filter((one) => one.version === versions.get(one.id))
          .map((one) => ({ ...one, version: questionnaire.version })),
      );
      return viewQuestionnaire(trx, questionnaire, now, own.version);
    });
  });

  route('PATCH /api/customer-questionnaires/:customerQuestionnaireId/answers', async (request) => {
    const { answers } = request.body;
    const vendorId = request.caller.company.id;
    const takenIds = answers.flatMap(({ libraryAnswerId }) => libraryAnswerId ?? []);
    const taken =
      takenIds.length > 0
        ? ((await libraryOf(db, vendorId).whereIn('id', takenIds)) as Entry[])
        : [];
    const presenter = taken.length > 0 ? await presenterFor(service, vendorId, taken) : undefined;
    const library = new Map(
      presenter && taken.map((entry) => [entry.id, presenter.present(entry)]),
    );
    // A document that has been deleted since, or is not the company's, is simply not cited.
    const citedIds = answers.flatMap(({ documentIds = [] }) => documentIds);
    const own = await reusableAmong(db, vendorId, citedIds);
    const given = answers.map((answer) => ({
      ...answer,
      documentIds: answer.documentIds?.filter((id) => own.has(id)),
    }));

    return db.transaction(async (trx) => {
      const [questionnaire, now] = [await beginChange(trx, request), clock.now()];
      const questions = await questionsOf(trx, questionnaire.id).whereIn(
        'id',
        answers.map(({ questionId }) => questionId),
      );
      const accountId = request.caller.account.id;
      await saveQuestions(
        trx,
        withAnswers(questions, given, { questionnaire, accountId, library, now }),
      );
      return viewQuestionnaire(trx, questionnaire, now, questionnaire.version - 1);
    });
  });

  route(
    'POST /api/customer-questionnaires/:customerQuestionnaireId/assignments',
    async (request) => {
      const { questionIds, assigneeId } = request.body;
      const { account, company } = request.caller;
      await ownQuestionnaire(db, request);
      if (assigneeId) {
        const members = await membersOf(call, company.id);
        if (
          !members.some(
            ({ accountId, role }) => accountId === assigneeId && hasRole(role, 'editor'),
          )
        ) {
          throw invalidField('assigneeId', 'Choose an editor or an owner of your company');
        }
      }

      return db.transaction(async (trx) => {
        const questionnaire = await beginChange(trx, request);
        const { id, version, customerName, dueDate } = questionnaire;
        const count = await trx('customerQuestions')
          .where({ questionnaireId: id })
          .whereIn('id', questionIds)
          .whereRaw('assignee_id is distinct from ?', [assigneeId])
          .update({ assigneeId, version });
        if (count > 0 && assigneeId && assigneeId !== account.id) {
          const notice = {
            vendorId: company.id,
            customerQuestionnaireId: id,
            customerName,
            dueDate,
          };
          await emit(trx, 'customer-questionnaire.assigned', {
            ...notice,
            assigneeId,
            assignedBy: account.email,
            count,
          });
        }
        return viewQuestionnaire(trx, questionnaire, clock.now(), version - 1);
      });
    },
  );
}
