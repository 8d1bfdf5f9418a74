// The public directory. It answers from this service's copies, and so needs no other.
import { mapPage } from '@attestry/service-kit';
import { requireOpen } from '../../base/companies/host';
import type { Vendors } from '../../service';
import { loadDetails } from '../profiles/details';
import { presentCard } from '../profiles/presenter';
import { searchListed } from './search';

export function searchRoutes({ route, db, clock, settings }: Vendors) {
  route('GET /api/vendors', async ({ query, caller }) => {
    requireOpen(settings, 'directory');
    const found = await searchListed(db, query);
    const detailsOf = await loadDetails(db, found.items, clock.now());
    return mapPage(found, (vendor) => presentCard(detailsOf(vendor), caller));
  });
}
