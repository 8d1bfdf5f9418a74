import { trustPageLimits } from '@attestry/contracts/catalog';
import {
  conflict,
  countOf,
  days,
  hashSecret,
  hours,
  HttpError,
  inBatches,
  invalidField,
  later,
  mapPage,
  newId,
  newSecret,
  notFound,
  paginate,
  succeeded,
  type Db,
  type Emit,
  type Limit,
  type Trx,
} from '@attestry/service-kit';
import { isListed } from '../../base/companies/host';
import { companyInEvent, lockVendor } from '../../base/companies/store';
import { mailsPerIp } from '../../base/verification/mail-limits';
import type { Vendors } from '../../service';
import { getListedProfile } from '../profiles/find';

interface Subscription {
  id: string;
  vendorId: string;
  email: string;
  confirmTokenHash: string;
  leaveToken: string;
  confirmedAt: Date | null;
  expiresAt: Date | null;
}

// Apart from the limit on codes, so that a stranger cannot use up an address's ways to sign in.
const linksPerAddress: Limit = {
  name: 'subscription-links',
  max: 10,
  window: hours(1),
  message: 'Too many emails have been sent to this address.',
};

const subscriptions = (db: Db) => db<Subscription>('subscriptions');
const subscribersOf = (db: Db, vendorId: string) =>
  subscriptions(db).where({ vendorId }).whereNotNull('confirmedAt');

export async function mailSubscribers(
  trx: Trx,
  emit: Emit,
  update: { vendorId: string; title: string; message: string | null },
) {
  for await (const batch of inBatches<Subscription>(subscribersOf(trx, update.vendorId), 'id')) {
    const subscribers = batch.map(({ email, leaveToken }) => ({ email, token: leaveToken }));
    await emit(trx, 'subscription.update-posted', { ...update, subscribers });
  }
}

export function subscriptionRoutes(service: Vendors) {
  const { route, db, clock, emit, limits, every, settings } = service;

  // The same for an address that has subscribed already, so the reply tells nobody who has.
  route(
    'POST /api/vendors/:uniqueId/subscriptions',
    async ({ params, body: { email }, caller }) => {
      const vendor = await getListedProfile(service, params.uniqueId);
      await limits.consume(mailsPerIp, caller.ip);

      const [token, expiresAt] = [newSecret(), later(clock.now(), days(2))];
      const confirmTokenHash = hashSecret(token);
      await db.transaction(async (trx) => {
        await limits.consume(linksPerAddress, email, trx);
        await subscriptions(trx)
          .insert({
            id: newId(),
            vendorId: vendor.id,
            email,
            confirmTokenHash,
            leaveToken: newSecret(),
            expiresAt,
          })
          .onConflict(['vendorId', 'email'])
          .merge({
            confirmTokenHash,
            expiresAt: trx.raw(
              'case when subscriptions.confirmed_at is null then excluded.expires_at end',
            ),
          });
        await emit(
          trx,
          'subscription.requested',
          { ...companyInEvent(vendor), email, token },
          { expiresAt },
        );
      });
      return succeeded;
    },
  );

  route('POST /api/subscriptions/confirm', ({ body: { token } }) =>
    db.transaction(async (trx) => {
      const now = clock.now();
      const found = await subscriptions(trx)
        .where({ confirmTokenHash: hashSecret(token) })
        .first();
      if (!found || (found.expiresAt && found.expiresAt <= now)) {
        throw new HttpError(
          400,
          'link_expired',
          'This link has expired, or a newer one was sent. Please subscribe again.',
        );
      }
      const vendor = await lockVendor(trx, found.vendorId);
      if (!isListed(settings, vendor)) throw notFound('Profile');

      if (!found.confirmedAt) {
        if ((await countOf(subscribersOf(trx, vendor.id))) >= trustPageLimits.subscribers) {
          throw conflict('This profile cannot take more subscribers.', 'limit_reached');
        }
        await subscriptions(trx)
          .where({ id: found.id })
          .update({ confirmedAt: now, expiresAt: null });
      }
      return { companyName: vendor.companyName };
    }),
  );

  // Leaving twice is no error.
  route('POST /api/subscriptions/leave', async ({ query: { token } }) => {
    if (!token)
      throw invalidField('token', 'This link is incomplete. Please open it from the mail again.');
    await subscriptions(db).where({ leaveToken: token }).delete();
    return succeeded;
  });

  route('GET /api/trust-page/subscribers', async ({ caller, query }) => {
    const newestFirst = subscribersOf(db, caller.company.id)
      .orderBy('confirmedAt', 'desc')
      .orderBy('id');
    const page = await paginate<Subscription & { confirmedAt: Date }>(newestFirst, query);
    return mapPage(page, (it) => ({ ...it, confirmedAt: it.confirmedAt.toISOString() }));
  });

  route('DELETE /api/trust-page/subscribers/:subscriberId', async ({ caller, params }) => {
    if (!(await subscribersOf(db, caller.company.id).where({ id: params.subscriberId }).delete()))
      throw notFound('Subscriber');
    return succeeded;
  });

  every('forget-unconfirmed-subscriptions', hours(1), () =>
    subscriptions(db).where('expiresAt', '<=', clock.now()).delete(),
  );
}
