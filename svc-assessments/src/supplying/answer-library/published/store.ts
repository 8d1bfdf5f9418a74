import type { EventPayload } from '@attestry/contracts/events';
import type { Db, Emit, Trx } from '@attestry/service-kit';
import { searchTextOf } from '../../../base/search-text';

export type Published = NonNullable<EventPayload<'published-answer.changed'>['published']>;

export interface Publication {
  id: string;
  vendorId: string;
  version: number;
  published: Published;
}

export const publicationsOf = (db: Db, vendorId: string) =>
  db('publishedAnswers').where({ vendorId }).whereNotNull('published');

/** Null withdraws it. Call it with the library locked. */
export async function savePublication(
  trx: Trx,
  emit: Emit,
  { id, vendorId }: { id: string; vendorId: string },
  published: Published | null,
) {
  const held = await trx('publishedAnswers')
    .where({ id })
    .first<{ version: number } | undefined>('version');
  if (!held && !published) return;

  const version = (held?.version ?? 0) + 1;
  const searchText = searchTextOf(
    published?.topic,
    published?.question,
    published?.text,
    published?.comment,
  );
  await trx('publishedAnswers')
    .insert({
      id,
      vendorId,
      version,
      searchText,
      published: published && JSON.stringify(published),
    })
    .onConflict('id')
    .merge();
  await emit(trx, 'published-answer.changed', { answerId: id, vendorId, version, published });
}
