import { hashSecret, later, minutes } from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { sessionOf } from '../sign-in/session';
import { apiTokens } from './store';

export function resolveApiTokens(service: Vendors) {
  const { route, db, clock } = service;

  route('POST /internal/tokens/resolve', async ({ body }) => {
    const now = clock.now();
    const token = await apiTokens(db)
      .where({ secretHash: hashSecret(body.secret) })
      .where('expiresAt', '>', now)
      .first();
    if (!token) return { bearer: null };

    const { accountId, vendorId, scope } = token;
    const session = await sessionOf(service, {
      accountId,
      activeVendorId: vendorId,
      isToken: true,
    });
    // A sign-in falls back on another of the person's companies. A token never does.
    if (!session || (session.vendor && session.vendor.id !== vendorId)) return { bearer: null };

    if (!token.lastUsedAt || token.lastUsedAt < later(now, -minutes(5))) {
      await apiTokens(db).where({ id: token.id }).update({ lastUsedAt: now });
    }

    const mayWrite = scope === 'write' && session.vendor?.role !== 'viewer';
    const role = mayWrite ? ('editor' as const) : ('viewer' as const);
    const vendor = session.vendor && { ...session.vendor, role };
    return { bearer: { token, session: { ...session, isAdmin: false, vendor } } };
  });
}
