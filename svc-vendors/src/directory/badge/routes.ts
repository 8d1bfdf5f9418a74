// A listed company's grade as an image, which it can put on its own site.
import type { Vendors } from '../../service';
import { getListedProfile } from '../profiles/find';
import { drawBadge } from './svg';

export function badgeRoutes(service: Vendors) {
  service.route('GET /api/vendors/:uniqueId/badge.svg', async ({ params }) => {
    const vendor = await getListedProfile(service, params.uniqueId);

    return {
      body: drawBadge(vendor),
      contentType: 'image/svg+xml; charset=utf-8',
      headers: { 'Cross-Origin-Resource-Policy': 'cross-origin' },
    };
  });
}
