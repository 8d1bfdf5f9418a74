// The bell: what a person was told, and which of it they have read.
import type { Notification } from '@attestry/contracts/notify';
import {
  countOf,
  days,
  hours,
  later,
  mapPage,
  notFound,
  paginate,
  succeeded,
  type SignedInCaller,
} from '@attestry/service-kit';
import type { Notify } from '../service';

type Row = Omit<Notification, 'createdAt' | 'readAt'> & { createdAt: Date; readAt: Date | null };

const keptFor = days(180);

const present = (row: Row): Notification => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
  readAt: row.readAt?.toISOString() ?? null,
});

export function notificationRoutes({ route, every, db, clock }: Notify) {
  function allOf({ account, closedVendorIds }: SignedInCaller) {
    const own = db('notifications').where({ accountId: account.id });
    if (!closedVendorIds) return own;
    if (!account.isAdmin) own.whereNot('link', 'like', '/admin%');
    return own.whereRaw('not (about_vendor_ids && ?)', [closedVendorIds]);
  }
  const unreadOf = (caller: SignedInCaller) => allOf(caller).whereNull('readAt');

  route('GET /api/notifications', async ({ caller, query }) => {
    const rows = query.unread === 'true' ? unreadOf(caller) : allOf(caller);
    return mapPage(
      await paginate<Row>(rows.orderBy('createdAt', 'desc').orderBy('id'), query),
      present,
    );
  });

  route('GET /api/notifications/unread-count', async ({ caller }) => ({
    count: await countOf(unreadOf(caller)),
  }));

  route('POST /api/notifications/read-all', async ({ caller }) => {
    await unreadOf(caller).update({ readAt: clock.now() });
    return succeeded;
  });

  route('POST /api/notifications/:notificationId/read', async ({ caller, params }) => {
    const id = params.notificationId;
    await unreadOf(caller).where({ id }).update({ readAt: clock.now() });
    const row = await allOf(caller).where({ id }).first<Row | undefined>();
    if (!row) throw notFound('Notification');
    return present(row);
  });

  every('forget-notifications', hours(6), () =>
    db('notifications').where('createdAt', '<', later(clock.now(), -keptFor)).delete(),
  );
}
