// A trust page's logo and readable address. Either could mislead, so a listed company's change
// waits for an admin.
import {
  hours,
  HttpError,
  newId,
  notFound,
  type Limit,
  type Member,
  type Trx,
} from '@attestry/service-kit';
import { addresses, logos } from '../../base/companies/branding';
import { isHost, isListed } from '../../base/companies/host';
import {
  findByEitherId,
  getVendor,
  lockVendor,
  updateVendor,
  type Vendor,
} from '../../base/companies/store';
import type { Vendors } from '../../service';
import { changeProfile, isInsider } from '../profiles/policy';
import { readOwnVendor } from '../profiles/read';
import { receiveLogo } from './receive-logo';

// Each is heavy work, or a mail to the admins.
const brandingChanges: Limit = {
  name: 'branding-changes',
  max: 30,
  window: hours(1),
  message: 'The logo or the address has been changed many times.',
};

// One would be taken for another route, and the others for the site's own pages.
const reserved = ['by-email', 'admin', 'attestry'];

async function claimAddress(trx: Trx, vendorId: string, slug: string) {
  await addresses(trx).insert({ slug, vendorId }).onConflict('slug').ignore();
  const isOwn = await addresses(trx).where({ slug, vendorId }).first();
  if (!isOwn || reserved.includes(slug) || (await findByEitherId(trx, slug))) {
    const message = 'That address is taken.';
    throw new HttpError(409, 'duplicate', message, { fields: { slug: message } });
  }
}

export function brandingRoutes(service: Vendors) {
  const { route, db, clock, emit, limits } = service;

  async function change(caller: Member, apply: (trx: Trx, vendor: Vendor) => Promise<Vendor>) {
    const changed = await db.transaction(async (trx) =>
      apply(trx, await lockVendor(trx, caller.company.id)),
    );
    return readOwnVendor(service, changed, caller.account.email);
  }

  route('PUT /api/trust-page/address', ({ caller, body: { slug } }) =>
    change(caller, async (trx, vendor) => {
      await limits.consume(brandingChanges, vendor.id, trx);
      if (slug) await claimAddress(trx, vendor.id, slug);
      return changeProfile(trx, emit, vendor, { slug: slug ?? null, updatedAt: clock.now() });
    }),
  );

  route('PUT /api/trust-page/logo', async ({ caller, ctx }) => {
    await limits.consume(brandingChanges, caller.company.id);
    const [logoId, png] = [newId(), await receiveLogo(ctx.req)];
    return change(caller, async (trx, vendor) => {
      await logos(trx).insert({ id: logoId, vendorId: vendor.id, png });
      return changeProfile(trx, emit, vendor, { logoId, updatedAt: clock.now() });
    });
  });

  // Taking a logo away misleads nobody, so it waits for no admin.
  route('DELETE /api/trust-page/logo', ({ caller }) =>
    change(caller, (trx, vendor) => {
      const { logoId: waiting, ...others } = vendor.pendingChanges ?? {};
      const pendingChanges = Object.keys(others).length > 0 ? others : null;
      return updateVendor(trx, vendor, {
        ...(waiting ? { pendingChanges } : { logoId: null }),
        updatedAt: clock.now(),
      });
    }),
  );

  route('GET /api/logos/:logoId', async ({ params, caller }) => {
    const logo = await logos(db).where({ id: params.logoId }).first();
    if (!logo) throw notFound('Logo');
    const vendor = await getVendor(db, logo.vendorId);
    // The host's is on every page and mail, whether or not it has a trust page.
    const isPublic =
      (isHost(vendor) || isListed(service.settings, vendor)) && vendor.logoId === logo.id;
    if (!isPublic && !isInsider(caller, vendor)) throw notFound('Logo');

    // An id's picture never changes. No shared cache may keep it, since delisting hides it at once.
    const headers = {
      'Cache-Control': isPublic ? 'private, max-age=86400' : 'no-store',
      'Cross-Origin-Resource-Policy': 'cross-origin',
    };
    return { body: logo.png, contentType: 'image/png', headers };
  });
}
