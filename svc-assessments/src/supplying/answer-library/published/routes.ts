// Library answers on the trust page. Each is a copy, so that a later edit is not published unread.
import { isDeepStrictEqual } from 'node:util';
import { trustPageLimits } from '@attestry/contracts/catalog';
import {
  conflict,
  containing,
  countOf,
  inBatches,
  invalidField,
  succeeded,
} from '@attestry/service-kit';
import { searchTextOf } from '../../../base/search-text';
import type { Assessments } from '../../../service';
import { ownEntry } from '../detail';
import { presenterFor } from '../presenter';
import { entriesById, isSame, lockLibrary, type Entry } from '../store';
import { publicationsOf, savePublication, type Publication, type Published } from './store';

/** A comment that was left out may change freely. */
const saysTheSame = (words: Pick<Published, 'value' | 'text' | 'comment'>, entry: Entry) =>
  isSame(words, entry) && (!words.comment || words.comment === entry.comment?.trim());

const isOutdated = (published: Published, entry: Entry) =>
  !saysTheSame(published, entry) ||
  !isDeepStrictEqual(published.documentIds.toSorted(), entry.documentIds.toSorted());

export function publishedAnswerRoutes(service: Assessments) {
  const { route, db, emit, onRepublish } = service;

  async function withEntries(vendorId: string, publications: Publication[]) {
    const entries = await entriesById(
      db,
      vendorId,
      publications.map(({ id }) => id),
    );
    return publications.flatMap(({ id, published }) => {
      const entry = entries.get(id);
      return entry ? [{ ...published, id, entry, outdated: isOutdated(published, entry) }] : [];
    });
  }

  route('GET /api/answer-library/published', async ({ caller, query }) => {
    const vendorId = caller.company.id;
    const { page, pageSize } = query;
    const matches = await publicationsOf(db, vendorId)
      .whereLike('searchText', containing(searchTextOf(query.search)))
      .orderByRaw("published->>'topic', published->>'question', id")
      .select<Publication[]>();
    const all = (await withEntries(vendorId, matches)).toSorted(
      (a, b) => Number(b.outdated) - Number(a.outdated),
    );
    const [rows, total] = [all.slice((page - 1) * pageSize, page * pageSize), all.length];
    const { present } = await presenterFor(
      service,
      vendorId,
      rows.map(({ entry }) => entry),
    );
    return { total, items: rows.map((row) => ({ ...row, inLibrary: present(row.entry) })) };
  });

  route('GET /api/answer-library/published/summary', async ({ caller }) => {
    const vendorId = caller.company.id;
    const rows = await withEntries(
      vendorId,
      (await publicationsOf(db, vendorId).orderBy('id')) as Publication[],
    );
    return {
      ids: rows.map(({ id }) => id),
      outdatedIds: rows.filter(({ outdated }) => outdated).map(({ id }) => id),
      topics: [...new Set(rows.flatMap(({ topic }) => topic ?? []))].sort(),
      hasRestricted: rows.some(({ audience }) => audience === 'approved'),
    };
  });

  route('POST /api/answer-library/published', ({ caller, body, audit }) =>
    db.transaction(async (trx) => {
      const vendorId = caller.company.id;
      const { answers, audience, topic = null } = body;
      await lockLibrary(trx, vendorId);
      const entries = await entriesById(
        trx,
        vendorId,
        answers.map(({ id }) => id),
      );

      for (const { id, question, value, text, comment = null } of answers) {
        const entry = entries.get(id);
        if (!entry) throw invalidField('answers', 'A chosen answer is no longer in your library');
        if (!saysTheSame({ value, text, comment }, entry)) {
          throw conflict(
            `Your library’s answer to “${question}” has changed. Read it again to publish it.`,
            'changed',
          );
        }
        if (!value && !text) {
          throw invalidField('answers', 'An answer that is only a file is published as a document');
        }
        const { documentIds } = entry;
        const answeredAt = entry.answeredAt.toISOString();
        await savePublication(trx, emit, entry, {
          topic,
          question,
          value,
          text,
          comment,
          audience,
          documentIds,
          answeredAt,
        });
      }

      if ((await countOf(publicationsOf(trx, vendorId))) > trustPageLimits.answers) {
        throw conflict(
          `A profile can show up to ${trustPageLimits.answers} answers.`,
          'limit_reached',
        );
      }
      audit({ details: { answers: String(entries.size) } });
      return succeeded;
    }),
  );

  route('DELETE /api/answer-library/published/:libraryAnswerId', (request) =>
    db.transaction(async (trx) => {
      await lockLibrary(trx, request.caller.company.id);
      const entry = await ownEntry(trx, request);
      request.audit({ target: entry.question });
      await savePublication(trx, emit, entry, null);
      return succeeded;
    }),
  );

  onRepublish(async () => {
    for await (const batch of inBatches<Publication>(db('publishedAnswers'), 'id')) {
      for (const row of batch)
        await emit(db, 'published-answer.changed', { ...row, answerId: row.id });
    }
  });
}
