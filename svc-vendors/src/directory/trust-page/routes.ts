import { shownWithProfile } from '@attestry/contracts/catalog';
import type { Vendors } from '../../service';
import { countActivity } from '../activity/store';
import { getProfile } from '../profiles/find';
import { isInsider } from '../profiles/policy';
import { presentProfile } from '../profiles/presenter';
import { readDetails } from '../profiles/read';
import { listUpdates } from '../updates/store';
import { answersFor } from './answers';

/** A profile as its readers see it, with all that its owner has added. */
export function trustPageRoutes(service: Vendors) {
  const { route, db, clock } = service;

  route('GET /api/vendors/:uniqueId', async ({ params, query, caller }) => {
    const vendor = await getProfile(service, params.uniqueId, caller);
    if (query.countView === 'true' && !isInsider(caller, vendor)) {
      await countActivity(db, vendor.id, 'views', clock.now());
    }
    const [details, updates] = await Promise.all([
      readDetails(service, vendor),
      listUpdates(db, vendor.id, { page: 1, pageSize: shownWithProfile.updates }),
    ]);
    const answers = await answersFor(db, details, caller).overview();
    return { ...presentProfile(details, caller), answers, updates };
  });

  route('GET /api/vendors/:uniqueId/answers', async ({ params, query, caller }) => {
    const details = await readDetails(service, await getProfile(service, params.uniqueId, caller));
    return answersFor(db, details, caller).search(query);
  });
}
