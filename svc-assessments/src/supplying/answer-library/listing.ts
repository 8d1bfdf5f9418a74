import { utcDate } from '@attestry/contracts';
import { containing, mapPage, paginate, rowsOf } from '@attestry/service-kit';
import { searchTextOf } from '../../base/search-text';
import type { Assessments } from '../../service';
import { differingCount } from './holders';
import { idsFoundBy, matchQuestions, offersIn } from './matching';
import { presenterFor } from './presenter';
import { libraryOf, type Entry } from './store';

const mostTags = 500;

export function listingRoutes(service: Assessments) {
  const { db, clock, route } = service;

  route('GET /api/answer-library', async ({ query, caller }) => {
    const vendorId = caller.company.id;
    const rows = libraryOf(db, vendorId).select(
      '*',
      db.raw(`${differingCount} as differing_count`),
    );
    const words = searchTextOf(query.search).split(/\s+/).filter(Boolean);
    if (query.search && words.length > 0) {
      const [literally, patterns] = ['search_text like all(?)', words.map(containing)];
      const ids = await idsFoundBy(db, vendorId, query.search);
      rows.whereRaw(`(${literally} or id = any(?))`, [patterns, ids]);
      rows.orderByRaw(`${literally} desc`, [patterns]);
    }
    if (query.source) rows.where({ source: query.source });
    if (query.held) rows.whereRaw(`${differingCount} > 0`);
    if (query.tag) rows.whereRaw('? = any(tags)', [query.tag]);
    if (query.ownerId) rows.where({ ownerId: query.ownerId });
    if (query.review) rows.where('reviewOn', '<=', utcDate(clock.now())).orderBy('reviewOn');
    rows.orderBy([{ column: 'answeredAt', order: 'desc' }, 'question', 'id']);

    const page = await paginate<Entry & { differingCount: number }>(rows, query);
    const { present } = await presenterFor(service, vendorId, page.items);
    return mapPage(page, (row) => ({ ...present(row), differingCount: row.differingCount }));
  });

  route('GET /api/answer-library/tags', ({ caller }) =>
    rowsOf<{ tag: string; count: number }>(
      db,
      `select tag, count(*) as count from library_answers, unnest(tags) tag
       where vendor_id = :vendorId group by tag order by tag limit :mostTags`,
      { vendorId: caller.company.id, mostTags },
    ),
  );

  route('POST /api/answer-library/match', async ({ caller, body }) => {
    const matches = await matchQuestions(service, caller.company.id, body.questions);
    return matches.map((match) => ({
      candidates: offersIn(match).map(({ entry: { id, question }, ...marks }) => ({
        id,
        question,
        ...marks,
      })),
    }));
  });
}
