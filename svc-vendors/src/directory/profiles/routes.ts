// A company's own view of its profile, for its dashboard.
import { getVendor } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { presentFramework } from './document-presenter';
import { readDetails, readOwnVendor } from './read';
import { statsRoutes } from './stats';

export function profileRoutes(service: Vendors) {
  const { route, db } = service;
  statsRoutes(service);

  route('GET /api/vendors/:vendorId/dashboard', async ({ caller }) =>
    readOwnVendor(service, await getVendor(db, caller.company.id), caller.account.email),
  );

  route('GET /api/vendors/:vendorId/frameworks', async ({ caller, query: { page, pageSize } }) => {
    const details = await readDetails(service, await getVendor(db, caller.company.id));
    const all = details.vendor.frameworks.map((value) => presentFramework(value, details));
    return { items: all.slice((page - 1) * pageSize, page * pageSize), total: all.length };
  });
}
