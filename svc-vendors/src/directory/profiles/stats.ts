import { countOf, later, minutes } from '@attestry/service-kit';
import { requireOpen } from '../../base/companies/host';
import { vendors } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { totalActivity } from '../activity/store';

// Every landing page asks. Up to this many, counting is quick and one more listing is noticed.
const mostCountedEachTime = 10_000;

export function statsRoutes({ route, db, clock, settings }: Vendors) {
  async function count() {
    const { views, downloads } = await totalActivity(db);
    const listedVendors = await countOf(vendors(db).where({ status: 'listed' }));
    return { listedVendors, totalViews: views, totalDownloads: downloads };
  }

  let kept: { stats: Awaited<ReturnType<typeof count>>; until: Date } | undefined;

  route('GET /api/stats', async () => {
    requireOpen(settings, 'directory');
    if (kept && kept.until > clock.now()) return kept.stats;
    const stats = await count();
    if (stats.listedVendors > mostCountedEachTime)
      kept = { stats, until: later(clock.now(), minutes(1)) };
    return stats;
  });
}
