import { notFound } from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { findProfile } from '../profiles/find';
import { drawBadge } from './svg';

export function badgeRoutes({ route, db }: Vendors) {
  route('GET /api/vendors/:uniqueId/badge.svg', async ({ params }) => {
    const vendor = await findProfile(db, params.uniqueId);
    if (vendor?.status !== 'listed') throw notFound('Profile');

    return {
      body: drawBadge(vendor),
      contentType: 'image/svg+xml; charset=utf-8',
      headers: { 'Cross-Origin-Resource-Policy': 'cross-origin' },
    };
  });
}
