// Anyone can type any company's name, so an admin decides which profiles are public.
import { countOf, mapPage, notFound, paginate, succeeded } from '@attestry/service-kit';
import { firstOwners } from '../../base/companies/memberships';
import { getVendor, lockVendor, vendors, type Vendor } from '../../base/companies/store';
import { totalActivity } from '../../directory/activity/store';
import { loadDetails } from '../../directory/profiles/details';
import type { Vendors } from '../../service';
import { editRequests } from '../edit-requests/store';
import { feedback } from '../feedback/store';
import { presentForAdmin } from './presenter';
import { awaitingReview, companiesForAdmin, likelyDuplicates } from './store';
import { approve, delist, sendBack, type Review } from './transitions';

export function listingRoutes({ route, db, clock, emit }: Vendors) {
  async function presenterFor(companies: Vendor[]) {
    const detailsOf = await loadDetails(db, companies, clock.now());
    const owners = await firstOwners(
      db,
      companies.map(({ id }) => id),
    );
    return (vendor: Vendor) => presentForAdmin(detailsOf(vendor), owners.get(vendor.id)?.email);
  }

  async function review(vendorId: string, decide: (review: Review) => Promise<void>) {
    await db.transaction(async (trx) =>
      decide({ trx, emit, vendor: await lockVendor(trx, vendorId) }),
    );
    return succeeded;
  }

  route('GET /api/admin/stats', async () => ({
    listedVendors: await countOf(vendors(db).where({ status: 'listed' })),
    pendingApprovals: await countOf(awaitingReview(db)),
    pendingEditRequests: await countOf(editRequests(db).where({ status: 'pending' })),
    openFeedback: await countOf(feedback(db).where({ status: 'open' })),
    totalViews: (await totalActivity(db)).views,
  }));

  route('GET /api/admin/vendors', async ({ query }) => {
    const matches = await companiesForAdmin(db, query);
    const page = await paginate<Vendor>(matches.query, query);
    return mapPage(page, await presenterFor(page.items));
  });

  route('GET /api/admin/vendors/:vendorId', async ({ params }) => {
    const vendor = await getVendor(db, params.vendorId);
    const presented = (await presenterFor([vendor]))(vendor);
    return {
      ...presented,
      likelyDuplicates: await likelyDuplicates(db, vendor, presented.mailDomain),
    };
  });

  route('POST /api/admin/vendors/:vendorId/approve', ({ params, body }) =>
    review(params.vendorId, (company) => approve(company, body.seenUpdatedAt)),
  );

  route('POST /api/admin/vendors/:vendorId/delist', ({ params, body }) =>
    review(params.vendorId, (company) => delist(company, body.reason ?? null)),
  );

  route('POST /api/admin/vendors/:vendorId/send-back', ({ params, body }) =>
    review(params.vendorId, (company) => sendBack(company, body.reason)),
  );

  route('PUT /api/admin/vendors/:vendorId/invitation-limit', async ({ params, body }) => {
    const changed = await vendors(db)
      .where({ id: params.vendorId })
      .update({ invitationLimitLifted: body.lifted });
    if (!changed) throw notFound('Company');
    return succeeded;
  });
}
