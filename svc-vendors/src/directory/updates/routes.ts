// Dated news on a profile, which is also mailed to its subscribers.
import { trustPageLimits } from '@attestry/contracts/catalog';
import {
  conflict,
  countOf,
  days,
  newId,
  notFound,
  succeeded,
  type Limit,
} from '@attestry/service-kit';
import { isHost } from '../../base/companies/host';
import { lockVendor, updateVendor } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { getProfile } from '../profiles/find';
import { listUpdates, presentUpdate, updatesOf } from './store';
import { describeChanges, subprocessorsOf } from './subprocessors';
import { mailSubscribers } from './subscriptions';

const postings: Limit = {
  name: 'profile-updates',
  max: 10,
  window: days(1),
  message: 'You have posted many updates today.',
};

export function updateRoutes(service: Vendors) {
  const { route, db, clock, emit, limits } = service;

  route('GET /api/vendors/:uniqueId/updates', async ({ params, query, caller }) =>
    listUpdates(db, (await getProfile(service, params.uniqueId, caller)).id, query),
  );

  route('GET /api/trust-page/unannounced', async ({ caller: { company } }) => {
    const last = await updatesOf(db, company.id)
      .whereNotNull('subprocessors')
      .orderBy('position', 'desc')
      .first();
    return {
      changes: describeChanges(last?.subprocessors ?? [], await subprocessorsOf(db, company.id)),
    };
  });

  route('POST /api/trust-page/updates', ({ caller, body, createOnce }) =>
    db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, caller.company.id);
      const { title, text = null, announcesSubprocessors } = body;

      const { id } = await createOnce(trx, async () => {
        if (!isHost(vendor)) await limits.consume(postings, vendor.id, trx);
        if ((await countOf(updatesOf(trx, vendor.id))) >= trustPageLimits.updates) {
          throw conflict(
            `A profile keeps up to ${trustPageLimits.updates} updates. Remove an old one first.`,
            'limit_reached',
          );
        }
        const [id, postedAt] = [newId(), clock.now()];
        const subprocessors = announcesSubprocessors
          ? JSON.stringify(await subprocessorsOf(trx, vendor.id))
          : null;
        await trx('profileUpdates').insert({
          id,
          vendorId: vendor.id,
          title,
          text,
          subprocessors,
          postedAt,
        });
        await updateVendor(trx, vendor, { updatedAt: postedAt });
        if (vendor.status === 'listed')
          await mailSubscribers(trx, emit, { vendorId: vendor.id, title, message: text });
        return id;
      });

      const update = await updatesOf(trx, vendor.id).where({ id }).first();
      if (!update) throw conflict('This update has since been removed.');
      return presentUpdate(update);
    }),
  );

  route('DELETE /api/trust-page/updates/:updateId', async ({ caller, params }) => {
    if (!(await updatesOf(db, caller.company.id).where({ id: params.updateId }).delete()))
      throw notFound('Update');
    return succeeded;
  });
}
