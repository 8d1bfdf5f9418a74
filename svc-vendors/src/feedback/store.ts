import type { FeedbackStatus } from '@attestry/contracts/catalog';
import type { Feedback as Presented } from '@attestry/contracts/vendors';
import { containing, type Db } from '@attestry/service-kit';

export type Feedback = Omit<Presented, 'createdAt'> & { createdAt: Date };

export const feedback = (db: Db) => db<Feedback>('feedback');

export function searchFeedback(
  db: Db,
  { search, status }: { search?: string; status?: FeedbackStatus | null },
) {
  const query = feedback(db).orderBy([{ column: 'createdAt', order: 'desc' }, 'id']);
  if (status) query.where({ status });
  if (search)
    query.whereRaw("concat_ws(e'\\n', title, description, email, feature) ilike ?", [
      containing(search),
    ]);
  return query;
}
