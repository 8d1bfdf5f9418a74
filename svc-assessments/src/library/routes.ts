import type { LibraryAnswerDetail } from '@attestry/contracts/assessments';
import {
  conflict,
  containing,
  invalidField,
  mapPage,
  notFound,
  paginate,
  type Db,
  type Member,
} from '@attestry/service-kit';
import { lookUpCompanies, presentCompany } from '../companies';
import { currentDocuments } from '../documents/store';
import { lockAssessment } from '../exchange/store';
import { questionsOf } from '../questionnaires/catalog';
import { questionnairesOf } from '../questionnaires/versions';
import { standardIdOf } from '../questionnaires/wording';
import { searchTextOf } from '../search-text';
import { profileAnswers } from '../self-assessment/store';
import type { Assessments } from '../service';
import { sendAmendment } from './amendments';
import { edited } from './editing';
import { differingCount, holdings } from './holders';
import { prefillRoutes } from './prefill-routes';
import { presenterFor } from './presenter';
import { findEntry, isSame, libraryOf, lockLibrary, saveEntries, type Entry } from './store';

async function ownEntry(db: Db, request: { params: { libraryAnswerId: string }; caller: Member }) {
  const entry = await findEntry(db, request.caller.company.id, request.params.libraryAnswerId);
  if (!entry) throw notFound('Answer');
  return entry;
}

async function viewEntry(service: Assessments, entry: Entry): Promise<LibraryAnswerDetail> {
  const { db, call } = service;
  const { present } = await presenterFor(service, entry.vendorId, [entry]);
  const held = await holdings(db, entry.id);
  const questionnaireOf = await questionnairesOf(db, held);
  const companies = await lookUpCompanies(
    call,
    held.map(({ requestorVendorId }) => requestorVendorId),
  );
  const standardId = entry.kind === 'choice' && standardIdOf(entry);
  const profile = await profileAnswers(db, entry.vendorId);

  return {
    ...present(entry),
    profileValue: profile.find(({ questionId }) => questionId === standardId)?.value ?? null,
    holders: held.map((holding) => ({
      assessmentId: holding.assessmentId,
      customer: presentCompany(companies.get(holding.requestorVendorId)).companyName,
      questionnaireName: questionnaireOf(holding).name,
      value: holding.value,
      text: holding.text,
      since: holding.since.toISOString(),
      differs: !isSame(holding, entry),
    })),
  };
}

export function libraryRoutes(service: Assessments) {
  const { db, call, clock, route } = service;
  prefillRoutes(service);

  route('GET /api/answer-library', async ({ query, caller }) => {
    const rows = libraryOf(db, caller.company.id)
      .select('*', db.raw(`${differingCount} as differing_count`))
      .orderBy([{ column: 'answeredAt', order: 'desc' }, 'question', 'id']);
    for (const word of searchTextOf(query.search).split(/\s+/).filter(Boolean)) {
      rows.where('searchText', 'like', containing(word));
    }
    if (query.source) rows.where({ source: query.source });
    if (query.held) rows.whereRaw(`${differingCount} > 0`);

    const page = await paginate<Entry & { differingCount: number }>(rows, query);
    const { present } = await presenterFor(service, caller.company.id, page.items);
    return mapPage(page, (row) => ({ ...present(row), differingCount: row.differingCount }));
  });

  route('GET /api/answer-library/:libraryAnswerId', async (request) =>
    viewEntry(service, await ownEntry(db, request)),
  );

  route('PATCH /api/answer-library/:libraryAnswerId', async (request) => {
    const vendorId = request.caller.company.id;
    const { documentIds = [] } = request.body;

    const saved = await db.transaction(async (trx) => {
      await lockLibrary(trx, vendorId);
      const entry = edited(await ownEntry(trx, request), request.body, clock.now());
      const own = await currentDocuments(trx, vendorId, documentIds);
      if (documentIds.some((id) => own.find((it) => it.id === id)?.assessmentId !== null)) {
        throw invalidField('documentIds', "A cited document is not among your company's documents");
      }
      await saveEntries(trx, [entry]);
      return entry;
    });
    return viewEntry(service, saved);
  });

  route('POST /api/answer-library/:libraryAnswerId/amendments', async (request) => {
    const { note = null, seen } = request.body;
    const entry = await ownEntry(db, request);
    if (seen && !isSame(seen, entry)) {
      throw conflict('A colleague has just changed this answer.', 'changed_by_colleague');
    }
    if (entry.value === 'N/A' && !note) {
      throw invalidField('note', 'Say why this question does not apply');
    }

    const wanted = new Set(request.body.assessmentIds);
    const chosen = (await holdings(db, entry.id)).filter((it) => wanted.has(it.assessmentId));
    if (chosen.length < wanted.size) {
      throw invalidField('assessmentIds', 'Choose among the customers who hold this answer');
    }
    const questionnaireOf = await questionnairesOf(db, chosen);
    const companies = await lookUpCompanies(
      call,
      chosen.map(({ requestorVendorId }) => requestorVendorId),
    );

    await db.transaction(async (trx) => {
      // What each holds is read again under its lock, so that a second click sends nothing.
      await trx('assessments')
        .whereIn('id', [...wanted])
        .orderBy('id')
        .forUpdate()
        .select('id');
      for (const held of await holdings(trx, entry.id)) {
        if (!wanted.has(held.assessmentId) || isSame(held, entry)) continue;
        const assessment = await lockAssessment(trx, held.assessmentId);
        const asked = questionsOf(questionnaireOf(held)).find(({ id }) => id === held.questionId);
        if (!assessment || !asked) continue;
        const step = { trx, assessment, companies, now: clock.now() };
        await sendAmendment(service, step, { held, question: asked.question, entry, note });
      }
    });
    return viewEntry(service, entry);
  });
}
