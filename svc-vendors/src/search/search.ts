import type { Page } from '@attestry/contracts';
import { profileGrades } from '@attestry/contracts/catalog';
import type { vendorSearch } from '@attestry/contracts/vendors';
import { containing, rowsOf, type Db } from '@attestry/service-kit';
import type { z } from 'zod';
import { folded, vendors, type Vendor } from '../companies/store';

type Search = z.output<typeof vendorSearch>;

const mostCounted = 1000;

// Each has an index of its own.
const orders: Record<Search['sort'], string> = {
  score: 'overall_score desc nulls last, name_key, id',
  newest: 'created_at desc, id',
  updated: 'updated_at desc, id',
  name: 'name_key, id',
};

/** A pattern for the folded columns. Folding comes first, since it can produce a `%`. */
export async function searchPattern(db: Db, text: string): Promise<string> {
  const [row] = await rowsOf<{ term: string }>(db, 'select ? as term', [folded(db, text)]);
  return containing(row?.term ?? text);
}

export async function searchListed(db: Db, search: Search): Promise<Page<Vendor>> {
  const { industry, framework, minGrade, page, pageSize } = search;
  const matches = vendors(db).where({ status: 'listed' });

  if (search.search) matches.whereLike('searchText', await searchPattern(db, search.search));
  if (industry && industry !== 'All Industries') matches.where({ industry });
  if (framework) matches.whereRaw('? = any(frameworks)', [framework]);
  if (minGrade)
    matches.whereIn('letterGrade', profileGrades.slice(0, profileGrades.indexOf(minGrade) + 1));

  const ids = await matches
    .clone()
    .limit(mostCounted + 1)
    .pluck('id');
  const capped = ids.length > mostCounted;
  // A few matches are quickest to sort; among many, walking the sort's index soon fills a page.
  const source = capped
    ? matches
    : vendors(db).whereRaw('id = any(?)', [ids]).where({ status: 'listed' });
  const items = await source
    .orderByRaw(orders[search.sort])
    .offset((page - 1) * pageSize)
    .limit(pageSize);

  return { items, total: Math.min(ids.length, mostCounted), capped };
}
