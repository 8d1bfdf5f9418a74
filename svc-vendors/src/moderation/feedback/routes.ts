// What visitors tell the people who run the site, and what the admins did about it.
import { nextFeedbackStatuses } from '@attestry/contracts/catalog';
import {
  conflict,
  hours,
  mapPage,
  newId,
  notFound,
  paginate,
  succeeded,
  type Limit,
} from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { feedback, searchFeedback, type Feedback } from './store';

const feedbackPerSender: Limit = { name: 'feedback', max: 10, window: hours(1) };

export function feedbackRoutes({ route, db, clock, limits, emit }: Vendors) {
  route('POST /api/feedback', async ({ body, caller, createOnce }) => {
    await limits.consume(feedbackPerSender, caller.ip);
    if (caller.account) await limits.consume(feedbackPerSender, caller.account.id);

    const { id } = await db.transaction((trx) =>
      createOnce(trx, async () => {
        const feedbackId = newId();
        const { type, title, attachmentId = null } = body;
        await feedback(trx).insert({
          ...body,
          id: feedbackId,
          status: 'open',
          createdAt: clock.now(),
        });
        await emit(trx, 'feedback.submitted', { feedbackId, type, title, attachmentId });
        return feedbackId;
      }),
    );
    return { ...succeeded, id };
  });

  route('GET /api/admin/feedback', async ({ query }) => {
    const page = await paginate<Feedback>(searchFeedback(db, query), query);
    return mapPage(page, (item) => ({ ...item, createdAt: item.createdAt.toISOString() }));
  });

  route(
    'PUT /api/admin/feedback/:feedbackId/status',
    ({ params: { feedbackId: id }, body: { status } }) =>
      db.transaction(async (trx) => {
        const item = await feedback(trx).where({ id }).forUpdate().first();
        if (!item) throw notFound('Feedback');
        if (item.status !== status && !nextFeedbackStatuses[item.status].includes(status)) {
          throw conflict(`Feedback that is ${item.status} cannot become ${status}.`);
        }

        await feedback(trx).where({ id }).update({ status });
        return succeeded;
      }),
  );
}
