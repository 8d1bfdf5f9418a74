// Tells the other servers whose site this is, so that pages and mails carry the host's name.
import { unavailable } from '@attestry/service-kit';
import { findHost, isClosed } from '../../base/companies/host';
import type { Vendors } from '../../service';

export function hostRoutes({ route, db, settings }: Vendors) {
  route('GET /internal/host-company', async () => {
    if (!isClosed(settings)) return { host: null };
    const host = await findHost(db);
    if (!host) throw unavailable(new Error('Another replica has started without HOST_COMPANY'));
    return { host: { ...host, name: host.companyName, isPublished: host.status === 'listed' } };
  });
}
